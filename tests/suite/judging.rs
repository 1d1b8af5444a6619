//! A move beside the best one.

use fastrand::Rng;
use proptest::prelude::*;
use xtreme_tictactoe::{
    Bot, Budget, Engine, Game, Judgement, Level, Outcome, Reason, Solver, Verdict,
};

use crate::support::{
    arbitrary, cases, game,
    minimax::{Minimax, outcome},
    positions::*,
};

fn hard(seed: u64, nodes: u64) -> Bot {
    Bot::new(Level::Hard, seed).with_budget(Budget::nodes(nodes))
}

/// The solver agrees with each outcome that the judgement gives, and with a blunder.
#[track_caller]
pub fn assert_true(game: &Game, judgement: &Judgement) {
    let solve = |game: &Game| {
        Solver::new()
            .solve(game, Budget::unlimited())
            .unwrap()
            .outcome()
    };
    let is_blunder = judgement.verdict() == Verdict::Blunder;
    if let Some(outcome) = judgement.best().outcome() {
        assert_eq!(outcome, solve(game), "{judgement:?} in {game:?}");
    }
    for advice in [judgement.best(), judgement.played()] {
        let mut after = game.clone();
        after.play(advice.best_move()).unwrap();
        let is_true = |outcome| outcome == solve(&after);
        assert!(
            advice.outcome().is_none_or(is_true),
            "{judgement:?} in {game:?}"
        );
    }
    let is_worse = |outcome| outcome != solve(game);
    assert!(
        !is_blunder || judgement.played().outcome().is_some_and(is_worse),
        "{game:?}"
    );
}

proptest! {
    #![proptest_config(arbitrary::seeded(2000))]

    #[test]
    fn with_any_budget_the_verdict_in_a_small_set_up_is_that_of_minimax(
        mut game in arbitrary::small_set_up(),
        nodes in prop_oneof![0..4u64, 0..100u64, 0..5000u64],
    ) {
        let mut minimax = Minimax::default();
        for at in game.move_list() {
            let is_worse = minimax.score(&mut game, at).signum() < minimax.best_score(&mut game).signum();
            let expected = if is_worse { Verdict::Blunder } else { Verdict::Good };
            let judgement = Engine::new(hard(1, nodes)).judge(&game, at).unwrap();
            prop_assert_eq!(judgement.verdict(), expected, "{}", at);
        }
    }
}

/// These boards are too large for a small budget, so many of the verdicts rest on estimates.
#[test]
fn a_small_budget_calls_no_false_blunder() {
    let (mut rng, mut half_proved) = (Rng::with_seed(1), 0);
    for rules in ["5x6 k=4", "6 k=4", "7 k=4"].repeat(cases(150)) {
        let game = random_game(rules, rng.usize(..5), &mut rng);
        let (at, nodes) = (
            rng.choice(game.move_list()).unwrap(),
            rng.u64(..2) * rng.u64(..5000),
        );
        let judgement = Engine::new(hard(1, nodes)).judge(&game, at).unwrap();
        assert_true(&game, &judgement);
        let proofs = [judgement.best(), judgement.played()].map(|it| it.outcome().is_some());
        half_proved += usize::from(proofs[0] != proofs[1]);
    }
    assert!(half_proved > 0);
}

#[test]
fn a_move_that_still_wins_is_no_blunder() {
    for (position, at) in [
        ("XX./XO./..O turn=X", (2, 1)),
        ("15 k=5 6,7 6,6 5,8 4,6 5,6 4,7 4,5 5,5", (2, 3)),
        ("15 k=5 7,8 7,7 6,8 9,8", (5, 8)),
    ] {
        let judge = |bot| Engine::new(bot).judge(&game(position), at).unwrap();
        assert_ne!(judge(hard(1, 0)).verdict(), Verdict::Blunder);
        assert_eq!(judge(Bot::new(Level::Hard, 1)).verdict(), Verdict::Good);
    }
}

#[test]
fn a_move_in_a_lost_game_is_no_blunder() {
    let game = game("15 k=5 8,6 7,6 9,7 7,4 7,5");
    let judge = |bot| Engine::new(bot).judge(&game, (10, 8)).unwrap();
    assert_ne!(judge(hard(1, 0)).verdict(), Verdict::Blunder);
    assert_eq!(judge(Bot::new(Level::Hard, 1)).verdict(), Verdict::Good);
}

#[test]
fn a_move_into_a_loss_is_a_blunder_once_the_solver_has_failed_to_beat_the_defence() {
    let game = game("15 k=5 7,7 6,6 6,7 5,7");
    for (nodes, verdict) in [(5_000, Verdict::Mistake), (20_000, Verdict::Blunder)] {
        let judgement = Engine::new(hard(1, nodes)).judge(&game, (0, 0)).unwrap();
        assert_eq!(
            (judgement.verdict(), judgement.best().outcome()),
            (verdict, None)
        );
    }
}

#[test]
fn a_move_that_the_solver_refutes_is_not_offered_as_better() {
    let game = game("15 k=5 8,8 7,9 7,6 8,9 9,9 7,7 9,8");
    let loses = |at| {
        let mut after = game.clone();
        after.play(at).unwrap();
        Solver::new().solve(&after, Budget::nodes(20_000)).is_ok()
    };
    let judgement = Engine::new(hard(1, 2000)).judge(&game, (0, 0)).unwrap();
    assert!(loses(hard(1, 2000).choose_move(&game).unwrap()));
    assert!(!loses(judgement.best().best_move()));
}

#[test]
fn where_the_solver_settles_it_the_verdict_is_that_of_minimax() {
    // A weak engine judges as a strong one does.
    let (mut minimax, mut engine) = (Minimax::default(), Engine::new(Bot::new(Level::Easy, 1)));
    for mut game in small_games(25, &mut Rng::with_seed(1)) {
        let (mover, best) = (game.turn().unwrap(), minimax.best_score(&mut game));
        for at in game.move_list() {
            let judgement = engine.judge(&game, at).unwrap();
            let is_worse = minimax.score(&mut game, at).signum() < best.signum();
            let expected = if is_worse {
                Verdict::Blunder
            } else {
                Verdict::Good
            };
            assert_eq!(judgement.verdict(), expected, "{at} in {game:?}");
            assert!(judgement.is_proved());
            assert_eq!(judgement.best().outcome(), Some(outcome(best, mover)));
            assert_eq!(judgement.played().best_move(), at);
            minimax.check(&game, judgement.best());
            minimax.check(&game, judgement.played());
            if is_worse {
                game.play(at).unwrap();
                let reply = minimax.score(&mut game, judgement.played().line()[1]);
                assert_eq!(reply, minimax.best_score(&mut game), "{game:?}");
                game.undo();
            }
        }
    }
}

#[test]
fn hard_is_seldom_marked_and_a_move_that_ignores_an_open_three_always_is() {
    const NODES: u64 = 1500;
    let (mut rng, mut moves, mut marked, mut planted) = (Rng::with_seed(1), 0, 0, Vec::new());
    let openings = include_str!("../../benches/strength/openings.txt").lines();
    for (opening, seed) in openings.zip(0..cases(20) as u64) {
        let (mut game, mut judge) = (game(opening), Engine::new(hard(100 + seed, NODES)));
        while let Some(at) = hard(seed, NODES).choose_move(&game) {
            moves += 1;
            marked += usize::from(judge.judge(&game, at).unwrap().verdict() != Verdict::Good);
            if let Some(at) = ignoring_an_open_three(&game, &mut rng) {
                let judgement = judge.judge(&game, at).unwrap();
                let loss = game.turn().map(|mover| Outcome::Win(mover.opponent()));
                assert_eq!(judgement.played().outcome(), loss, "{at} in {game:?}");
                let was_lost = judgement.best().outcome() == loss;
                assert_eq!(
                    judgement.verdict() == Verdict::Good,
                    was_lost,
                    "{at} in {game:?}"
                );
                planted.push(judgement.verdict());
            }
            game.play(at).unwrap();
        }
    }
    assert!(20 * marked < moves, "{marked} of {moves}");
    assert!(planted.contains(&Verdict::Mistake), "{planted:?}");
}

#[test]
fn a_wasted_move_is_a_mistake_and_so_is_a_missed_win_until_the_outcome_is_proved() {
    let judge = |position, at| {
        Engine::new(hard(1, 20_000))
            .judge(&game(position), at)
            .unwrap()
    };
    let wasted = judge("15 k=5 7,7 8,8", (0, 0));
    assert_eq!(
        (wasted.verdict(), wasted.is_proved()),
        (Verdict::Mistake, false)
    );
    assert!(wasted.played().line().len() > 1);

    let missed = judge("1000 k=5 7,6 6,6 7,7 8,8 7,8 9,6", (900, 900));
    assert_eq!(
        (missed.verdict(), missed.is_proved()),
        (Verdict::Mistake, false)
    );
    assert_eq!(missed.reason(), Some(Reason::MissedFork((7, 5).into())));
    assert_eq!(missed.best().moves_to_win(), Some(2));
    assert_eq!(missed.played().line()[1].row, 7);
}

/// The played move is searched a ply further than the position, which shows that it loses.
#[test]
fn a_move_is_no_blunder_if_the_best_fails_on_as_close_a_look() {
    let game = game("15 k=5 9,4 8,4 11,7 7,3 8,5 7,6 10,7 7,5 7,4 9,6 12,7");
    let judgement = Engine::new(hard(1, 2000)).judge(&game, (13, 7)).unwrap();
    let first_look = Engine::new(hard(1, 2000)).advise(&game).unwrap();
    assert!(judgement.played().score() < first_look.score() - 1000);
    assert_eq!(judgement.verdict(), Verdict::Good);
}

#[test]
fn an_illegal_move_has_no_judgement() {
    let mut engine = Engine::new(hard(1, 100));
    for (position, at) in [
        ("3 1,1", (1, 1)),
        ("3", (3, 0)),
        ("3", (-1, 0)),
        ("XXX/OO./...", (2, 2)),
    ] {
        assert_eq!(engine.judge(&game(position), at), None);
    }
}
