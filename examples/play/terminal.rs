//! What `play` uses of a terminal: line editing, Ctrl-C, and its size.

use std::{
    io::{self, ErrorKind, Write},
    process,
    sync::{Mutex, PoisonError},
};

use rustyline::{Config, DefaultEditor, error::ReadlineError};
use terminal_size::{Height, Width, terminal_size};
use xtreme_tictactoe::{Game, Rules};

use crate::{
    common::{Console, console::Editor, line, naming::Naming},
    review::interrupt,
};

/// What Ctrl-C prints, from a thread of its own.
static LATEST_NOTATION: Mutex<String> = Mutex::new(String::new());

impl<R, W> Console<R, W> {
    /// Whether a person is both typing and reading, so that the dialogue may go beyond the classic.
    pub fn is_terminal(&self) -> bool {
        self.editor.is_some()
    }
}

pub fn editor() -> io::Result<Editor> {
    // Bracketed paste would hand over several pasted moves as one line.
    let config = Config::builder()
        .auto_add_history(true)
        .bracketed_paste(false);
    let mut editor = DefaultEditor::with_config(config.build()).map_err(io::Error::other)?;
    Ok(Box::new(move |prompt| match editor.readline(prompt) {
        Ok(text) => Ok(Some(Ok(line::trimmed(text.as_bytes())))),
        Err(ReadlineError::Eof) => Ok(None),
        Err(ReadlineError::Interrupted) => Err(ErrorKind::Interrupted.into()),
        Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => Ok(Some(Err(
            "the line is not valid UTF-8, so type it again, with anything pasted after it",
        ))),
        Err(ReadlineError::Io(error)) => Err(error),
        Err(error) => Err(io::Error::other(error)),
    }))
}

/// The editor takes Ctrl-C as a key. While the computer thinks, or on a terminal too dumb to edit
/// on, it comes as a signal. During a review, it stops only that.
pub fn print_the_game_on_ctrl_c() -> io::Result<()> {
    let handler = || {
        if interrupt::stop_work() {
            return;
        }
        let notation = LATEST_NOTATION
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let _ = writeln!(io::stderr(), "\n{notation}");
        process::exit(0);
    };
    ctrlc::set_handler(handler).map_err(io::Error::other)
}

pub fn keep_for_ctrl_c(game: &Game) {
    *LATEST_NOTATION
        .lock()
        .unwrap_or_else(PoisonError::into_inner) = game.notation().to_string();
}

/// Whether the classic grid fits on the screen, with its labels, the move counter and the prompt.
pub fn fits_the_grid(rules: Rules, naming: Naming) -> bool {
    let (Width(width), Height(height)) = terminal_size().unwrap_or((Width(80), Height(24)));
    let margin = naming.margin() + 1;
    margin + 4 * rules.cols() <= width.into() && 4 * rules.rows() + 2 <= height.into()
}
