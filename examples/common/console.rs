//! Asking questions and reading the answers, from a person or from a pipe.

use std::{
    fmt::Display,
    io::{self, BufRead, BufReader, BufWriter, ErrorKind, IsTerminal, Write},
    process::ExitCode,
};

use super::line;

/// A line without its surrounding spaces, or why it cannot be used.
pub type Answer = Result<String, &'static str>;

/// Shows a prompt and reads a line that the person can edit, or `None` at the end of the input.
pub type Editor = Box<dyn FnMut(&str) -> io::Result<Option<Answer>>>;

pub struct Console<R, W> {
    input: R,
    /// If there is one, it is used in place of `input`.
    pub editor: Option<Editor>,
    pub output: W,
    /// A terminal shows what is typed. For a pipe, the console does so itself.
    echo: bool,
}

/// Runs a game on standard input and output, and turns its result into an exit status.
pub fn run<W: Write>(
    stdout: W,
    game: impl FnOnce(&mut Console<BufReader<io::Stdin>, BufWriter<W>>) -> io::Result<()>,
) -> ExitCode {
    let mut console = Console {
        // Not locked, since an editor may read it too.
        input: BufReader::new(io::stdin()),
        editor: None,
        output: BufWriter::new(stdout),
        echo: !io::stdin().is_terminal(),
    };
    match game(&mut console).and_then(|()| console.output.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            let _ = console.complain(error);
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

impl<R: BufRead, W: Write> Console<R, W> {
    /// Prompts until a line is not blank. The end of the input is an error.
    pub fn ask(&mut self, prompt: &str) -> io::Result<Answer> {
        loop {
            let answer = self.ask_once(prompt)?;
            if !answer.as_ref().is_ok_and(String::is_empty) {
                return Ok(answer);
            }
        }
    }

    pub fn ask_once(&mut self, prompt: &str) -> io::Result<Answer> {
        let answer = match &mut self.editor {
            Some(editor) => self.output.flush().and_then(|()| editor(prompt))?,
            None => self.read_line(prompt)?,
        };
        if answer.is_none() {
            writeln!(self.output)?;
        }
        let message = "the input ended before the game did";
        answer.ok_or_else(|| io::Error::new(ErrorKind::UnexpectedEof, message))
    }

    /// Writes a line on standard error, after all that has gone to the output.
    pub fn complain(&mut self, message: impl Display) -> io::Result<()> {
        let flushed = self.output.flush();
        // There is nowhere to report a failure of standard error, and no reason to stop for it.
        let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
        flushed
    }

    fn read_line(&mut self, prompt: &str) -> io::Result<Option<Answer>> {
        write!(self.output, "{prompt}")?;
        self.output.flush()?;
        let Some((bytes, is_whole)) = line::read(&mut self.input)? else {
            return Ok(None);
        };
        let text = line::trimmed(&bytes);
        if self.echo {
            writeln!(self.output, "{}", line::printable(&text))?;
        }
        Ok(Some(if !is_whole {
            Err(line::TOO_LONG)
        } else if str::from_utf8(&bytes).is_err() {
            Err("the line is not valid UTF-8")
        } else {
            Ok(text)
        }))
    }
}
