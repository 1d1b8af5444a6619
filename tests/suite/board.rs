//! Particular cases of `Board`. The general rules are in `properties`.

use std::hash::{BuildHasher, RandomState};

use xtreme_tictactoe::{Board, Player};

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
fn a_lane_too_short_for_a_win_has_none() {
    for (rules, [rows, cols]) in [("40x2 k=40", [40, 2]), ("2x8 k=8", [2, 8])] {
        let mut board: Board = rules.parse().unwrap();
        for at in board.rules().coords() {
            board.make_move(at, Player::O).unwrap();
        }
        assert_eq!(board.check_row(rows - 1, Player::O), cols > rows);
        assert_eq!(board.check_column(cols - 1, Player::O), rows > cols);
    }
}

#[test]
fn a_rectangle_prints_as_a_grid() {
    let board: Board = "X.O/.O. k=2".parse().unwrap();
    let grid = "   |   |\n X |   | O\n   |   |\n-----------\n   |   |\n   | O |\n   |   |\n";
    assert_eq!(board.to_string(), grid);
}
