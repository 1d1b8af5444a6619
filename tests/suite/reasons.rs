//! What a move overlooked, against minimax.

use std::{collections::HashMap, mem::discriminant};

use fastrand::Rng;
use proptest::prelude::*;
use xtreme_tictactoe::{Bot, Budget, Coord, Engine, Game, Judgement, Level, Reason, Verdict};

use crate::support::{arbitrary, cases, game, minimax::Minimax, positions::*};

/// Minimax's scores for winning or losing in one move or two.
const WIN_IN_1: i8 = i8::MAX;
const LOSS_IN_1: i8 = 1 - i8::MAX;
const WIN_IN_2: i8 = i8::MAX - 2;
const LOSS_IN_2: i8 = 3 - i8::MAX;

fn judge(game: &Game, at: impl TryInto<Coord>, nodes: u64) -> Judgement {
    let bot = Bot::new(Level::Hard, 1).with_budget(Budget::nodes(nodes));
    Engine::new(bot).judge(game, at).unwrap()
}

/// Every reason of the first kind that applies, in row order.
fn true_reasons(minimax: &mut Minimax, game: &mut Game, at: Coord) -> Vec<Reason> {
    let mut scores =
        |game: &mut Game| Vec::from_iter(game.move_list().map(|at| (at, minimax.score(game, at))));
    let moves = scores(game);
    game.play(at).unwrap();
    let replies = scores(game);
    game.undo();
    let (played, best) = (minimax.score(game, at), minimax.best_score(game));

    let (reason, cells, least): (fn(Coord) -> Reason, _, _) = match (best, played) {
        _ if played == best => return Vec::new(),
        (WIN_IN_1, _) => (Reason::MissedWin, moves, WIN_IN_1),
        (_, LOSS_IN_1) => (Reason::MissedBlock, replies, WIN_IN_1),
        (WIN_IN_2, _) => (Reason::MissedFork, moves, WIN_IN_2),
        (_, LOSS_IN_2) => (Reason::AllowedFork, replies, WIN_IN_2),
        (1.., ..=0) => (Reason::MissedForcedWin, moves, 1),
        (0, ..0) => (Reason::AllowedForcedWin, replies, 1),
        _ => return Vec::new(),
    };
    let cells = cells.into_iter().filter(|&(_, score)| score >= least);
    cells.map(|(at, _)| reason(at)).collect()
}

fn needs_a_search(reason: &Reason) -> bool {
    matches!(
        reason,
        Reason::MissedForcedWin(_) | Reason::AllowedForcedWin(_)
    )
}

/// Checks every move, with enough nodes and with none. Returns the reasons.
fn check(minimax: &mut Minimax, game: &mut Game) -> Vec<Reason> {
    let mut reasons = Vec::new();
    for at in game.move_list() {
        let expected = true_reasons(minimax, game, at);
        let judgement = judge(game, at, 1_000_000);
        match judgement.reason() {
            Some(reason) => assert!(expected.contains(&reason), "{reason:?}: {at} in {game:?}"),
            None => assert_eq!(expected, [], "{at} in {game:?}"),
        }
        minimax.check(game, judgement.best());
        minimax.check(game, judgement.played());
        reasons.extend(judgement.reason());

        let hasty = judge(game, at, 0);
        let plain = expected.first().copied().filter(|it| !needs_a_search(it));
        assert_eq!(
            hasty.reason().filter(|it| !needs_a_search(it)),
            plain,
            "{at} in {game:?}"
        );
        assert!(hasty.verdict() != Verdict::Blunder || hasty.reason().is_some());
        if plain.is_some() {
            let better = hasty.best().best_move();
            let overlooked = true_reasons(minimax, game, better);
            assert!(
                overlooked.iter().all(needs_a_search),
                "{better} in {game:?}"
            );
        }
    }
    reasons
}

#[test]
fn all_six_are_those_of_minimax_under_both_rules() {
    for exact in ["", "exact"] {
        let (mut rng, mut counts) = (Rng::with_seed(1), HashMap::new());
        for (rules, moves) in [
            ("3x3", 0..8),
            ("3x4 k=3", 1..8),
            ("2x7 k=3", 3..9),
            ("1x9 k=2", 0..5),
            ("4 k=3", 5..9),
            ("4", 6..12),
            ("5 k=4", 15..19),
            ("6 k=4", 26..29),
        ] {
            let (rules, mut minimax) = (format!("{rules} {exact}"), Minimax::default());
            for _ in 0..cases(60) {
                let mut game = random_game(&rules, rng.usize(moves.clone()), &mut rng);
                for reason in check(&mut minimax, &mut game) {
                    *counts.entry(discriminant(&reason)).or_insert(0) += 1;
                }
            }
        }
        assert!(
            counts.len() == 6 && counts.values().all(|&n| n >= 5),
            "{counts:?}"
        );
    }
}

#[test]
fn they_hold_on_5x5_and_10x10() {
    let (mut rng, mut reasons) = (Rng::with_seed(1), Vec::new());
    for side in [5, 10] {
        for _ in 0..cases(100) {
            let mut game = nearly_full(crossing_lines(side, &mut rng), &mut rng);
            reasons.extend(check(&mut Minimax::default(), &mut game));
        }
    }
    assert!(reasons.iter().any(|it| matches!(it, Reason::MissedFork(_))));
    assert!(
        reasons
            .iter()
            .any(|it| matches!(it, Reason::AllowedFork(_)))
    );
}

/// A set-up with few enough empty cells for minimax, which keeps the lines that are nearly done.
fn nearly_full(game: Game, rng: &mut Rng) -> Game {
    const EMPTY_CELLS: usize = 8;
    let (mut board, mover) = (game.board().clone(), game.turn().unwrap());
    let lines = [mover, mover.opponent()].map(|player| board.open_lines(player, 2));
    let lines = Vec::from_iter(lines.into_iter().flatten());
    let mut cells = Vec::from_iter(game.legal_moves());
    rng.shuffle(&mut cells);
    cells.sort_by_key(|&at| !lines.iter().any(|line| line.contains(at)));
    for &at in cells.iter().skip(EMPTY_CELLS) {
        let wins = board.winning_moves(mover).any(|win| win == at);
        let player = if wins || rng.bool() {
            mover.opponent()
        } else {
            mover
        };
        board.make_move(at, player).unwrap();
        if board.has_player_won(player) {
            board.remove(at);
        }
    }
    Game::from_setup(board, mover).unwrap()
}

proptest! {
    #![proptest_config(arbitrary::seeded(3000))]

    #[test]
    fn they_hold_in_any_small_set_up(mut game in arbitrary::small_set_up()) {
        check(&mut Minimax::default(), &mut game);
    }
}

#[test]
fn an_ignored_open_three_has_its_reason_on_any_board_with_any_budget() {
    for (size, nodes) in [(15, 0), (15, 20_000), (4096, 0)] {
        let game = game(&format!("{size} k=5 7,6 6,6 7,7 8,8 7,8"));
        let judgement = judge(&game, (14, 14), nodes);
        assert_eq!(judgement.reason(), Some(Reason::AllowedFork((7, 5).into())));
        assert_eq!(judgement.played().moves_to_win(), Some(2));
        assert_eq!(
            judge(&game, (7, 9), nodes)
                .reason()
                .filter(|it| !needs_a_search(it)),
            None
        );
    }
}

#[test]
fn a_good_move_in_a_lost_game_may_still_have_overlooked_a_threat() {
    let judgement = judge(&game("3 1,1 0,1 0,0"), (1, 0), 1000);
    assert_eq!(judgement.verdict(), Verdict::Good);
    assert_eq!(judgement.reason(), Some(Reason::MissedBlock((2, 2).into())));
}

#[test]
fn each_sentence_names_its_cell_once() {
    let at = Coord { row: 12, col: 3 };
    for reason in [
        Reason::MissedWin(at),
        Reason::MissedBlock(at),
        Reason::MissedFork(at),
        Reason::AllowedFork(at),
        Reason::MissedForcedWin(at),
        Reason::AllowedForcedWin(at),
    ] {
        assert_eq!(
            (reason.cell(), reason.to_string().matches("12,3").count()),
            (at, 1)
        );
    }
}
