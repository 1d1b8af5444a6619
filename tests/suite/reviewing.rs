//! The review of a whole game.

use std::ops::ControlFlow::{Break, Continue};

use fastrand::Rng;
use proptest::prelude::*;
use xtreme_tictactoe::{
    Advice, Bot, Budget, Engine, Game, Judgement, Level, Outcome, Player, Reason, Review, Solver,
    Verdict,
};

use crate::{
    judging::assert_true,
    support::{
        arbitrary, cases, game,
        minimax::Minimax,
        positions::{played_by, random_game, small_games},
    },
};

fn review(game: &Game, nodes: u64) -> Review {
    let review =
        Engine::new(Bot::new(Level::Hard, 1).with_budget(Budget::nodes(nodes))).review(game);
    assert_agreement(game, &review);
    review
}

fn review_by_default(position: &str) -> Review {
    let (game, mut engine) = (game(position), Engine::new(Bot::new(Level::Hard, 1)));
    let review = engine.review(&game);
    assert_agreement(&game, &review);
    review
}

/// There is a judgement for each move, and each starts from what the one before it led to.
#[track_caller]
fn assert_agreement(game: &Game, review: &Review) {
    let judgements = review.judgements();
    assert!(review.is_complete());
    assert!(
        game.history()
            .eq(judgements.iter().map(|it| it.played().best_move()))
    );
    for pair in judgements.windows(2) {
        let (played, reply) = (pair[0].played(), pair[1].best());
        let expected = (reply.outcome(), -reply.score());
        assert_eq!(
            (played.outcome(), played.score()),
            expected,
            "{pair:?} in {game:?}"
        );
    }
}

/// The position before each move.
fn positions(game: &Game) -> Vec<Game> {
    let mut game = game.clone();
    let mut positions = Vec::from_iter(std::iter::from_fn(|| game.undo().map(|_| game.clone())));
    positions.reverse();
    positions
}

fn check_against_minimax(mut game: Game, nodes: u64, rng: &mut Rng) {
    while let Some(at) = rng.choice(game.move_list()) {
        game.play(at).unwrap();
    }
    let (review, mut minimax, mut last_change) = (review(&game, nodes), Minimax::default(), None);
    for (index, mut before) in positions(&game).into_iter().enumerate() {
        let judgement = &review.judgements()[index];
        let played = minimax.score(&mut before, judgement.played().best_move());
        let is_worse = played.signum() < minimax.best_score(&mut before).signum();
        let expected = if is_worse {
            Verdict::Blunder
        } else {
            Verdict::Good
        };
        assert_eq!(judgement.verdict(), expected, "move {index} of {game:?}");
        minimax.check(&before, judgement.best());
        minimax.check(&before, judgement.played());
        last_change = is_worse.then_some(index).or(last_change);
    }
    assert_eq!(review.deciding_move(), last_change, "{game:?}");
}

#[test]
fn on_small_boards_it_is_that_of_minimax() {
    let mut rng = Rng::with_seed(1);
    for start in small_games(cases(100), &mut rng.fork()) {
        let start = Game::from_setup(start.board().clone(), start.turn().unwrap()).unwrap();
        check_against_minimax(start, 100_000, &mut rng);
    }
}

proptest! {
    #![proptest_config(arbitrary::seeded(1000))]

    #[test]
    fn in_any_small_set_up_it_is_that_of_minimax_with_any_budget(
        game in arbitrary::small_set_up(),
        nodes in prop_oneof![Just(0), 0..5000u64],
        seed: u64,
    ) {
        check_against_minimax(game, nodes, &mut Rng::with_seed(seed));
    }
}

/// These boards are too large for the least budget, so many of the verdicts rest on estimates.
#[test]
fn with_no_budget_it_claims_nothing_that_the_solver_denies() {
    let (mut unproved, mut blunders) = (0, 0);
    for (rules, seed) in ["5", "10", "5 k=4", "5x6 k=4", "7 k=4", "7 k=5"]
        .iter()
        .cycle()
        .zip(0..cases(120))
    {
        let game = played_by([20, 40], game(rules), seed as u64);
        let review = review(&game, 0);
        for (before, judgement) in positions(&game).iter().zip(review.judgements()) {
            assert_true(before, judgement);
            unproved += usize::from(!judgement.is_proved());
            blunders += usize::from(judgement.verdict() == Verdict::Blunder);
        }
    }
    assert!(unproved > 0 && blunders > 0, "{unproved} {blunders}");
}

#[test]
fn at_gomoku_it_sees_each_losing_move_and_offers_none_as_better() {
    const NODES: u64 = 4000;
    let (mut losing, mut offered) = (0, 0);
    for seed in 0..cases(60) as u64 {
        let game = played_by([40, 50], game("15 k=5"), seed);
        for (before, judgement) in positions(&game)
            .iter()
            .zip(review(&game, NODES).judgements())
        {
            let loss = before.turn().map(|mover| Outcome::Win(!mover));
            let loses = |advice: &Advice| {
                let mut after = before.clone();
                after.play(advice.best_move()).unwrap();
                let solution = Solver::new().solve(&after, Budget::nodes(NODES / 2));
                solution.is_ok_and(|it| Some(it.outcome()) == loss)
            };
            if loses(judgement.played()) {
                assert_eq!(judgement.played().outcome(), loss, "{before:?}");
                losing += 1;
            }
            if judgement.verdict() != Verdict::Good && judgement.best().score() > -600 {
                assert!(!loses(judgement.best()), "{judgement:?} in {before:?}");
                offered += 1;
            }
        }
    }
    assert!(losing > 20 && offered > 20, "{losing} {offered}");
}

#[test]
fn it_finds_the_move_that_lost_a_game_of_gomoku() {
    let review = review_by_default("15 k=5 7,7 6,6 6,7 5,7 0,0 7,5 0,14 8,4 14,0 9,3");
    let judgement = &review.judgements()[4];
    assert_eq!(
        (review.deciding_move(), judgement.verdict()),
        (Some(4), Verdict::Blunder)
    );
    assert_eq!(judgement.played().outcome(), Some(Outcome::Win(Player::O)));
    assert!(matches!(
        judgement.reason(),
        Some(Reason::AllowedForcedWin(_))
    ));
}

#[test]
fn a_move_in_a_game_that_was_lost_or_stays_won_is_good() {
    for position in [
        "15 k=5 8,6 7,6 9,7 7,4 7,5 10,8",
        "15 k=5 7,8 7,7 6,8 9,8 5,8",
    ] {
        let review = review_by_default(position);
        let last = review.judgements().last().unwrap();
        assert_eq!(last.verdict(), Verdict::Good);
        assert_eq!(review.deciding_move(), Some(3));
    }
}

/// The least time is too short even to set up a search of this board.
#[cfg(feature = "std")]
#[test]
fn with_no_time_the_judgements_still_agree_about_a_fork() {
    let game = game("999 k=5 30,1 31,1 28,3 33,3 29,2 33,2 27,4 33,4 31,0");
    let bot = Bot::new(Level::Hard, 1).with_budget(Budget::time(std::time::Duration::ZERO));
    let review = Engine::new(bot).review(&game);
    let [allowed, made] = [5, 6].map(|index| &review.judgements()[index]);
    assert_eq!(allowed.reason(), Some(Reason::AllowedFork((27, 4).into())));
    assert_eq!(made.best().moves_to_win(), Some(2));
}

#[test]
fn a_game_with_no_moves_or_no_errors_has_no_deciding_move() {
    let drawn = ["3", "5", "10"].map(|rules| played_by([100, 100], game(rules), 1));
    for game in drawn.iter().chain(&[game("15 k=5"), game("XXX/OO./...")]) {
        let review = review(game, 10_000);
        let is_right = |it: &Judgement| it.is_proved() && it.verdict() == Verdict::Good;
        assert!(review.judgements().iter().all(is_right) && review.deciding_move().is_none());
    }
}

/// Random play has more errors than there is budget to check.
#[test]
fn it_keeps_to_its_budget_and_watching_changes_nothing() {
    const NODES: u64 = 3000;
    let (game, mut shown) = (
        random_game("15 k=5", 40, &mut Rng::with_seed(1)),
        Vec::new(),
    );
    let bot = Bot::new(Level::Hard, 1).with_budget(Budget::nodes(NODES));
    let watched = Engine::new(bot).review_with(&game, |progress| {
        shown.push((progress.nodes(), progress.move_index().unwrap()));
        Continue(())
    });
    assert_eq!(watched, review(&game, NODES));
    assert!(shown.is_sorted_by_key(|&(nodes, _)| nodes));
    let (nodes, _) = shown[shown.len() - 1];
    assert!((70 * NODES..=82 * NODES).contains(&nodes), "{nodes}");

    let mut indices = Vec::from_iter(shown.iter().map(|&(_, index)| index));
    indices.dedup();
    assert!(indices.len() > game.move_count());
    assert!((0..game.move_count()).eq(indices.into_iter().take(game.move_count())));
}

#[test]
fn a_stopped_review_has_the_moves_before_the_furthest_that_it_reached() {
    let game = game("15 k=5 7,7 6,6 6,7 5,7 0,0 7,5 0,14 8,4 14,0 9,3");
    let bot = Bot::new(Level::Hard, 1).with_budget(Budget::nodes(0));
    for last in (0..).map(|n| n * n) {
        let (mut calls, mut furthest) = (0..=last, 0);
        let review = Engine::new(bot.clone()).review_with(&game, |progress| {
            furthest = furthest.max(progress.move_index().unwrap());
            match calls.next().expect("no call after a stop") == last {
                true => Break(()),
                false => Continue(()),
            }
        });
        if !calls.is_empty() {
            assert!(review.is_complete() && last > 100);
            break;
        }
        let moves = review.judgements().iter().map(|it| it.played().best_move());
        assert!(!review.is_complete() && moves.eq(game.history().take(furthest)));
    }
}
