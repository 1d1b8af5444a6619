//! The cost of a move. Every contender plays the same games and must reach the same results.

use std::hint::black_box;

use gamie::{gomoku, tictactoe};
use xtreme_tictactoe::{Game, Outcome, Rules};

use crate::{
    baselines::{Bitboard, Counters},
    engines::{Engine, Norts},
    race::Race,
};

type OpenTtt = open_ttt_lib::game::Game;
type Toetactic = toetactic_lib::mech::Game;

/// A game's moves, and how it ends.
type Record = (Vec<(u16, u16)>, Option<Outcome>);

pub fn races() -> Vec<Race> {
    let mut races = vec![tree_walk::<false>(), tree_walk::<true>()];
    races.extend([3, 10, 100, 1000].map(full_line_replay));
    races.push(gomoku_replay());
    races
}

/// A walk can try every cell in turn, or list the legal moves first. Engines differ in which
/// suits them, so both are measured.
fn tree_walk<const LISTED: bool>() -> Race {
    let way = if LISTED {
        "moves listed first"
    } else {
        "every cell tried"
    };
    let mut race = Race::new(format!("3x3 tree walk, {way}"), "move");
    enter_walk::<Game, LISTED>(&mut race);
    enter_walk::<tictactoe::Game, LISTED>(&mut race);
    enter_walk::<Norts, LISTED>(&mut race);
    enter_walk::<OpenTtt, LISTED>(&mut race);
    enter_walk::<Toetactic, LISTED>(&mut race);
    enter_walk::<Bitboard, LISTED>(&mut race);
    enter_walk::<Counters, LISTED>(&mut race);
    race
}

fn enter_walk<E: Engine, const LISTED: bool>(race: &mut Race) {
    const MOVES_IN_THE_TREE: usize = 549_945;
    race.enter(E::NAME, MOVES_IN_THE_TREE, || {
        let mut games = [0; 3];
        walk::<E, LISTED>(&mut E::new(Rules::square(3).unwrap()), &mut games);
        assert_eq!(games, [131_184, 77_904, 46_080]);
    });
}

/// Counts the games that X wins, O wins and nobody wins.
fn walk<E: Engine, const LISTED: bool>(engine: &mut E, games: &mut [u32; 3]) {
    let mut visit = |engine: &mut E, row, col| {
        engine.after(row, col, |next, outcome| match outcome {
            None => walk::<E, LISTED>(next, games),
            Some(outcome) => games[tally_of(outcome)] += 1,
        });
    };
    if LISTED {
        engine.each_listed(visit);
    } else {
        for row in 0..3 {
            for col in 0..3 {
                visit(engine, row, col);
            }
        }
    }
}

fn tally_of(outcome: Outcome) -> usize {
    match outcome {
        Outcome::Win(player) => player as usize,
        Outcome::Draw => 2,
    }
}

fn full_line_replay(side: usize) -> Race {
    let rules = Rules::square(side).unwrap();
    let records = random_games(rules);
    let mut race = Race::new(format!("{side}x{side} replay"), "move");
    enter_replay::<Game>(&mut race, rules, &records);
    match side {
        3 => {
            enter_replay::<tictactoe::Game>(&mut race, rules, &records);
            enter_replay::<Norts>(&mut race, rules, &records);
            enter_replay::<OpenTtt>(&mut race, rules, &records);
            enter_replay::<Toetactic>(&mut race, rules, &records);
            enter_replay::<Bitboard>(&mut race, rules, &records);
        }
        // toetactic_lib rescans the board at every move, so it has time only for the first few
        // games, and on 1000×1000 for none.
        10 => enter_replay::<Toetactic>(&mut race, rules, &records[..500]),
        100 => enter_replay::<Toetactic>(&mut race, rules, &records[..1]),
        _ => {}
    }
    enter_replay::<Counters>(&mut race, rules, &records);
    race
}

fn gomoku_replay() -> Race {
    let rules = Rules::new(15, 15, 5).unwrap();
    let records = random_games(rules);
    let mut race = Race::new("15x15 k=5 replay", "move");
    enter_replay::<Game>(&mut race, rules, &records);
    enter_replay::<gomoku::Game>(&mut race, rules, &records);
    race
}

/// Seeded random games, enough of them that the processor cannot learn their branches.
fn random_games(rules: Rules) -> Vec<Record> {
    const MOVES: usize = 500_000;
    let mut rng = fastrand::Rng::with_seed(1);
    let (mut records, mut total) = (Vec::new(), 0);
    while total < MOVES {
        let mut moves: Vec<_> = rules.coords().collect();
        rng.shuffle(&mut moves);
        let mut game = Game::with_rules(rules);
        moves.retain(|&at| game.play(at).is_ok());
        total += moves.len();
        let moves = moves.iter().map(|at| (at.row as u16, at.col as u16));
        records.push((moves.collect(), game.outcome()));
    }
    records
}

fn enter_replay<E: Engine>(race: &mut Race, rules: Rules, records: &[Record]) {
    let records = records.to_vec();
    let moves = records.iter().map(|(moves, _)| moves.len()).sum();
    race.enter(E::NAME, moves, move || {
        for (moves, expected) in &records {
            let mut engine = E::new(rules);
            let end = moves
                .iter()
                .enumerate()
                .find_map(|(n, &(row, col))| Some((n + 1, engine.play(row.into(), col.into())?)));
            assert!(end == expected.map(|outcome| (moves.len(), outcome)));
            // Without this the optimiser could drop what nobody reads, such as the history.
            black_box(&engine);
        }
    });
}
