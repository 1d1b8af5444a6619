//! Measures xtreme-tictactoe beside its peers.
//!
//! `--test` runs everything once, for the assertions. Any other argument picks races by title.

mod baselines;
mod engines;
mod moves;
mod race;
mod searching;
mod solvers;

use race::Race;

const ROUNDS: usize = 31;

fn main() {
    // Cargo adds `--bench` to the user's arguments.
    let (rounds, filter) = match std::env::args().skip(1).find(|arg| arg != "--bench") {
        Some(flag) if flag == "--test" => (1, String::new()),
        filter => (ROUNDS, filter.unwrap_or_default()),
    };
    let mut races = moves::races();
    races.extend(searching::races());
    races.extend(solvers::races());
    races.retain(|race| race.title().contains(&filter));
    assert!(!races.is_empty(), "no race has {filter:?} in its title");
    for _ in 0..rounds {
        races.iter_mut().for_each(Race::run_round);
    }
    races.into_iter().for_each(Race::report);
}
