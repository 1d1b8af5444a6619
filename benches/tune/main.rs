//! Fits the lookahead's weights to its own games. `benches/README.md` says how to run it.

mod fit;
mod games;
mod samples;
#[path = "../../src/bot/lookahead/shape.rs"]
mod shape;

use std::{
    error::Error,
    io::{self, BufRead},
};

use clap::{Parser, Subcommand};

use crate::shape::{CROSSINGS, Shape};

#[derive(Parser)]
struct Options {
    /// Without one, a game is played and fitted, to check that all is well
    #[command(subcommand)]
    step: Option<Step>,

    /// Cargo passes these.
    #[arg(long, hide = true, global = true)]
    bench: bool,
    #[arg(long, hide = true)]
    test: bool,
}

#[derive(Subcommand)]
enum Step {
    /// Prints games between two copies of Hard, with what it thought at each move
    Play {
        #[arg(long, default_value_t = 0)]
        seed: u64,
        #[arg(long, default_value_t = 2000)]
        games: u64,
        #[arg(long, default_value_t = 10_000)]
        nodes: u64,
    },
    /// Reads such games, and prints the source of src/bot/lookahead/weights.rs
    Fit,
}

fn main() -> Result<(), Box<dyn Error>> {
    match Options::parse().step {
        Some(Step::Play { seed, games, nodes }) => {
            (seed..seed + games).for_each(|seed| println!("{}", games::play(seed, nodes)));
        }
        Some(Step::Fit) => {
            let records: Vec<String> = io::stdin().lock().lines().collect::<Result<_, _>>()?;
            print!("{}", weights(&records)?);
        }
        None => assert!(weights(&[games::play(0, 500)])?.contains("SPOIL")),
    }
    Ok(())
}

fn weights(records: &[String]) -> Result<String, Box<dyn Error>> {
    let (mut values, mut choices) = (Vec::new(), Vec::new());
    for record in records {
        samples::gather(&games::read(record)?, &mut values, &mut choices);
    }
    let [score, promise] = [fit::values(&values), fit::choices(&choices)];
    let (mover, waiter, tempo) = (
        &score[..CROSSINGS],
        &score[CROSSINGS..],
        score[samples::EXTRA],
    );
    let (build, spoil, follow_up) = (
        &promise[..CROSSINGS],
        &promise[CROSSINGS..],
        promise[samples::EXTRA],
    );
    Ok(format!(
        "//! Weights fitted to the lookahead's own games. `benches/tune` writes this file.
//!
//! A table has a weight for each two shapes that cross at a cell. Its rows, and the places in a
//! row, are in the order of `Shape`.

use super::shape::CROSSINGS;

/// The weights of the score are in these parts of a point.
pub(super) const PARTS: i32 = {};

/// The score for having the move.
pub(super) const TEMPO: i32 = {tempo};

/// The promise of sharing a line with the mover's last mark.
pub(super) const FOLLOW_UP: i32 = {follow_up};
{}{}{}{}",
        fit::PARTS_OF_A_POINT,
        table("MOVER", "The score for the mover's shapes.", mover),
        table("WAITER", "The score for the opponent's shapes.", waiter),
        table("BUILD", "The promise of making these shapes.", build),
        table(
            "SPOIL",
            "The promise of denying them to the opponent.",
            spoil
        ),
    ))
}

fn table(name: &str, meaning: &str, weights: &[i32]) -> String {
    let mut shapes = Shape::BY_NEED.concat();
    shapes.push(Shape::Dead);
    shapes.sort();
    shapes.pop();
    let mut weights = weights.iter();
    let rows = shapes.into_iter().map(|shape| {
        let row = weights.by_ref().take(shape as usize + 1);
        let row = String::from_iter(row.map(|weight| format!("{weight:4},")));
        format!("    {row} // {shape:?}\n")
    });
    let rows = String::from_iter(rows);
    format!(
        "\n/// {meaning}\n#[rustfmt::skip]\npub(super) const {name}: [i16; CROSSINGS] = [\n{rows}];\n"
    )
}
