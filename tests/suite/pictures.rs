//! Boards as people paste them.

use proptest::{collection::vec, prelude::*, sample::Index};
use xtreme_tictactoe::{Board, Game, ParseErrorKind, Player, Rules};

use crate::{
    notation::parses_consistently,
    support::{arbitrary, game},
};

#[test]
fn pasted_boards_have_their_right_values() {
    for case in include_str!("../data/pasted-boards.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(case).unwrap();
        let read = case["text"].as_str().unwrap().parse::<Game>();
        assert_eq!(read.ok(), case["means"].as_str().map(game), "{case}");
    }
}

#[test]
fn other_drawings_read() {
    for (text, means) in [
        (
            "X | O | X\n---------\nO | X |\n---------\n  | O |",
            "XOX/OX./.O.",
        ),
        ("   | X |\n   |   |\n   | O |", ".X./.../.O."),
        ("X|-|-\n-|-|-\n-|O|-", "X../.../.O."),
        ("X|O| \n-|-|-\n | | \n-|-|-\n | |X", "XO./.../..X"),
        ("_X_|_O_|___\n___|___|___\n   |   | X", "XO./.../..X"),
        (
            "   |   |\n X | O |\n___|___|___\n   |   |\n   |   |\n___|___|___\n   |   |\n   |   | X\n   |   |",
            "XO./.../..X",
        ),
        (
            "| X | O |   |\n|---|:-:|---|\n|   |   |   |\n|   |   | X |",
            "XO./.../..X",
        ),
        ("|   |   |\n|---|---|\n| X |   |\n|   | O |", "X./.O"),
        (
            "┌───┬───┐\n│ X │   │\n├───┼───┤\n│   │ O │\n└───┴───┘",
            "X./.O",
        ),
        ("  1 2\n1 x .\n2 . o", "X./.O"),
        ("0 X . # top\n1 . O", "X./.O"),
        ("X O\nO X", "XO/OX"),
        ("X O\n   \nO X", "X.O/.../O.X"),
        ("O\n X\n  X", "O../.X./..X"),
        ("X\u{a0}\n\u{a0}O", "X./.O"),
        (
            "# Mine\n```text\n   \nX  \n   \n```\nk=2 first=X\n1;1",
            ".../X../... k=2 1,1",
        ),
        (
            "O . .\n. . .\n. . . first=O (1, 1)",
            "O../.../... first=O 1,1",
        ),
        ("X  \n   \n  O k=2", "X../.../..O k=2"),
        ("```\n3x3 1,1\n```", "3x3 1,1"),
    ] {
        match (text.parse::<Game>(), means.parse::<Game>()) {
            (read, Ok(meant)) => assert_eq!(read, Ok(meant), "{text:?}"),
            (_, Err(_)) => assert_eq!(text.parse(), Ok(means.parse::<Board>().unwrap())),
        }
    }
}

#[test]
fn plain_rows_keep_their_meaning() {
    for (text, means) in [
        ("X--\n---\n-O-", "X../.../.O."),
        ("XO..X.... k=3", "XO..X.... k=3"),
        ("X.  \n..  \n    \n    ", "X./.."),
        ("\n    XO\n    OX\n    ", "XO/OX"),
        ("XO\n   OX", "XO/OX"),
        ("XOX\nXOO\nOXX\n   ", "XOX/XOO/OXX"),
        ("OX\n\nXO\n  ", "OX/XO"),
        ("XO \nOX \nk=2", "XO/OX"),
        ("  X\n", "X"),
        ("X # one\nO # two\nk=2", "X/O k=2"),
        ("1 x 5 k=3", "..... k=3"),
    ] {
        assert_eq!(
            text.parse(),
            Ok(means.parse::<Board>().unwrap()),
            "{text:?}"
        );
    }
}

#[test]
fn two_readings_are_both_named() {
    for (text, boards) in [
        ("X O\nO X\nX O\nk=3", ["X.O/O.X/X.O", "XO/OX/XO"]),
        ("X  \nO  \nX  \nk=2", ["X../O../X..", "X/O/X"]),
        (
            "   |   |\n X |   |\n   |   |\nk=3",
            [".../X../...", "1x3 board X.."],
        ),
        ("  | X |\n  | O |\nk=2", ["X/O", ".X./.O."]),
        ("X|O|X\n-|-|-\nO|X|O\nk=3", ["XOX/.../OXO", "XOX/OXO"]),
        ("X   \n    \n    ", ["1x1 board X", "X.../..../...."]),
        ("O    \n X   \n  X  ", ["O/X/X", "O..../.X.../..X.."]),
        ("O   \n X \n  X\nk=3", ["O/X/X", "O.../.X../..X."]),
        ("   \nX\n   ", ["1x1 board X", ".../X../..."]),
    ] {
        let error = text.parse::<Board>().expect_err(text);
        assert!(
            matches!(error.kind(), ParseErrorKind::Ambiguous { .. }),
            "{text:?}: {error}"
        );
        assert!(
            boards.iter().all(|board| error.to_string().contains(board)),
            "{error}"
        );
    }
}

#[test]
fn a_fault_in_a_picture_has_its_true_cause() {
    for (text, place, cause) in [
        (
            " X | O\n---+---+---\n   | X |  ",
            (3, 4),
            "length 3, but the first has length 2",
        ),
        (" O | ? \n   | X ", (1, 6), "'?' is not a cell"),
        (" O | XO \n   | X ", (1, 6), "one cell at a time"),
        (
            "X|.\n-+-\n.|.\n.|O\n-+-\n.|.",
            (4, 1),
            "one row between each two rules",
        ),
        ("  0 1\n0 X .\n2 . O", (3, 1), "the next row's number"),
        ("  0 1 2\n0 X .\n1 . O", (1, 3), "a number for each column"),
        (
            "X . .\n. O\n. . .",
            (2, 1),
            "length 2, but the first has length 3",
        ),
        ("O . .\n. . .\n. . .\n1,x", (4, 1), "move 1 cannot be read"),
        ("O junk", (1, 3), "move 1 cannot be read"),
        ("3 1,1 1,1 junk", (1, 11), "move 3 cannot be read"),
    ] {
        let error = text.parse::<Game>().expect_err(text);
        assert_eq!((error.line(), error.column()), place, "{text:?}: {error}");
        assert!(error.to_string().contains(cause), "{text:?}: {error}");
    }
}

#[test]
fn a_lone_row_is_told_of_slashes_before_a_win_length() {
    let advice = "XO..X....".parse::<Board>().unwrap_err().to_string();
    assert!(
        advice.find('/').unwrap() < advice.find("k=3").unwrap(),
        "{advice}"
    );
}

#[test]
fn the_largest_grid_reads_back_within_the_limit_on_the_side() {
    let mut board = Board::with_rules(Rules::new(4096, 2, 3).unwrap());
    board.make_move((4095, 1), Player::O).unwrap();
    let text = format!("{board}k=3");
    assert_eq!(text.parse(), Ok(board));
    assert!(Board::parse_with_max_side(&text, 4095).is_err());
}

const STYLES: usize = 8;

/// The marks in one of the ways that people draw them.
fn draw(board: &Board, style: usize) -> String {
    let cols = board.rules().cols();
    let rows = |empty: &str, (left, between, right): (&str, &str, &str)| -> Vec<String> {
        let cells = board
            .cells()
            .map(|(_, mark)| mark.map_or(empty.into(), |by| by.to_string()));
        let row = |cells: &[String]| format!("{left}{}{right}", cells.join(between));
        Vec::from_iter(cells).chunks(cols).map(row).collect()
    };
    let rule = vec!["---"; cols].join("+");
    match style {
        0 => board.to_string(),
        1 => rows(" ", (" ", " | ", " ")).join(&format!("\r\n{rule}\r\n")),
        2 => rows(" ", ("| ", " | ", " |")).join("\n"),
        3 => format!(
            "+{rule}+\n{}\n+{rule}+",
            rows(" ", ("| ", " | ", " |")).join(&format!("\n+{rule}+\n"))
        ),
        4 => rows(".", ("", "|", "")).join("\n"),
        5 => rows(".", ("", " ", " ")).join("\n"),
        6 => {
            let heading = String::from_iter((0..cols).map(|col| format!("{col:3}")));
            let numbered = rows(".", ("  ", "  ", ""))
                .into_iter()
                .zip(0..)
                .map(|(row, n)| format!("\n{n:2}{row}"));
            format!("  {heading}{}", String::from_iter(numbered))
        }
        _ if cols == board.rules().rows() => rows(" ", ("", "", "")).join("\n"),
        _ => rows(".", ("", "", "")).join("\n"),
    }
}

/// A picture with the rules that it does not show, perhaps in a fence.
fn pasted(board: &Board, style: usize, is_fenced: bool) -> String {
    let fence = if is_fenced { "```" } else { "" };
    let rules = board.rules().to_string();
    let (_, unseen) = rules.split_once(' ').unwrap_or_default();
    format!("{fence}\n{}\n{fence}\n{unseen}\n", draw(board, style))
}

proptest! {
    #![proptest_config(arbitrary::seeded(3000))]

    #[test]
    fn a_drawn_board_reads_back((board, _) in arbitrary::board(), style in 0..STYLES, is_fenced: bool) {
        let rules = board.rules();
        prop_assume!(rules.cols() > 1);
        let text = pasted(&board, style, is_fenced);
        match text.parse::<Board>() {
            Ok(read) => prop_assert_eq!(read, board, "{}", text),
            Err(error) => {
                // Only with a win length can a picture be taken for a board of another shape.
                let could_be_another = text.contains("k=") && (rules.rows() == 1 || style == 7);
                let is_ambiguous = matches!(error.kind(), ParseErrorKind::Ambiguous { .. });
                prop_assert!(could_be_another && is_ambiguous, "{}\n{}", text, error);
            }
        }
    }

    #[test]
    fn moves_may_follow_a_picture(game in arbitrary::game(), style in 0..STYLES - 1, is_fenced: bool) {
        prop_assume!(game.rules().cols() > 1 && game.rules().rows() > 1);
        let mut start = game.clone();
        start.reset();
        let moves = String::from_iter(game.history().map(|at| format!("{};{} ", at.row, at.col)));
        prop_assert_eq!((pasted(start.board(), style, is_fenced) + &moves).parse(), Ok(game));
    }

    /// A slip may be refused, but a board that is read must have every mark that was drawn.
    #[test]
    fn a_mutated_picture_loses_no_mark(
        (board, _) in arbitrary::board(),
        style in 0..STYLES,
        edits in vec((any::<Index>(), 0..3usize, "[XO0-2.|+_ \\-\n\té]?"), 1..4),
    ) {
        let mut text: Vec<char> = draw(&board, style).chars().collect();
        for (place, removed, inserted) in edits {
            let start = place.index(text.len() + 1);
            text.splice(start..text.len().min(start + removed), inserted.chars());
        }
        let text = format!("{}\nk=1", String::from_iter(text));
        parses_consistently(&text)?;
        let is_size = text.trim_start().starts_with(|c: char| c.is_ascii_digit()) && text.trim().lines().count() < 3;
        if let Ok(read) = text.parse::<Board>() && !is_size {
            let marks = String::from_iter(read.cells().filter_map(|(_, mark)| Some(mark?.to_string())));
            prop_assert_eq!(marks, String::from_iter(text.matches(['X', 'O'])), "{}", text);
        }
    }
}
