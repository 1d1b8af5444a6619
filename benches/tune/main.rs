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

use crate::{
    samples::WEIGHTS,
    shape::{CROSSINGS, Shape},
};

#[derive(Parser)]
struct Options {
    /// Without one, a few games are played and fitted, to check that all is well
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
            print!("{}", source(fit_games(&records)?));
        }
        None => check()?,
    }
    Ok(())
}

/// Fits a few games, and checks that the weights learn what anyone knows: an open three is good for
/// the mover, bad for the one who waits, and a likely move both to make and to deny.
fn check() -> Result<(), Box<dyn Error>> {
    // With ten games, noise often gives a weight the wrong sign.
    let records = Vec::from_iter((0..40).map(|seed| games::play(seed, 500)));
    let [score, promise] = fit_games(&records)?;
    let [three, lone] = [Shape::OpenThree, Shape::OpenOne].map(|shape| shape as u8);
    let gain = |weights: &[i32]| {
        let weigh = |shapes| {
            shape::crossings(shapes)
                .map(|n| weights[n])
                .iter()
                .sum::<i32>()
        };
        weigh([three, lone, lone, lone]) - weigh([lone; 4])
    };
    let gains = [
        &score[..],
        &score[CROSSINGS..],
        &promise[..],
        &promise[CROSSINGS..],
    ]
    .map(gain);
    assert_eq!(gains.map(i32::signum), [1, -1, 1, 1], "{gains:?}");
    Ok(())
}

/// The weights of the score, and those of the promise.
fn fit_games(records: &[String]) -> Result<[[i32; WEIGHTS]; 2], Box<dyn Error>> {
    let (mut values, mut choices) = (Vec::new(), Vec::new());
    for record in records {
        samples::gather(&games::read(record)?, &mut values, &mut choices);
    }
    Ok([fit::values(&values), fit::choices(&choices)])
}

fn source([score, promise]: [[i32; WEIGHTS]; 2]) -> String {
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
    format!(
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
    )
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
