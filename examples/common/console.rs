//! Asking questions and reading the answers, from a person or from a pipe.

use std::{
    fmt::Display,
    io::{self, BufRead, BufReader, BufWriter, ErrorKind, IsTerminal, Read, Write},
    process::ExitCode,
};

const MAX_LINE_BYTES: usize = 4096;
const MAX_ECHO_CHARS: usize = 80;
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A line without its surrounding spaces, or why it cannot be used.
pub type Answer = Result<String, &'static str>;

/// Shows a prompt and reads a line that the person can edit, or `None` at the end of the input.
pub type Editor = Box<dyn FnMut(&str) -> io::Result<Option<String>>>;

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
        let Some((bytes, is_whole)) = self.read_line(prompt)? else {
            writeln!(self.output)?;
            let message = "the input ended before the game did";
            return Err(io::Error::new(ErrorKind::UnexpectedEof, message));
        };

        let text = String::from_utf8_lossy(&bytes);
        let text = text.trim_start_matches(BYTE_ORDER_MARK).trim();
        if self.echo {
            writeln!(self.output, "{}", printable(text))?;
        }
        Ok(if !is_whole {
            Err("the line is longer than 4 KiB")
        } else if str::from_utf8(&bytes).is_err() {
            Err("the line is not valid UTF-8")
        } else {
            Ok(text.into())
        })
    }

    /// Writes a line on standard error, after all that has gone to the output.
    pub fn complain(&mut self, message: impl Display) -> io::Result<()> {
        let flushed = self.output.flush();
        // There is nowhere to report a failure of standard error, and no reason to stop for it.
        let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
        flushed
    }

    /// Reads a line, or the start of one that is too long, and says whether it is whole.
    fn read_line(&mut self, prompt: &str) -> io::Result<Option<(Vec<u8>, bool)>> {
        if let Some(editor) = &mut self.editor {
            self.output.flush()?;
            return Ok(editor(prompt)?.map(|line| (line.into_bytes(), true)));
        }
        write!(self.output, "{prompt}")?;
        self.output.flush()?;
        let mut bytes = Vec::new();
        let limit = MAX_LINE_BYTES + "\r\n".len();
        (self.input.by_ref().take(limit as u64)).read_until(b'\n', &mut bytes)?;
        if bytes.is_empty() {
            return Ok(None);
        }
        if bytes.pop_if(|byte| *byte == b'\n').is_none() && bytes.len() == limit {
            self.input.skip_until(b'\n')?;
        }
        bytes.pop_if(|byte| *byte == b'\r');
        let is_whole = bytes.len() <= MAX_LINE_BYTES;
        Ok(Some((bytes, is_whole)))
    }
}

/// Escapes control characters, which could drive the terminal, and cuts a long line.
fn printable(text: &str) -> String {
    let mut shown = String::new();
    for (n, c) in text.chars().enumerate() {
        if n == MAX_ECHO_CHARS {
            return shown + "...";
        } else if c.is_control() {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}
