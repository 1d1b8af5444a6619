//! The shapes, and what the lookahead concludes from them on sight.

use std::vec::Vec;

use fastrand::Rng;

use super::{quiet_game, with_lookahead};
use crate::{
    Budget, Game, Player, Rules, Solver,
    bot::lookahead::{
        Lookahead,
        duty::Duty,
        field::Field,
        shape::{Shape, Square},
        sight,
        worth::Threats,
    },
    lines::{Region, Survey},
};

/// Whether the run through the middle of a row wins.
fn is_won(row: &[Square], rules: Rules) -> bool {
    let (before, after) = row.split_at(row.len() / 2);
    let is_own = |&&square: &&Square| square == Square::Own;
    let len =
        before.iter().rev().take_while(is_own).count() + after.iter().take_while(is_own).count();
    rules.is_winning_length(len)
}

/// The fewest marks that leave this many different ways to win in a row of squares, by trying them.
fn marks_until(row: &mut [Square], rules: Rules, ways: usize, most: usize) -> Option<usize> {
    let empty = Vec::from_iter((0..row.len()).filter(|&n| row[n] == Square::Empty));
    let mut with_mark = |n: usize, look: &dyn Fn(&mut [Square]) -> Option<usize>| {
        row[n] = Square::Own;
        let seen = look(row);
        row[n] = Square::Empty;
        seen
    };
    if empty
        .iter()
        .filter_map(|&n| with_mark(n, &|row| is_won(row, rules).then_some(0)))
        .count()
        >= ways
    {
        return Some(0);
    }
    let fewer = most.checked_sub(1)?;
    empty
        .iter()
        .filter_map(|&n| with_mark(n, &|row| marks_until(row, rules, ways, fewer)))
        .min()
        .map(|marks| marks + 1)
}

#[test]
fn a_shape_says_how_soon_a_line_threatens_and_whether_twice() {
    for (win_length, is_exact) in (2..=5).flat_map(|k| [(k, false), (k, true)]) {
        let rules = Rules::new(9, 9, win_length)
            .unwrap()
            .with_exact_length(is_exact);
        let reach = sight::reach(rules);
        for mut digits in 0..3usize.pow(2 * reach as u32) {
            let mut row = Vec::from_iter((0..2 * reach).map(|_| {
                let square = [Square::Empty, Square::Own, Square::Blocked][digits % 3];
                digits /= 3;
                square
            }));
            row.insert(reach, Square::Own);
            let shape = Shape::of(win_length, is_exact, |n| row[(reach as isize + n) as usize]);

            let is_won = is_won(&row, rules);
            assert_eq!(shape == Shape::Five, is_won);
            if !is_won {
                let once = marks_until(&mut row, rules, 1, win_length - 2);
                let shapes = once.map_or(&[Shape::Dead][..], |marks| Shape::BY_NEED[marks + 1]);
                let is_open =
                    once.is_some_and(|marks| marks_until(&mut row, rules, 2, marks).is_some());
                assert!(
                    shapes.contains(&shape) && (shape != shapes[0]) == is_open,
                    "{shape:?}"
                );
            }
        }
    }
}

#[test]
fn moves_and_their_undoing_leave_the_field_as_a_new_one_would_be() {
    let mut rng = Rng::with_seed(1);
    let describe = |field: &Field| {
        let cells = field.find(Threats::EMPTY, Threats::EMPTY);
        let threats = |cell| Player::BOTH.map(|player| field.threats_at(cell, player).0);
        let mut cells = Vec::from_iter(
            cells.map(|cell| (field.coord(cell), field.promise(cell), threats(cell))),
        );
        cells.sort();
        (cells, field.score(), field.mover())
    };
    // The longest runs have no table.
    for rules in [
        "5 k=3",
        "7x9 k=4",
        "11 k=5",
        "12 k=6",
        "12 k=7",
        "3x30 k=9",
        "7 k=3 exact",
        "11 k=5 exact",
        "12 k=6 exact",
    ] {
        let start: Game = rules.parse().unwrap();
        with_lookahead(&start, |Lookahead { mut field, .. }, meter| {
            let region = Region::in_play(
                &Survey::new(start.board(), 4096, meter).unwrap(),
                512,
                16,
                meter,
            )
            .unwrap();
            let (mut board, mut undos) = (start.board().clone(), Vec::new());
            for _ in 0..field.len() / 2 {
                let cell = rng
                    .choice(Vec::from_iter(field.find(Threats::EMPTY, Threats::EMPTY)))
                    .unwrap();
                board.make_move(field.coord(cell), field.mover()).unwrap();
                undos.push((describe(&field), field.key(), field.play(cell)));

                let mut rest = Region::default();
                region
                    .cells()
                    .iter()
                    .filter(|&at| board.is_move_valid(at))
                    .for_each(|&at| rest.insert(at));
                let fresh = Field::new(&board, &rest, field.mover(), meter).unwrap();
                assert_eq!(describe(&field), describe(&fresh), "{board:?}");
            }
            while let Some((before, key, undo)) = undos.pop() {
                field.undo(undo);
                assert_eq!((describe(&field), field.key()), (before, key), "{rules}");
            }
        });
    }
}

#[test]
fn a_verdict_on_sight_is_the_solvers() {
    let plies_to_win = |game: &Game| {
        let line = Solver::new().shortest_win(game, Budget::nodes(100_000));
        line.unwrap().map(|line| line.len() as i32)
    };
    // Wins in 1, 3 and 5 plies, losses, blocks and defences.
    let (mut rng, mut counts) = (Rng::with_seed(1), [0; 6]);
    for case in 0..3000 {
        let (rules, moves) = [("4 k=3", 3), ("6 k=4", 9), ("8 k=5", 22), ("9 k=7", 50)][case % 4];
        let rules = [rules, if case < 1500 { "" } else { "exact" }].join(" ");
        let mut game = quiet_game(&rules, rng.usize(moves / 2..moves), &mut rng);
        for _ in 0..rng.usize(..3) {
            game.play(rng.choice(game.legal_moves()).unwrap()).unwrap();
        }
        if game.outcome().is_some() {
            continue;
        }
        with_lookahead(&game, |Lookahead { field, .. }, _| {
            let after = |cell| {
                let mut next = game.clone();
                next.play(field.coord(cell)).unwrap();
                plies_to_win(&next)
            };
            let (kind, kept) = match field.duty() {
                Duty::Win(_, plies) => {
                    assert_eq!(plies_to_win(&game), Some(plies), "{game:?}");
                    assert_eq!(after(field.obvious_move().unwrap()), Some(plies - 1));
                    return counts[plies as usize / 2] += 1;
                }
                Duty::Lose(_) => {
                    assert_eq!(plies_to_win(&game), Some(2), "{game:?}");
                    return counts[3] += 1;
                }
                Duty::Block(cell) => (4, [cell].into()),
                Duty::Defend => (5, Vec::from_iter(field.find(Threats::FOUR, Threats::FOUR))),
                Duty::Free => return,
            };
            counts[kind] += 1;
            let skipped = field
                .find(Threats::EMPTY, Threats::NONE)
                .filter(|cell| !kept.contains(cell));
            for cell in skipped.take(8) {
                assert!(matches!(after(cell), Some(1 | 3)), "{game:?}");
            }
        });
    }
    assert!(counts.iter().all(|&count| count >= 10), "{counts:?}");
}
