//! Ranking the cells in play by their open lines, without looking ahead.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::MAX_CELLS;
use crate::{
    Board, Coord, Player,
    budget::{Halt, Meter},
    lines::{OpenLine, Region},
    rng::Rng,
};

/// The region's cells, the heaviest first, with some noise so that games vary with the seed.
pub(super) fn rank(
    board: &Board,
    region: &Region,
    mover: Player,
    rng: &mut Rng,
    meter: &mut Meter,
) -> Result<Vec<Coord>, Halt> {
    let mut scored = Vec::with_capacity(region.len());
    for &at in region.cells() {
        meter.work(OpenLine::cost_through(board))?;
        let (weight, is_near) =
            OpenLine::through(board, at).fold((0, false), |(sum, is_near), open| {
                (
                    sum + weigh(open, mover) as u64,
                    is_near || open.owner.is_some(),
                )
            });
        // Where the region is only part of the board, its outskirts are there for the search alone.
        let is_outlying = !is_near && board.rules().area() > MAX_CELLS;
        scored.push((
            (
                is_outlying,
                Reverse(weight * (1000 + rng.below(250) as u64)),
            ),
            at,
        ));
    }
    scored.sort_unstable();
    Ok(scored.into_iter().map(|(_, at)| at).collect())
}

/// How much a move in a line would build for the mover, and spoil for the opponent.
fn weigh(open: OpenLine, mover: Player) -> usize {
    const BUILDING: usize = 5;
    const SPOILING: usize = 4;
    let weight = match open.need {
        0..=1 => 2000,
        2 => 300,
        3 => 60,
        4 => 10,
        need => 2 + (open.line.len() - usize::from(need)).min(7),
    };
    weight
        * match open.owner {
            None => BUILDING + SPOILING,
            Some(owner) if owner == mover => BUILDING,
            Some(_) => SPOILING,
        }
}
