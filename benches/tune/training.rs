//! Learning from nothing: each generation of the network plays the games that teach the next.

use xtreme_tictactoe::tuning::Weights;

use crate::{
    fit::{BATCH, Learner},
    games::{self, Record},
    parallel::in_parallel,
    samples::{self, Sample},
};

const GENERATIONS: u64 = 32;

/// The search for each move at the end, which is about 1,200 nodes. It works up from a fifth of
/// that: in the same time, many hasty games teach more than a few careful ones.
pub const STEPS: u64 = 320_000;

/// How many samples are drawn for each new one after a generation, and for each in use at the end.
const DRAWS: usize = 6;
const FINAL_DRAWS: usize = 12;

/// Each round of fitting starts at this rate, and slows to a halt.
const RATE: f32 = 0.01;

/// The weights, and their [losses](samples::losses) on games that they were not fitted to.
pub fn learn(games: u64, steps: u64, first_seed: u64) -> (Box<Weights>, [f32; 2]) {
    let (mut learner, count) = (Learner::new(first_seed), games / GENERATIONS);
    let play = |generation: u64, weights: &Weights| {
        let steps = steps * (GENERATIONS + 4 * generation) / (5 * GENERATIONS);
        let first = first_seed + generation * count;
        in_parallel(first..first + count, |seed| {
            games::self_play(weights, steps, seed)
        })
    };
    let mut all = Vec::new();
    for generation in 0..GENERATIONS {
        let (weights, known) = (learner.weights(), all.len());
        let records = play(generation, &weights);
        report(&format!("generation {generation}"), &records, &weights);
        let samples = in_parallel(0..count, |n| {
            samples::samples(&records[n as usize], &weights)
        });
        all.extend(samples.into_iter().flatten());
        fit(&mut learner, recent(&all), DRAWS * (all.len() - known));
    }
    fit(&mut learner, recent(&all), FINAL_DRAWS * recent(&all).len());
    let weights = learner.weights();
    let name = format!("the result of {} positions", all.len());
    let losses = report(&name, &play(GENERATIONS, &weights), &weights);
    (weights, losses)
}

/// The oldest games were played too badly to learn from.
fn recent(samples: &[Sample]) -> &[Sample] {
    &samples[samples.len() / 5..]
}

fn fit(learner: &mut Learner, samples: &[Sample], draws: usize) {
    let steps = draws.div_ceil(BATCH);
    for step in 0..steps {
        learner.step(samples, RATE * (steps - step) as f32 / steps as f32);
    }
}

fn report(name: &str, held_out: &[Record], weights: &Weights) -> [f32; 2] {
    let [value, best_move] = samples::losses(held_out, weights);
    eprintln!("{name}: held-out loss {value:.4} on the value, {best_move:.3} on the best move");
    [value, best_move]
}
