//! The `serde` feature.

use std::ops::ControlFlow;

use proptest::prelude::*;
use serde_json::{Value, from_str, from_value, json, to_string};
use xtreme_tictactoe::*;

use crate::support::{arbitrary, game};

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

type Lessons = (
    Review,
    Judgement,
    Advice,
    Vec<Verdict>,
    Vec<Reason>,
    Vec<Purpose>,
);

const LESSONS: &str = include_str!("../records/values-5.json");

/// The engine may come to other advice in a later version, so the values are not made again.
#[test]
fn stored_reviews_still_read_and_are_written_the_same() {
    let values: Lessons = from_str(LESSONS).unwrap();
    assert_eq!(to_string(&values).unwrap(), LESSONS.trim_end());
    let (review, judgement, advice, verdicts, reasons, purposes) = values;

    let moves = review.judgements().iter().map(|it| it.played().best_move());
    assert!(moves.eq(game("3 0,0 1,1 2,2 0,2 2,0 1,0 2,1").history()));
    assert_eq!(
        (review.is_complete(), review.deciding_move()),
        (true, Some(3))
    );
    let blunder = &review.judgements()[3];
    assert_eq!(blunder.verdict(), Verdict::Blunder);
    assert_eq!(blunder.reason(), Some(Reason::AllowedFork((2, 0).into())));
    assert_eq!(blunder.played().moves_to_win(), Some(2));
    assert_eq!(blunder.best().outcome(), Some(Outcome::Draw));

    assert_eq!(
        (judgement.verdict(), judgement.is_proved()),
        (Verdict::Mistake, false)
    );
    assert_eq!(
        (advice.line(), advice.score()),
        (&[Coord { row: 0, col: 2 }][..], 30_000)
    );
    assert_eq!(
        verdicts,
        [Verdict::Good, Verdict::Mistake, Verdict::Blunder]
    );
    assert_eq!(
        (reasons.len(), reasons[5]),
        (6, Reason::AllowedForcedWin((1, 2).into()))
    );
    assert_eq!(
        (purposes.len(), purposes[7]),
        (10, Purpose::Build { marks: 3 })
    );
}

#[test]
fn an_edited_review_is_refused_if_its_parts_disagree() {
    let cell = |row, col| json!({"row": row, "col": col});
    for (path, value, cause) in [
        ("3/best/line", json!([]), "at least one move"),
        ("3/played/line/2", cell(0, 2), "a cell twice"),
        ("3/best/line/0", cell(0, 4096), "largest board"),
        ("3/best/score", json!(1), "agree with its outcome"),
        ("3/played/score", json!(-9), "agree with its outcome"),
        ("3/played/score", json!(i32::MIN), "in range"),
        ("3/played/moves_to_win", json!(3), "moves_to_win"),
        ("3/played/score", json!(30_000), "moves_to_win"),
        ("3/verdict", json!("Good"), "a verdict must"),
        ("3/verdict", json!("Mistake"), "a verdict must"),
        ("3/verdict", json!("Brilliant"), "unknown variant"),
        ("2/verdict", json!("Blunder"), "a verdict must"),
        ("3/reason", json!(null), "a blunder must have one"),
        ("3/reason/AllowedFork", cell(2, 1), "a reason must"),
        (
            "2/reason",
            json!({"MissedWin": cell(2, 2)}),
            "a reason must",
        ),
        ("4/best/outcome/Win", json!("O"), "the same player"),
        ("2/played/line/0", cell(0, 0), "play a cell twice"),
    ] {
        let mut review = from_str::<Value>(LESSONS).unwrap()[0].take();
        *review.pointer_mut(&format!("/judgements/{path}")).unwrap() = value;
        let error = from_value::<Review>(review).unwrap_err().to_string();
        assert!(error.contains(cause), "{path}: {error}");
    }

    let mut lessons = from_str::<Value>(LESSONS).unwrap();
    lessons[0]["judgements"].as_array_mut().unwrap().remove(3);
    let error = from_value::<Review>(lessons[0].take()).unwrap_err();
    assert!(error.to_string().contains("the next one starts from"));
    lessons[1]["played"]["score"] = json!(9000);
    let error = from_value::<Judgement>(lessons[1].take()).unwrap_err();
    assert!(error.to_string().contains("more than the best"));
}

proptest! {
    #![proptest_config(arbitrary::seeded(200))]

    #[test]
    fn whatever_the_engine_says_reads_back(
        game in arbitrary::small_game(),
        strength in 0..=120u8,
        calls in prop_oneof![0..30usize, 0..1000usize],
    ) {
        let mut engine = Engine::new(Bot::at_strength(strength, 1).with_budget(Budget::nodes(500)));
        let mut left = 0..calls;
        let review = engine.review_with(&game, |_| match left.next() {
            Some(_) => ControlFlow::Continue(()),
            None => ControlFlow::Break(()),
        });
        let judgement = game.legal_moves().next().and_then(|at| engine.judge(&game, at));
        let values = (review, judgement, engine.advise(&game), engine.top_moves(&game, 4));
        prop_assert_eq!(&values, &from_str(&to_string(&values).unwrap()).unwrap());
    }
}
