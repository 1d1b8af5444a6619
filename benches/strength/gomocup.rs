//! The manager's side of the Gomocup protocol, which writes a cell with its column first.

use std::{
    io::{BufRead, BufReader, Lines, Write},
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
    thread,
    time::Duration,
};

use xtreme_tictactoe::{Coord, Game, Rules};

use crate::Cause;

/// Some engines drop a command that follows their reply at once.
const PAUSE: Duration = Duration::from_millis(10);

/// An engine's process, for one game.
pub struct Engine {
    process: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
    /// The moves that it has been told of, its own included.
    known_moves: Option<usize>,
}

impl Engine {
    pub fn start(command: &str, settings: &[String], rules: Rules) -> Result<Self, Cause> {
        let mut words = command.split_whitespace();
        let mut process = Command::new(words.next().ok_or("the command is empty")?)
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(|cause| format!("cannot start {command:?}: {cause}"))?;
        let mut engine = Self {
            input: process.stdin.take().ok_or("no input")?,
            output: BufReader::new(process.stdout.take().ok_or("no output")?).lines(),
            process,
            known_moves: None,
        };

        let reply = engine.ask(&match (rules.cols(), rules.rows()) {
            (width, height) if width == height => format!("START {width}"),
            (width, height) => format!("RECTSTART {width},{height}"),
        })?;
        if reply != "OK" {
            return Err(format!("{command:?} answered {reply:?} to the size").into());
        }
        thread::sleep(PAUSE);
        if rules.has_exact_length() {
            writeln!(engine.input, "INFO rule 1")?;
        }
        for setting in settings {
            writeln!(engine.input, "INFO {setting}")?;
        }
        Ok(engine)
    }

    pub fn choose_move(&mut self, game: &Game) -> Result<Coord, Cause> {
        let request = match (self.known_moves, game.history().next_back()) {
            (Some(known), Some(at)) if known + 1 == game.move_count() => {
                format!("TURN {},{}", at.col, at.row)
            }
            _ => whole_board(game),
        };
        self.known_moves = Some(game.move_count() + 1);
        let swapped: Coord = self.ask(&request)?.parse()?;
        Ok(Coord {
            row: swapped.col,
            col: swapped.row,
        })
    }

    fn ask(&mut self, request: &str) -> Result<String, Cause> {
        thread::sleep(PAUSE);
        writeln!(self.input, "{request}")?;
        loop {
            let line = self.output.next().ok_or("the engine has exited")??;
            let line = line.trim();
            if !line.is_empty() && !line.starts_with("MESSAGE") && !line.starts_with("DEBUG") {
                return Ok(line.into());
            }
        }
    }
}

/// Some engines need the stones in the order of play, so any that have one come last, in it.
fn whole_board(game: &Game) -> String {
    let mut start = game.clone();
    start.reset();
    let set_up = start
        .board()
        .cells()
        .filter_map(|(at, mark)| mark.and(Some(at)));
    let stone = |at: Coord| {
        let side = if game.board().get(at) == Some(game.turn()) {
            1
        } else {
            2
        };
        format!("{},{},{side}\n", at.col, at.row)
    };
    format!(
        "BOARD\n{}DONE",
        String::from_iter(set_up.chain(game.history()).map(stone))
    )
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _already_gone = self.process.kill().and_then(|()| self.process.wait());
    }
}
