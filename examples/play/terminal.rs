//! What `play` uses of a terminal: line editing, and its size.

use std::io::{self, ErrorKind};

use rustyline::{Config, DefaultEditor, error::ReadlineError};
use terminal_size::{Height, Width, terminal_size};
use xtreme_tictactoe::Rules;

use crate::common::{Console, console::Editor, line};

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
        Err(ReadlineError::Io(error)) => Err(error),
        Err(error) => Err(io::Error::other(error)),
    }))
}

/// Whether the classic grid fits on the screen, with the move counter and the prompt under it.
pub fn fits_the_grid(rules: Rules) -> bool {
    let (Width(width), Height(height)) = terminal_size().unwrap_or((Width(80), Height(24)));
    4 * rules.cols() <= width.into() && 4 * rules.rows() < height.into()
}
