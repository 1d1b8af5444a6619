//! Marks, valid moves and wins.

use std::hash::{BuildHasher, RandomState};

use proptest::{prelude::*, sample::Index};
use xtreme_tictactoe::{Board, Coord, MoveError, Player};

use crate::support::{arbitrary, naive::*};

proptest! {
    #![proptest_config(arbitrary::seeded(2000))]

    #[test]
    fn a_player_wins_with_a_run_in_a_row_a_column_or_a_diagonal(edits in arbitrary::edits()) {
        let (board, naive) = (edits.board(), edits.naive());
        let longer_side = edits.rules.rows().max(edits.rules.cols());
        for player in Player::BOTH {
            let [across, down, down_diagonal, up_diagonal] =
                STEPS.map(|step| naive.win_starts(step, player));
            for n in (0..longer_side + 9).chain([usize::MAX]) {
                prop_assert_eq!(board.check_row(n, player), across.iter().any(|at| at.row == n));
                prop_assert_eq!(board.check_column(n, player), down.iter().any(|at| at.col == n));
            }
            prop_assert_eq!(board.check_down_diag(player), !down_diagonal.is_empty());
            prop_assert_eq!(board.check_up_diag(player), !up_diagonal.is_empty());
            prop_assert_eq!(board.has_player_won(player), naive.has_won(player));
        }
    }

    #[test]
    fn a_line_is_open_until_the_opponent_marks_it(edits in arbitrary::edits()) {
        let (board, naive) = (edits.board(), edits.naive());
        for player in Player::BOTH {
            let is_open = |at| STEPS.iter().any(|&step| naive.is_open(at, step, player));
            prop_assert_eq!(board.has_open_line(player), edits.rules.coords().any(is_open));
        }
    }

    #[test]
    fn a_cell_keeps_its_mark_until_that_is_removed(edits in arbitrary::edits()) {
        let (mut board, mut naive) = (Board::with_rules(edits.rules), Naive::new(edits.rules));
        for (at, mark) in edits.steps {
            prop_assert_eq!(board.remove(at), naive.rows[at.row][at.col]);
            naive.rows[at.row][at.col] = mark;
            if let Some(player) = mark {
                prop_assert_eq!(board.make_move(at, player), Ok(()));
            }
        }
        prop_assert!(board.cells().eq(edits.rules.coords().zip(naive.rows.concat())));
        prop_assert_eq!(board.is_full(), naive.is_full());
    }

    #[test]
    fn the_cells_can_be_taken_up_from_any_place(edits in arbitrary::edits(), place: Index) {
        let (board, all) = (edits.board(), edits.naive().rows.concat());
        let (mut cells, passed) = (board.cells(), place.index(all.len() + 1));
        cells.by_ref().take(passed).for_each(drop);
        prop_assert_eq!(cells.len(), all.len() - passed);

        let mut rest = Vec::new();
        cells.for_each(|cell| rest.push(cell));
        prop_assert!(rest.into_iter().eq(edits.rules.coords().zip(all).skip(passed)));
    }

    #[test]
    fn a_move_is_valid_only_on_an_empty_cell(edits in arbitrary::edits()) {
        let (mut board, naive) = (edits.board(), edits.naive());
        let (rows, cols) = (edits.rules.rows(), edits.rules.cols());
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
        prop_assert_eq!(board, edits.board());
    }

    #[test]
    fn equality_ignores_how_the_marks_got_there(edits in arbitrary::edits()) {
        let (board, mut copy) = (edits.board(), Board::with_rules(edits.rules));
        for (at, mark) in board.cells() {
            mark.inspect(|&player| copy.make_move(at, player).unwrap());
        }
        let hasher = RandomState::new();
        prop_assert_eq!(hasher.hash_one(&copy), hasher.hash_one(&board));
        prop_assert_eq!(copy, board);
    }

    #[test]
    fn a_changed_cell_changes_the_hash_and_the_order(edits in arbitrary::edits(), places: [Index; 2]) {
        let (board, rules, hasher) = (edits.board(), edits.rules, RandomState::new());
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
