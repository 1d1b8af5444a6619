//! Choosing among the moves that keep a proved outcome.

use alloc::vec::Vec;

use super::{Advice, lookahead::Lookahead};
use crate::{
    Coord, Outcome, Player,
    budget::{Halt, Meter},
    solver::{Proved, Prover},
};

/// The most steps that go on making a proved result prettier.
pub(super) const POLISHING_STEPS: u64 = 5_000_000;

/// The most drawing moves that are compared.
const MAX_TRIED: usize = 16;

/// The quickest win, the trickiest draw or the most stubborn loss that the budget allows.
/// `moves` come in order of preference.
pub(super) fn advise(
    prover: &mut Prover,
    proved: &Proved,
    lookahead: Option<Lookahead>,
    mover: Player,
    moves: &[Coord],
    meter: &mut Meter,
) -> Option<Advice> {
    let (outcome, mut best_move) = (proved.outcome, *proved.line.first()?);
    match outcome {
        Outcome::Win(winner) => {
            if let Ok(Some(line)) = meter.slice(POLISHING_STEPS, |meter| {
                prover.shortest_win(None, winner, meter)
            }) {
                return Some(Advice::exact(line, winner, mover));
            }
            if proved.line.len() > 1 {
                return Some(Advice::proved(proved.line.clone(), outcome, mover));
            }
        }
        Outcome::Draw => {
            _ = meter.slice(POLISHING_STEPS, |meter| {
                set_a_trap(prover, &mut best_move, mover, moves, meter)
            });
        }
    }
    // Any move keeps a loss, and the lookahead knows best how to put it off.
    let is_lost = outcome == Outcome::Win(mover.opponent());
    let expected = lookahead.map_or_else(Vec::new, |mut lookahead| {
        if is_lost {
            let _cut_short = lookahead.finish(meter);
        }
        lookahead.line()
    });
    let line = match expected.first() {
        Some(&first) if is_lost || first == best_move => expected,
        None if is_lost => moves.get(..1)?.into(),
        _ => [best_move].into(),
    };
    Some(Advice::proved(line, outcome, mover))
}

/// Keeps in `best` the safe move that leaves the opponent the most ways to lose, so far.
fn set_a_trap(
    prover: &mut Prover,
    best: &mut Coord,
    mover: Player,
    moves: &[Coord],
    meter: &mut Meter,
) -> Result<(), Halt> {
    let mut most = None;
    for &at in moves.iter().take(MAX_TRIED) {
        if !prover.can_win(&[Some(at)], mover.opponent(), None, meter)? {
            if most.is_none() {
                *best = at;
            }
            let danger = Some(danger(prover, at, mover, moves, meter)?);
            if danger > most {
                (most, *best) = (danger, at);
            }
        }
    }
    Ok(())
}

/// Two points for each of the opponent's replies that loses. A threat to win at once is hard to
/// overlook, so it gets one point in all.
fn danger(
    prover: &mut Prover,
    at: Coord,
    mover: Player,
    replies: &[Coord],
    meter: &mut Meter,
) -> Result<usize, Halt> {
    let mut wins_after = |reply, horizon| prover.can_win(&[Some(at), reply], mover, horizon, meter);
    if wins_after(None, Some(1))? {
        return Ok(1);
    }
    // No reply is worse than passing, but for an overline. A trap that is missed costs no outcome.
    if !wins_after(None, None)? {
        return Ok(0);
    }
    let replies = replies.iter().filter(|&&reply| reply != at);
    replies
        .map(|&reply| Ok(2 * usize::from(wins_after(Some(reply), None)?)))
        .sum()
}
