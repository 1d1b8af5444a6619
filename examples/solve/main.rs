//! Prints the value of a position, or reviews a game:
//! `cargo run --release --example solve -- 5x5 k=4`.

#[path = "../common/mod.rs"]
mod common;
#[path = "../common/file.rs"]
mod file;
#[path = "../common/interrupt.rs"]
mod interrupt;
mod parts;
mod proof_file;
#[path = "../common/review/mod.rs"]
mod review;
mod watcher;
mod why;

use std::{
    env,
    error::Error,
    ffi::OsString,
    io::{self, ErrorKind, IsTerminal, Write},
    path::PathBuf,
    process::ExitCode,
    time::{Duration, Instant},
};

use clap::{CommandFactory, Parser};
use xtreme_tictactoe::{Budget, Game, Player, Proof, SolveError};

use crate::{
    common::{Cause, naming::Naming, words},
    parts::{Part, TIME_LIMIT},
};

const EXAMPLES: &str = "\
Examples:
  cargo run --release --example solve -- 5x5 k=4
  cargo run --release --example solve -- --line 3x3 1,1 0,1
  cargo run --release --example solve -- --moves X../.O./..X
  cargo run --release --example solve -- --why 10x10
  cargo run --release --example solve -- --proof proof.txt 7x7 k=5
  cargo run --release --example solve -- --check proof.txt
  cargo run --release --example solve < board.txt
  cargo run --release --example solve -- --review < game.txt
  cargo run --release --example solve -- --review --letters < game.psq
  cargo run --release --example solve -- --review game=2 exact < match.sgf";

/// This is put before a board such as `-X-/---/---`, so that the board is not read as a flag. No
/// real argument can contain it.
const NOT_A_FLAG: char = '\0';

/// Proves who wins a position if both sides play perfectly. The exit status is 1 if any part is not
/// finished
#[derive(Parser)]
#[command(name = "solve", after_help = EXAMPLES)]
struct Options {
    /// A size or a board, and then any moves. Without one, the position is read from standard
    /// input. You can then still give options here, such as k=5, exact or game=2
    position: Vec<String>,

    /// Also print the moves of the shortest win, against the longest defence
    #[arg(long)]
    line: bool,

    /// Also draw the board with the value of each move for the player to move: W (win), D (draw), L
    /// (loss) or ? (unknown)
    #[arg(long)]
    moves: bool,

    /// Also draw the reason: the pairs of cells that hold a draw, or the main line of the proof
    #[arg(long, conflicts_with = "review")]
    why: bool,

    /// Also write a proof of the value to this file. It replaces only an older proof
    #[arg(long, value_name = "FILE", conflicts_with = "review")]
    proof: Option<PathBuf>,

    /// Do not solve a position, but check the proof in this file. The exit status is 2 if it is not
    /// a true proof
    #[arg(long, value_name = "FILE", conflicts_with_all = ["position", "proof", "review"])]
    check: Option<PathBuf>,

    /// Do not solve the position, but list the game's mistakes and blunders and explain them
    #[arg(long)]
    review: bool,

    /// Name the cells with a letter and a number, such as h8. Column a is at the left, and row 1 is
    /// at the bottom
    #[arg(long)]
    letters: bool,

    /// The time limit for each part of the work: the value with its proof or the review, --line,
    /// and --moves. The default is 60. Without this flag a review takes a few seconds. With it,
    /// a review uses the time to find more
    #[arg(long, value_parser = parse_seconds)]
    seconds: Option<Duration>,
}

fn parse_seconds(text: &str) -> Result<Duration, Box<dyn Error + Send + Sync>> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}

fn shield_board(argument: OsString) -> OsString {
    let is_board = |text: &&str| {
        let first = text.trim_start_matches('-').chars().next().unwrap_or('.');
        let could_be_a_name =
            first.is_alphanumeric() && first.to_string().parse::<Player>().is_err();
        text.starts_with('-') && *text != "--" && !could_be_a_name
    };
    match argument.to_str().filter(is_board) {
        Some(board) => format!("{NOT_A_FLAG}{board}").into(),
        None => argument,
    }
}

fn main() -> ExitCode {
    let options = Options::parse_from(env::args_os().map(shield_board));
    let task = Task::new(&options).unwrap_or_else(|cause| {
        let kind = clap::error::ErrorKind::ValueValidation;
        Options::command().error(kind, cause).exit()
    });
    match report(task, &options) {
        Ok(false) => ExitCode::FAILURE,
        result => common::exit_status(result.map(drop)),
    }
}

/// What the command line asks about.
struct Task {
    game: Game,
    naming: Naming,
    /// The proof that `--check` has read, and the time that took.
    checked: Option<(Proof, Duration)>,
}

impl Task {
    fn new(options: &Options) -> Result<Self, Cause> {
        let start = Instant::now();
        let path = options.check.as_deref();
        let proof = path.map(proof_file::check).transpose()?;
        let game = match &proof {
            Some(proof) => proof.game().clone(),
            None => read_position(options)?,
        };
        // A long search must not end with a file that cannot be written.
        options.proof.as_deref().map(proof_file::open).transpose()?;
        Ok(Self {
            naming: Naming::new(game.rules(), options.letters)?,
            game,
            checked: proof.map(|proof| (proof, start.elapsed())),
        })
    }
}

/// Prints each part as soon as it is done, so that Ctrl-C in a later part loses nothing. Returns
/// whether all of the parts were finished.
fn report(task: Task, options: &Options) -> io::Result<bool> {
    let (game, naming) = (&task.game, task.naming);
    if io::stdout().is_terminal() {
        print(&format!("{}\n", words::rules(game.rules())))?;
    }
    let budget = Budget::time(options.seconds.unwrap_or(TIME_LIMIT));
    let wants_a_proof = options.why || options.proof.is_some();
    let (first, proof) = match task.checked {
        Some((proof, time)) => (parts::checked(&proof, time), Some(Ok(proof))),
        None if options.review => (parts::reviewed(game, naming, options.seconds), None),
        None if wants_a_proof => {
            let (part, proof) = parts::proved(game, naming, budget);
            (part, Some(proof))
        }
        None => (parts::value(game, naming, budget), None),
    };
    let (is_stopped, mut is_finished) = (first.cut_short == Some(SolveError::Stopped), true);
    let is_unknown = first.cut_short.is_some() && !options.review;
    let mut show = |part: Part| {
        is_finished &= part.cut_short.is_none();
        print(&part.text)
    };
    show(first)?;
    if is_unknown && let Some(guess) = why::guess(game, naming) {
        // A program that reads the plain report must never take the guess for a result.
        match io::stdout().is_terminal() || options.why {
            true => print(&guess)?,
            false => _ = write!(io::stderr(), "{guess}"),
        }
    }
    match proof {
        Some(Ok(proof)) => use_proof(&proof, naming, options)?,
        Some(Err(cause)) if !is_unknown => show(parts::no_proof(cause))?,
        _ => {}
    }
    if options.line && !is_stopped {
        show(parts::line(game, naming, budget))?;
    }
    if options.moves && !is_stopped {
        show(parts::moves(game, naming, budget))?;
    }
    print(&format!("Position: {}\n", game.notation()))?;
    Ok(is_finished)
}

fn use_proof(proof: &Proof, naming: Naming, options: &Options) -> io::Result<()> {
    if let Some(path) = &options.proof {
        proof_file::write(path, proof).map_err(io::Error::other)?;
        print(&format!("Proof: checked, and written to {path:?}\n"))?;
    }
    if options.why {
        print(&why::explain(proof, naming))?;
    }
    Ok(())
}

/// If the reader has closed the pipe, as `head` does, that is not an error.
fn print(text: &str) -> io::Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

fn read_position(options: &Options) -> Result<Game, Cause> {
    let words = options.position.join(" ").replace(NOT_A_FLAG, "");
    if !options.position.is_empty() && !file::are_options(&words) {
        return Ok(words.parse()?);
    }
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
        let _ = writeln!(
            io::stderr(),
            "Type or paste a position, then {end} on a line of its own:"
        );
    }
    Ok(file::with_options(file::read(io::stdin())?, &words).parse()?)
}
