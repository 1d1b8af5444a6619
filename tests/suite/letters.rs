//! Moves such as `h8`.

use xtreme_tictactoe::{Coord, Game, ParseCoordError, Rules};

use crate::support::game;

fn refusal(text: &str) -> String {
    text.parse::<Game>().expect_err(text).to_string()
}

#[test]
fn a_is_the_left_column_and_row_1_is_at_the_bottom() {
    let rules: Rules = "12x26 k=5".parse().unwrap();
    for (name, at) in [("a1", (11, 0)), ("i12", (0, 8)), ("z3", (9, 25usize))] {
        assert_eq!(rules.lettered(at).unwrap().to_string(), name);
        let typed = format!(" {}\r\n", name.to_uppercase());
        assert_eq!(rules.parse_move(&typed), Ok(Coord::from(at)));
    }
    assert_eq!(format!("{:>4}", rules.lettered((0, 0)).unwrap()), " a12");
    assert!(rules.lettered((12, 0)).is_none() && rules.lettered((0, -1)).is_none());
}

#[test]
fn a_name_that_is_no_cell_says_why() {
    use ParseCoordError::*;
    let rules: Rules = "15 k=5".parse().unwrap();
    for name in ["a0", "a16", "p1", "a99999999999999999999999"] {
        assert_eq!(rules.parse_move(name), Err(NoSuchCell(name.into())));
    }
    for text in ["", "h", "8h", "hh8", "h8i9", "h-1", "é1", "1,x"] {
        assert_eq!(rules.parse_move(text), text.parse::<Coord>(), "{text}");
    }
    let wide: Rules = "5x27 k=5".parse().unwrap();
    assert_eq!(wide.parse_move("a1"), Err(TooWideForLetters("a1".into())));
    assert!(wide.lettered((0, 0)).is_none());
}

/// Some begin as an option, a size or a row does.
#[test]
fn any_cell_can_be_the_first_move_after_any_kind_of_start() {
    let row = ".".repeat(26);
    let spaced = Vec::from_iter(('a'..='z').map(String::from)).join(" ");
    let labelled = (1..=12)
        .rev()
        .map(|n| format!("\n{n:2}{}", " .".repeat(26)));
    let starts = [
        "12x26 k=5".into(),
        "12x26 exact k=5 first=O".into(),
        "26x26 k=26".into(),
        [row.as_str(); 12].join("/") + " k=5",
        [row.as_str(); 26].join("/"),
        [row.as_str(); 26].join("\n"),
        vec![" .".repeat(26); 26].join("\n"),
        format!("   {spaced}{}\nk=5", String::from_iter(labelled)),
        "26x26".into(),
    ];
    for start in starts {
        let rules = game(&start).rules();
        for at in rules.coords().filter(|at| at.row % 5 == 1) {
            let name = rules.lettered(at).unwrap().to_string();
            if name.len() == 2 && name.starts_with('k') && !start.contains("k=") {
                assert!(refusal(&format!("{start} {name}")).contains("such as k=3"));
                continue;
            }
            for gap in [" ", "\n"] {
                let read = game(&format!("{start}{gap}{name}"));
                assert!(read.rules() == rules && read.history().eq([at]), "{name}");
            }
        }
    }
}

#[test]
fn a_record_may_run_them_together_or_list_them() {
    for moves in [
        "h8i9j10",
        "H8 I9\nj10",
        "h8, i9,j10",
        "h8 6,8 j10",
        "[h8, i9, j10]",
        "[\"h8\", 'i9', \"j10\"]",
        "h8i9 # a comment\nJ10",
    ] {
        let read = game(&format!("15x15 k=5 {moves}"));
        assert_eq!(read, game("15 k=5 7,7 6,8 5,9"), "{moves}");
    }
    for text in [
        "3 b2\na1",
        "3\nb2a1",
        "...\n...\n...\nb2a1",
        "123\n456\n789\nb2 a1",
    ] {
        assert_eq!(game(text), game("3 1,1 2,0"), "{text}");
    }
    assert_eq!(game("[[' ', ' '], [' ', ' ']] a1"), game("2 1,0"));
    assert_eq!(game("12 a1\nb2"), game("12 11,0 10,1"));
}

#[test]
fn numbered_cells_are_not_taken_for_moves() {
    for picture in ["123\nX56\n7O9", "0 123\n1 X56\n2 7O9", "a123\nbX56\nc7O9"] {
        assert_eq!(game(picture), game(".../X../.O."), "{picture}");
    }
    assert_eq!(game(" 123\na123\nb456\nc789"), game("3"));
    assert_eq!(game("123\nX56\n7O9\nc3"), game(".../X../.O. 0,2"));
}

#[test]
fn a_bad_record_names_the_move_and_the_cause() {
    for (text, cause) in [
        ("15 k=5 h8h8", "column 10: move 2 is illegal"),
        (
            "15 k=5 h8i16",
            "move 2 cannot be read: i16 is off the board",
        ),
        ("15 k=5 h8i", "move 1 cannot be read"),
        ("30 k=5 h8", "at most 26 columns"),
        ("15x15 k5 h8", "a win length such as k=3"),
    ] {
        assert!(refusal(text).contains(cause), "{}", refusal(text));
    }
    for moves in [
        "h8", "h8i9j10", "h8\ni9", "k11", "f3", "e5 h8", "t4", "o1", "x2", "x2\nh8",
    ] {
        assert!(refusal(moves).contains("add a size"), "{}", refusal(moves));
    }
}

#[test]
fn they_are_refused_after_a_picture_that_is_labelled_otherwise() {
    for picture in [
        "  a b\n2 X .\n1 . .",
        "2 X . 2\n1 . . 1",
        "A B\nX .\n. .\nA B",
    ] {
        assert_eq!(game(&format!("{picture}\nb1")), game("X./.. 1,1"));
    }
    let go = format!("a b c d e f g h j\n{}", ". . . . . . . . .\n".repeat(9));
    for picture in [
        "  a b\n1 X .\n2 . .",
        "  a b\n1 X .\n0 . .",
        "  b a\n2 X .\n1 . .",
        "  1 2\na X .\nb . .",
        "  0 1\n0 X .\n1 . .",
        "2 X . 1\n1 . . 2",
        "a b\nX .\n. .\nb a",
        &go,
    ] {
        assert!(
            refusal(&format!("{picture}\nb1")).contains("labels"),
            "{picture}"
        );
        assert_eq!(game(&format!("{picture}\n1,1")).history().len(), 1);
    }
}
