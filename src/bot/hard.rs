//! How `Hard` shares its budget between the lookahead and the solver.
//!
//! They take turns. After each ply of the lookahead's, the solver gets a multiple of the steps that
//! the ply took, which is large only where a proof is likely.

use super::{
    Advice,
    lookahead::{DECIDED, Lookahead},
    perfect,
    scene::Scene,
};
use crate::{
    Coord,
    budget::Meter,
    solver::{Aim, Prover},
};

/// The solver's steps for each 16 of the lookahead's, where few cells are in play or the lookahead sees
/// a forced win, and elsewhere.
const LIKELY_SHARE: u64 = 64;
const UNLIKELY_SHARE: u64 = 1;

/// The least steps in a slice of the solver's. It has one such before the lookahead starts.
const LEAST_SLICE: u64 = 1 << 13;

/// The steps that the solver gets once the lookahead is done, if a proof is not likely.
const LAST_SLICE: u64 = 1 << 20;

/// `ranked` has the moves to consider, in order of preference.
pub(super) fn advise(
    scene: &Scene,
    ranked: &[Coord],
    memory_limit: usize,
    meter: &mut Meter,
) -> Option<Advice> {
    // The last quarter of the memory is for the lookahead's field and the survey.
    let mut prover = Prover::new(&scene.survey, scene.mover, Aim::Moves, memory_limit / 2);
    let mut proof = prover.solve_for(LEAST_SLICE, meter);
    let mut lookahead = Lookahead::new(scene, ranked, memory_limit / 4, meter).ok();
    if let Some(lookahead) = &mut lookahead {
        while !matches!(proof, Ok(Some(_))) && !lookahead.is_done() {
            let before = meter.steps();
            if lookahead.deepen(meter).is_err() {
                break;
            }
            let is_likely = prover.is_narrow() || lookahead.score().abs() >= DECIDED;
            let steps = match (lookahead.is_done(), is_likely) {
                (true, true) => u64::MAX,
                (true, false) => LAST_SLICE,
                (false, true) => (meter.steps() - before) * LIKELY_SHARE / 16,
                (false, false) => (meter.steps() - before) * UNLIKELY_SHARE / 16,
            };
            if proof.is_ok() {
                proof = prover.solve_for(steps.max(LEAST_SLICE), meter);
            }
        }
    }

    match (proof, lookahead) {
        (Ok(Some(proved)), lookahead) => {
            perfect::advise(&mut prover, proved, lookahead, scene.mover, ranked, meter)
        }
        (_, lookahead) => estimate(lookahead, ranked),
    }
}

/// What the lookahead has found, or else the move that looked best at a glance.
pub(super) fn estimate(lookahead: Option<Lookahead>, ranked: &[Coord]) -> Option<Advice> {
    let found = lookahead.and_then(|it| Advice::estimated(it.line(), it.score()));
    found.or_else(|| ranked.first().copied().map(Advice::guess))
}
