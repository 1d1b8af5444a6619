//! `Board` against a naive scanner.

use std::hash::{BuildHasher, RandomState};

use proptest::{prelude::*, sample::Index};
use xtreme_tictactoe::{Board, Coord, MoveError, Player};

use crate::support::{arbitrary, naive::*};

proptest! {
    #![proptest_config(arbitrary::seeded(2000))]

    #[test]
    fn checks_agree_with_a_scan((board, naive) in arbitrary::board()) {
        for player in Player::BOTH {
            let [across, down, down_diagonal, up_diagonal] =
                STEPS.map(|step| naive.win_starts(step, player));
            for n in (0..36).chain([usize::MAX]) {
                prop_assert_eq!(board.check_row(n, player), across.iter().any(|at| at.row == n));
                prop_assert_eq!(board.check_column(n, player), down.iter().any(|at| at.col == n));
            }
            prop_assert_eq!(board.check_down_diag(player), !down_diagonal.is_empty());
            prop_assert_eq!(board.check_up_diag(player), !up_diagonal.is_empty());
            prop_assert_eq!(board.has_player_won(player), naive.has_won(player));

            let is_open = |at, step| naive.is_open(at, step, player);
            let any_open = naive.rules.coords().any(|at| STEPS.iter().any(|&s| is_open(at, s)));
            prop_assert_eq!(board.has_open_line(player), any_open);
        }
    }

    #[test]
    fn cells_read_back_and_refusals_change_nothing((mut board, naive) in arbitrary::board()) {
        let (before, rows, cols) = (board.clone(), naive.rules.rows(), naive.rules.cols());
        let beyond = |side| (0..side + 9).chain([1 << 16, usize::MAX]);
        for at in beyond(rows).flat_map(|row| beyond(cols).map(move |col| Coord { row, col })) {
            prop_assert_eq!(board.get(at), naive.get(at));
            prop_assert_eq!(board.is_move_valid(at), naive.get(at) == Some(None));
            let refusal = match naive.get(at) {
                None => MoveError::OffBoard { at: Some(at), rows, cols },
                Some(Some(by)) => MoveError::Taken { at, by },
                Some(None) => continue,
            };
            prop_assert_eq!(board.make_move(at, Player::X), Err(refusal));
        }
        prop_assert_eq!(&board, &before);
        prop_assert_eq!(board.is_full(), naive.is_full());
        prop_assert!(board.cells().map(|(_, mark)| mark).eq(naive.rows.concat()));
    }

    #[test]
    fn equality_ignores_how_the_marks_got_there((board, _) in arbitrary::board()) {
        let mut copy = Board::with_rules(board.rules());
        for (at, mark) in board.cells() {
            mark.inspect(|&player| copy.make_move(at, player).unwrap());
        }
        let hasher = RandomState::new();
        prop_assert_eq!(hasher.hash_one(&copy), hasher.hash_one(&board));
        prop_assert_eq!(copy, board);
    }

    #[test]
    fn a_changed_cell_changes_the_hash_and_the_order((board, _) in arbitrary::board(), places: [Index; 2]) {
        let (rules, hasher) = (board.rules(), RandomState::new());
        let cells = places.map(|place| rules.coord_at(place.index(rules.coords().len())).unwrap());
        let variants = cells.map(|at| [None, Some(Player::X), Some(Player::O)].map(|mark| {
            let mut variant = board.clone();
            variant.remove(at);
            mark.inspect(|&player| variant.make_move(at, player).unwrap());
            let text = variant.notation().to_string();
(text, variant)
        }));
        for (text, one) in &variants[0] {
            for (other_text, other) in variants.as_flattened() {
                prop_assert_eq!(one.cmp(other), text.cmp(other_text));
                prop_assert_eq!(one == other, text == other_text);
                prop_assert_eq!(hasher.hash_one(one) == hasher.hash_one(other), text == other_text);
            }
        }
    }
}

#[test]
fn a_negative_cell_is_off_the_board() {
    let mut board: Board = "2x3 k=2".parse().unwrap();
    assert_eq!(board.get((-1, -1)), None);
    assert_eq!(board.remove((0, i32::MIN)), None);
    assert!(!board.is_move_valid((-1, 0)));
    assert_eq!(
        board
            .make_move((-1, -1), Player::X)
            .unwrap_err()
            .to_string(),
        "a negative row or column is off the board: rows are 0 to 1 and columns 0 to 2"
    );
}

#[test]
fn boards_with_different_rules_differ() {
    let boards = [
        "3x4 k=3",
        "4x3 k=3",
        "4 k=3",
        "4 k=3 first=O",
        "4 k=3 exact",
        "4",
        "4 exact",
        "5",
    ]
    .map(|text| text.parse::<Board>().unwrap());
    let hasher = RandomState::new();
    for pair in boards.windows(2) {
        assert!(pair[0] != pair[1] && pair[0] < pair[1]);
        assert_ne!(hasher.hash_one(&pair[0]), hasher.hash_one(&pair[1]));
    }
}

#[test]
fn a_rectangle_prints_as_a_grid() {
    let board: Board = "X.O/.O. k=2".parse().unwrap();
    let grid = "   |   |\n X |   | O\n   |   |\n-----------\n   |   |\n   | O |\n   |   |\n";
    assert_eq!(board.to_string(), grid);
}
