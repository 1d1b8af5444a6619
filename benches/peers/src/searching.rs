//! What a search or a learner does besides moving: random games, and hashing positions.

use std::hash::{BuildHasher, Hash, RandomState};
use std::hint::black_box;

use fastrand::Rng;
use gamie::gomoku;
use xtreme_tictactoe::{Game, Rules};

use crate::{engines::Engine, race::Race};

const GAMES: usize = 4000;

pub fn races() -> [Race; 2] {
    let rules = Rules::new(15, 15, 5).unwrap();
    [rollouts(rules), hashing(rules)]
}

fn rollouts(rules: Rules) -> Race {
    let mut race = Race::new("15x15 k=5 rollout", "move");
    let mut enter = |name, rollout: fn(Rules, &mut Rng) -> usize| {
        let moves = move || {
            let mut rng = Rng::with_seed(1);
            (0..GAMES)
                .map(|_| rollout(black_box(rules), &mut rng))
                .sum()
        };
        let expected = moves();
        race.enter(name, expected, move || assert_eq!(moves(), expected));
    };
    enter("xtreme, own list", with_own_list::<Game>);
    enter("xtreme, legal_moves", with_legal_moves);
    enter("gamie, own list", with_own_list::<gomoku::Game>);
    race
}

/// The rollout of the rustdoc. Returns the number of moves.
fn with_legal_moves(rules: Rules, rng: &mut Rng) -> usize {
    let mut game = Game::with_rules(rules);
    while game.outcome().is_none() {
        let mut moves = game.legal_moves();
        game.play(moves.nth(rng.usize(..moves.len())).unwrap())
            .unwrap();
    }
    black_box(&game).move_count()
}

fn with_own_list<E: Engine>(rules: Rules, rng: &mut Rng) -> usize {
    let mut engine = E::new(rules);
    let mut free: Vec<_> = rules.coords().collect();
    loop {
        let at = free.swap_remove(rng.usize(..free.len()));
        if engine.play(at.row, at.col).is_some() {
            black_box(&engine);
            return rules.coords().len() - free.len();
        }
    }
}

fn hashing(rules: Rules) -> Race {
    fn enter(race: &mut Race, name: &'static str, value: impl Hash + 'static) {
        const REPEATS: usize = 20_000;
        let hasher = RandomState::new();
        race.enter(name, REPEATS, move || {
            for _ in 0..REPEATS {
                black_box(hasher.hash_one(black_box(&value)));
            }
        });
    }

    let game: Game = format!("{rules} 7,7 7,8 8,8").parse().unwrap();
    let mut race = Race::new("15x15 hash", "board");
    enter(&mut race, "xtreme-tictactoe", game.board().clone());
    enter(&mut race, "225 bytes", [1u8; 225]);
    race
}
