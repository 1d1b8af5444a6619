//! The lookahead alone, since through `Bot` the solver would cover for its faults.

mod field;
mod search;

use std::vec::Vec;

use fastrand::Rng;

use super::{Lookahead, Table};
use crate::{Budget, Game, bot::scene::Scene, budget::Meter};

/// Runs `check` on a lookahead that has not yet searched.
fn with_lookahead<T>(game: &Game, check: impl FnOnce(Lookahead, &mut Meter) -> T) -> T {
    with_table(game, &mut Table::new(1 << 20), check)
}

fn with_table<T>(
    game: &Game,
    table: &mut Table,
    check: impl FnOnce(Lookahead, &mut Meter) -> T,
) -> T {
    let meter = &mut Meter::new(Budget::unlimited());
    let scene = Scene::of(game).unwrap();
    let lookahead = Lookahead::new(&scene, scene.region.cells(), table, meter);
    check(lookahead.unwrap(), meter)
}

/// An unfinished game of at most this many random moves, which gives nobody a win at once.
fn quiet_game(rules: &str, moves: usize, rng: &mut Rng) -> Game {
    let mut game: Game = rules.parse().unwrap();
    let mut cells = Vec::from_iter(game.legal_moves());
    rng.shuffle(&mut cells);
    for at in cells {
        if game.move_count() < moves {
            game.play(at).unwrap();
            if Scene::of(&game).is_none_or(|scene| scene.block().is_some()) {
                game.undo();
            }
        }
    }
    game
}
