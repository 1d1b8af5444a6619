//! Logistic regression for the values, and its many-way form for the choices, by Adam.

use fastrand::Rng;

use crate::samples::{Choice, EXTRA, SCORE_SCALE, Value, WEIGHTS, chance};

/// Small weights count at many cells, so they are kept finer than the score.
pub const PARTS_OF_A_POINT: f32 = 4.0;

/// The promise by which a move is e times as likely to be the best.
const PROMISE_SCALE: f32 = 64.0;

const BATCH: usize = 256;

/// Pulls the weights of rare shapes towards zero.
const DECAY: f32 = 2e-5;

type Weights = [f32; WEIGHTS];

pub fn values(samples: &[Value]) -> [i32; WEIGHTS] {
    let weights = descend(samples, 60, 0.002, |(counts, target), weights, slope| {
        let sum: f32 = counts
            .iter()
            .map(|&(n, count)| weights[usize::from(n)] * count)
            .sum();
        let error = chance(sum * SCORE_SCALE) - target;
        counts
            .iter()
            .for_each(|&(n, count)| slope[usize::from(n)] += error * count);
        error * error
    });
    weights.map(|weight| (weight * SCORE_SCALE * PARTS_OF_A_POINT).round() as i32)
}

pub fn choices(samples: &[Choice]) -> [i32; WEIGHTS] {
    let weights = descend(samples, 12, 0.02, |moves, weights, slope| {
        let counted = |&(crossings, follows_up): &([u8; 12], bool)| {
            crossings
                .into_iter()
                .map(usize::from)
                .chain(follows_up.then_some(EXTRA))
        };
        let odds: Vec<f32> = (moves.iter())
            .map(|features| counted(features).map(|n| weights[n]).sum::<f32>().exp())
            .collect();
        let total: f32 = odds.iter().sum();
        for (rank, (features, odds)) in moves.iter().zip(&odds).enumerate() {
            let error = odds / total - f32::from(rank == 0);
            counted(features).for_each(|n| slope[n] += error);
        }
        (total / odds[0]).ln()
    });
    weights.map(|weight| (weight * PROMISE_SCALE).round() as i32)
}

/// `learn` adds a sample's part of the slope, and returns its loss. The rate falls to zero.
fn descend<T>(
    samples: &[T],
    rounds: usize,
    rate: f32,
    learn: impl Fn(&T, &Weights, &mut Weights) -> f32,
) -> Weights {
    let [mut weights, mut mean, mut mean_square] = [[0.0; WEIGHTS]; 3];
    let mut samples: Vec<&T> = samples.iter().collect();
    let (mut rng, mut loss) = (Rng::with_seed(1), 0.0);
    for round in 0..rounds {
        let rate = rate * (rounds - round) as f32 / rounds as f32;
        rng.shuffle(&mut samples);
        loss = 0.0;
        for batch in samples.chunks(BATCH) {
            let mut slope = [0.0; WEIGHTS];
            loss += batch
                .iter()
                .map(|sample| learn(sample, &weights, &mut slope))
                .sum::<f32>();
            for n in 0..WEIGHTS {
                let slope = slope[n] / BATCH as f32 + DECAY * weights[n];
                mean[n] += 0.1 * (slope - mean[n]);
                mean_square[n] += 0.001 * (slope * slope - mean_square[n]);
                weights[n] -= rate * mean[n] / (mean_square[n].sqrt() + 1e-8);
            }
        }
    }
    eprintln!(
        "{} samples, mean loss {:.4}",
        samples.len(),
        loss / samples.len() as f32
    );
    weights
}
