//! The map of five in a row: who wins on each empty board up to 15×15.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use clap::Parser;
use xtreme_tictactoe::{Budget, Game, Outcome, Rules, Solver};

const LONGEST_SIDE: usize = 15;

#[derive(Parser)]
struct Options {
    /// Only these boards, such as 7x9. The shorter side comes first.
    boards: Vec<String>,

    /// The time to solve one board, and to make and check its proof
    #[arg(long, default_value_t = 600)]
    seconds: u64,

    /// The solver's memory, in MiB. A proof needs more on top of this.
    #[arg(long, default_value_t = 4096)]
    memory: usize,

    /// Cargo passes this flag. Without it, or with --test, only small boards are tried as a check.
    #[arg(long, hide = true)]
    bench: bool,
    #[arg(long, hide = true)]
    test: bool,
}

fn main() {
    let options = Options::parse();
    let is_test = options.test || !options.bench;
    let longest = if is_test { 6 } else { LONGEST_SIDE };
    let mut values = BTreeMap::new();
    for rows in 1..=longest {
        for cols in rows.max(5)..=longest {
            let name = format!("{rows}x{cols}");
            if options.boards.is_empty() || options.boards.contains(&name) {
                values.extend(prove(&name, &options).map(|value| ((rows, cols), value)));
            }
        }
    }

    let row = |name: &str, cell: &dyn Fn(usize) -> String| {
        let cells = (5..=longest).map(|cols| format!(" {} |", cell(cols)));
        println!("| {name} |{}", String::from_iter(cells));
    };
    row("", &|cols| cols.to_string());
    row("--:", &|_| ":-:".into());
    for rows in 1..=longest {
        row(
            &format!("**{rows}**"),
            &|cols| match values.get(&(rows.min(cols), rows.max(cols))) {
                Some(Outcome::Win(player)) => player.to_string(),
                Some(Outcome::Draw) => "=".into(),
                None => String::new(),
            },
        );
    }
}

/// The value of a board, if the checker has accepted its proof in time.
fn prove(name: &str, options: &Options) -> Option<Outcome> {
    let rules: Rules = format!("{name} k=5").parse().expect("valid rules");
    let budget = Budget::time(Duration::from_secs(options.seconds));
    let (mut solver, start) = (
        Solver::with_memory_limit(options.memory << 20),
        Instant::now(),
    );
    let value = solver
        .prove(&Game::with_rules(rules), budget)
        .map(|it| it.outcome());
    let text = value.map_or_else(|error| error.to_string(), |it| it.to_string());
    println!(
        "{name}: {text}, {} nodes, {:.1?}",
        solver.nodes(),
        start.elapsed()
    );
    value.ok()
}
