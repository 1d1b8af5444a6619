//! The small values: `Coord`, `Rules` and their like.

use xtreme_tictactoe::*;

#[test]
fn a_move_can_be_spelt_many_ways() {
    for text in [
        "1,2",
        "1, 2",
        "1 2",
        "(1,2)",
        "1;2",
        " ( 1 ,\t2 )\r\n",
        "\u{feff}01  002",
    ] {
        assert_eq!(text.parse(), Ok(Coord { row: 1, col: 2 }), "{text:?}");
    }
}

#[test]
fn a_bad_move_names_its_cause() {
    use ParseCoordError::*;
    let error = |text: &str| text.parse::<Coord>().unwrap_err();
    for text in [
        "", "1", "1,", ",1", "1,2,3", "1 2 3", "1,2 3", "1,,2", "middle",
    ] {
        assert_eq!(error(text), NotAPair(text.into()));
    }
    assert_eq!(error("1.5,2"), NotANumber("1.5".into()));
    assert_eq!(error("(1,2"), NotANumber("(1".into()));
    assert_eq!(error("+1,2"), NotANumber("+1".into()));
    assert_eq!(error("1,-2"), Negative("-2".into()));
    assert_eq!(
        error(&format!("0,{}", "9".repeat(99))),
        TooLarge("9".repeat(32) + "…")
    );
    assert_eq!(
        error("\x1b,1").to_string(),
        r#""\u{1b}" is not a whole number"#
    );
}

#[test]
fn a_signed_pair_is_a_cell_unless_it_is_negative() {
    let (mut game, steps) = (Game::new(3).unwrap(), [(1isize, 2isize), (-1, 0)]);
    assert_eq!(game.play(steps[0]), Ok(None));
    assert_eq!(Coord::try_from(&steps[0]).ok(), game.history().next());
    assert!(!game.is_move_valid(steps[1]));
    assert_eq!(
        Coord::try_from(steps[1]).unwrap_err().to_string(),
        "-1,0 is not a cell: rows and columns count from 0"
    );
}

#[test]
fn values_print_within_a_width() {
    let text = format!(
        "{:>5}|{:2}|{:7}|",
        Coord::from((1, 2)),
        Player::O,
        Outcome::Draw
    );
    assert_eq!(text, "  1,2|O |draw   |");
    let text = format!("{:>8}|{:5}|", Rules::square(3).unwrap(), Level::Hard);
    assert_eq!(text, "     3x3|hard |");
}

#[test]
fn players_and_levels_read_back() {
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        assert_eq!(level.to_string().parse(), Ok(level));
        assert_eq!(format!(" {level:?}\n").parse(), Ok(level));
    }
    assert_eq!(["x", " O "].map(str::parse), [Ok(Player::X), Ok(Player::O)]);
    let (player, level) = ("0".parse::<Player>(), "best".parse::<Level>());
    assert_eq!(
        player.unwrap_err().to_string(),
        r#"expected X or O, but found "0""#
    );
    assert!(
        level
            .unwrap_err()
            .to_string()
            .contains("easy, medium or hard")
    );
}

#[test]
fn a_budget_shows_its_limit() {
    let text = format!("{:?} {:?}", Budget::nodes(5), Budget::unlimited());
    assert_eq!(text, "Budget(5 nodes) Budget(unlimited)");
}

#[test]
fn rules_out_of_range_give_the_value_and_the_limit() {
    for side in [0, 4097, usize::MAX] {
        let error = RulesError::Side { side, max: 4096 };
        assert_eq!(Rules::new(side, 3, 3), Err(error));
        assert_eq!(Rules::new(3, side, 3), Err(error));
        assert_eq!(Board::new(side), Err(error));
        assert_eq!(Game::new(side), Err(error));
    }
    for win_length in [0, 8, usize::MAX] {
        let error = RulesError::WinLength { win_length, max: 7 };
        assert_eq!(Rules::new(2, 7, win_length), Err(error));
    }
    assert_eq!(
        Rules::new(1, 4096, 4096).unwrap().to_string(),
        "1x4096 k=4096"
    );
}

#[test]
fn coords_and_indices_are_in_row_order() {
    let rules = Rules::new(2, 3, 2).unwrap();
    let mut coords = rules.coords();
    for (index, at) in [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2usize)]
        .into_iter()
        .enumerate()
    {
        assert_eq!(coords.len(), 6 - index);
        assert_eq!(coords.next(), Some(at.into()));
        assert_eq!(rules.coord_at(index), Some(at.into()));
        assert_eq!(rules.index_of(at), Some(index));
    }
    assert_eq!(
        (coords.next(), coords.next(), coords.len()),
        (None, None, 0)
    );
    assert_eq!(rules.coord_at(6), None);
    assert_eq!(rules.index_of((usize::MAX, usize::MAX)), None);
    assert_eq!(rules.index_of((-1, 0)), None);
}
