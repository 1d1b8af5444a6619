//! Prints the value of a position: `cargo run --release --example solve -- 5x5 k=4`.

use std::{
    io::{self, ErrorKind, IsTerminal, Write},
    ops::ControlFlow,
    process::ExitCode,
    time::{Duration, Instant},
};

use clap::{CommandFactory, Parser};
use xtreme_tictactoe::{Budget, Game, Solution, SolveError, Solver};

const EXAMPLES: &str = "\
Examples:
  cargo run --release --example solve -- 5x5 k=4
  cargo run --release --example solve -- 3x3 1,1 0,1
  cargo run --release --example solve -- X../.O./..X
  cargo run --release --example solve -- --seconds 120 9x4 k=4";

/// Proves the outcome of a position under perfect play. Exits 1 if it cannot.
#[derive(Parser)]
#[command(name = "solve", after_help = EXAMPLES)]
struct Options {
    /// A size or a board, then any moves
    #[arg(required = true)]
    position: Vec<String>,

    /// The time limit
    #[arg(long, default_value = "60", value_parser = parse_seconds)]
    seconds: Duration,
}

fn parse_seconds(text: &str) -> Result<Duration, Box<dyn std::error::Error + Send + Sync>> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}

fn main() -> ExitCode {
    let options = Options::parse();
    let game: Game = options.position.join(" ").parse().unwrap_or_else(|cause| {
        let kind = clap::error::ErrorKind::ValueValidation;
        Options::command().error(kind, cause).exit()
    });

    let mut solver = Solver::new();
    let start = Instant::now();
    let result = solve_showing_progress(&mut solver, &game, Budget::time(options.seconds));
    let time = start.elapsed();

    let (value, best_move) = match result {
        Ok(solution) => (solution.outcome().to_string(), solution.best_move()),
        Err(SolveError::OutOfBudget) => ("unknown (out of time: try more --seconds)".into(), None),
        Err(cause) => (format!("unknown ({cause})"), None),
    };
    let best_move = best_move.map_or("none".into(), |at| at.to_string());
    let nodes = solver.nodes();
    let report =
        format!("Value: {value}\nBest move: {best_move}\nNodes: {nodes}\nTime: {time:.1?}");
    match writeln!(io::stdout(), "{report}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            let _ = writeln!(io::stderr(), "{error}");
            ExitCode::FAILURE
        }
        _ if result.is_err() => ExitCode::FAILURE,
        _ => ExitCode::SUCCESS,
    }
}

fn solve_showing_progress(
    solver: &mut Solver,
    game: &Game,
    budget: Budget,
) -> Result<Solution, SolveError> {
    const INTERVAL: Duration = Duration::from_millis(250);
    if !io::stderr().is_terminal() {
        return solver.solve(game, budget);
    }

    let start = Instant::now();
    let mut next_update = INTERVAL;
    let mut status = String::new();
    let result = solver.solve_with(game, budget, |progress| {
        let time = start.elapsed();
        if time >= next_update {
            next_update = time + INTERVAL;
            status = format!(
                "Searching: {} nodes in {} s",
                progress.nodes(),
                time.as_secs()
            );
            let _ = write!(io::stderr(), "\r{status}");
        }
        ControlFlow::Continue(())
    });
    let _ = write!(io::stderr(), "\r{}\r", " ".repeat(status.len()));
    result
}
