//! The lookahead alone, since through `Bot` the solver would cover for its faults.

use std::vec::Vec;

use fastrand::Rng;

use super::{
    shape::{Shape, Square},
    worth::Threats,
    *,
};
use crate::{
    Budget, Game, Outcome, Player, Solver,
    lines::{Region, Survey},
};

/// Runs `check` on a lookahead that has not yet searched.
fn with_lookahead<T>(game: &Game, check: impl FnOnce(Lookahead, &mut Meter) -> T) -> T {
    let meter = &mut Meter::new(Budget::unlimited());
    let scene = Scene::of(game).unwrap();
    let table = &mut Table::new(1 << 20);
    let lookahead = Lookahead::new(&scene, scene.region.cells(), table, meter);
    check(lookahead.unwrap(), meter)
}

/// The move and the score at this depth.
fn search(position: &str, depth: usize) -> (Coord, i32) {
    with_lookahead(&position.parse().unwrap(), |mut lookahead, meter| {
        (0..depth).for_each(|_| lookahead.deepen(meter).unwrap());
        (lookahead.line()[0], lookahead.score())
    })
}

/// The fewest marks that leave this many different ways to win in a row of squares, by trying them.
fn marks_until(row: &mut [Square], win_length: usize, ways: usize, most: usize) -> Option<usize> {
    let empty = Vec::from_iter((0..row.len()).filter(|&n| row[n] == Square::Empty));
    let is_won = |row: &[Square]| {
        row.windows(win_length)
            .any(|line| line.iter().all(|&square| square == Square::Own))
    };
    let mut with_mark = |n: usize, look: &dyn Fn(&mut [Square]) -> Option<usize>| {
        row[n] = Square::Own;
        let seen = look(row);
        row[n] = Square::Empty;
        seen
    };
    if empty
        .iter()
        .filter_map(|&n| with_mark(n, &|row| is_won(row).then_some(0)))
        .count()
        >= ways
    {
        return Some(0);
    }
    let fewer = most.checked_sub(1)?;
    empty
        .iter()
        .filter_map(|&n| with_mark(n, &|row| marks_until(row, win_length, ways, fewer)))
        .min()
        .map(|marks| marks + 1)
}

#[test]
fn a_shape_says_how_soon_a_line_threatens_and_whether_twice() {
    for win_length in 2..=5 {
        for mut digits in 0..3usize.pow(2 * (win_length as u32 - 1)) {
            let mut row = Vec::from_iter((1..2 * win_length - 1).map(|_| {
                let square = [Square::Empty, Square::Own, Square::Blocked][digits % 3];
                digits /= 3;
                square
            }));
            row.insert(win_length - 1, Square::Own);
            let shape = Shape::of(win_length, |n| row[(win_length as isize - 1 + n) as usize]);

            let is_won = row
                .windows(win_length)
                .any(|line| !line.contains(&Square::Empty) && !line.contains(&Square::Blocked));
            assert_eq!(shape == Shape::Five, is_won);
            if !is_won {
                let once = marks_until(&mut row, win_length, 1, win_length - 2);
                let shapes = once.map_or(&[Shape::Dead][..], |marks| Shape::BY_NEED[marks + 1]);
                let is_open =
                    once.is_some_and(|marks| marks_until(&mut row, win_length, 2, marks).is_some());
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
    for rules in ["5 k=3", "7x9 k=4", "11 k=5", "12 k=6", "12 k=7", "3x30 k=9"] {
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

/// Each win is longer than one ply and the wins on sight can reach.
#[test]
fn a_win_by_fours_is_seen_beyond_the_depth() {
    for position in [
        "15x15 k=5 7,7 8,9 11,9 7,8 8,8 6,6 9,7 6,7 5,6 6,9 6,8 7,9 9,9 5,8 8,6 5,9 4,9 9,10 \
         10,11 10,8 9,5 10,4 10,6 9,6",
        "15x15 k=5 10,12 8,11 7,9 9,10 7,10 7,11 8,9 10,9 11,8 9,8 9,11 8,10 9,9 6,12 8,7 5,9 \
         6,10 5,11 5,12 4,10 6,11 4,13 7,13 4,11 4,12",
    ] {
        let (at, score) = search(position, 1);
        assert!(score >= DECIDED, "{position}: {score}");

        let mut game: Game = position.parse().unwrap();
        let win = Outcome::Win(game.next_player());
        game.play(at).unwrap();
        let solution = Solver::new().solve(&game, Budget::nodes(1_000_000));
        assert_eq!(solution.unwrap().outcome(), win, "{position}: {at}");
    }
}

/// The solver proves that each of these quiet moves wins. The lookahead goes by their looks.
#[test]
fn the_evaluation_finds_quiet_winning_moves() {
    for (position, best) in [
        ("15x15 k=5 2,5 6,4 5,5 1,3 4,5 3,5 5,4 6,3 5,6 5,3", (3, 6)),
        ("15x15 k=5 5,6 7,2 4,5 4,6 6,7 7,8", (5, 5)),
        (
            "15x15 k=5 3,9 5,6 2,7 3,10 4,9 5,10 4,10 5,11 5,9 2,9",
            (6, 8),
        ),
        ("15x15 k=5 10,3 9,2 11,5 10,4 11,6 9,7", (10, 5)),
    ] {
        let (at, score) = search(position, 7);
        assert!(
            at == Coord::from(best) && score > 100,
            "{position}: {at} {score}"
        );
    }
}
