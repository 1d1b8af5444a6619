//! The `serde` feature.

use serde_json::{from_str, to_string};
use xtreme_tictactoe::*;

use crate::support::game;

#[test]
fn stored_values_still_read_and_are_written_the_same() {
    let values = (
        Player::BOTH,
        [Outcome::Win(Player::X), Outcome::Draw],
        Coord { row: 1, col: 2 },
        Vec::from_iter(Rules::square(3).unwrap().symmetries()),
        [Level::Easy, Level::Medium, Level::Hard],
        Rules::new(15, 15, 5).unwrap(),
        "X.O/.X./..O".parse::<Board>().unwrap(),
        game("3 1,1 0,0"),
    );
    let stored = include_str!("../records/values.json");
    assert_eq!(to_string(&values).unwrap(), stored.trim_end());
    assert_eq!(values, from_str(stored).unwrap());
}

#[test]
fn stored_lines_solutions_and_first_players_still_read() {
    let solve = |text| {
        Solver::new()
            .solve(&game(text), Budget::unlimited())
            .unwrap()
    };
    let values = (
        Rules::square(3).unwrap().with_first_player(Player::O),
        "O../.../... k=2 first=O".parse::<Board>().unwrap(),
        game("15 k=5 first=O 7,7"),
        game("O.X/OX./X..").winning_lines().next().unwrap(),
        solve("XX./OO./..."),
        solve("XOX/XOO/OXX"),
    );
    let stored = include_str!("../records/values-2.json");
    assert_eq!(to_string(&values).unwrap(), stored.trim_end());
    assert_eq!(values, from_str(stored).unwrap());
}

#[test]
fn stored_set_ups_still_read() {
    let set_up = |board: &str, to_move, moves: &[(i32, i32)]| {
        let mut game = Game::from_setup(board.parse().unwrap(), to_move).unwrap();
        moves.iter().for_each(|at| _ = game.play(at).unwrap());
        game
    };
    let values = [
        set_up("XX./.../...", Player::O, &[]),
        set_up("3", Player::O, &[(1, 1)]),
        set_up("X../.../...", Player::X, &[(0, 1), (1, 1), (0, 2)]),
    ];
    let stored = include_str!("../records/values-3.json");
    assert_eq!(to_string(&values).unwrap(), stored.trim_end());
    assert_eq!(values, from_str::<[Game; 3]>(stored).unwrap());
}

#[test]
fn stored_exact_lengths_still_read() {
    let exact = |rules: &str| rules.parse::<Rules>().unwrap().with_exact_length(true);
    let mut board = Board::with_rules(exact("4 k=3 first=O"));
    (0..4).for_each(|col| board.make_move((0, col), Player::X).unwrap());
    let mut played = Game::with_rules(exact("3"));
    played.play((1, 1)).unwrap();
    let values = (exact("15 k=5"), board, played);
    let stored = include_str!("../records/values-4.json");
    assert_eq!(to_string(&values).unwrap(), stored.trim_end());
    assert_eq!(values, from_str(stored).unwrap());
}

#[test]
fn a_line_must_be_one_that_a_board_can_have() {
    for end in [(0, 2), (1, 0), (0, 1), (2, 4), (1, 4096), (usize::MAX, 1)] {
        let json = format!(
            r#"{{"start":{{"row":1,"col":1}},"end":{}}}"#,
            to_string(&Coord::from(end)).unwrap()
        );
        assert_eq!(from_str::<Line>(&json).is_ok(), end == (0, 2), "{json}");
    }
}

#[test]
fn edited_json_cannot_make_an_impossible_value() {
    for (error, cause) in [
        (from_str::<Game>(r#""3x3 1,1 1,1""#).err(), "already taken"),
        (from_str::<Game>(r#""XXX/OOO/...""#).err(), "both players"),
        (
            from_str::<Board>(r#""X../..""#).err(),
            "this row has length 2",
        ),
        (from_str::<Rules>(r#""3x3 k=9""#).err(), "win length"),
        (from_str::<Coord>(r#"{"row":-1,"col":0}"#).err(), "-1"),
        (
            from_str::<Coord>(r#"{"row":1,"col":0,"z":2}"#).err(),
            "unknown field",
        ),
    ] {
        assert!(error.unwrap().to_string().contains(cause), "{cause}");
    }
}
