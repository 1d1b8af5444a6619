//! Watching and stopping the calls that look at several moves.

use std::ops::ControlFlow::{self, Break, Continue};

use fastrand::Rng;
use xtreme_tictactoe::{
    Advice, Bot, Budget, Engine, Game, Level, Progress, Reason, Solver, Verdict,
};

use crate::support::{
    cases, game,
    minimax::{Minimax, outcome},
    positions::random_game,
};

const NODES: u64 = 20_000;
const OPENING: &str = "15 k=5 7,7 8,8";

fn hard() -> Engine {
    Engine::new(Bot::new(Level::Hard, 1).with_budget(Budget::nodes(NODES)))
}

/// Stops at this call, counted from 0, and must then be called no more.
fn stop_at(last: usize) -> impl FnMut(Progress) -> ControlFlow<()> {
    let mut calls = 0..=last;
    move |_| match calls.next().expect("no call after a stop") {
        call if call == last => Break(()),
        _ => Continue(()),
    }
}

fn record(shown: &mut Vec<Progress>) -> impl FnMut(Progress) -> ControlFlow<()> {
    |progress| {
        shown.push(progress);
        Continue(())
    }
}

#[test]
fn watching_changes_nothing_and_shows_the_movers_best_and_all_the_nodes() {
    let (game, mut ranking, mut judging) = (game(OPENING), Vec::new(), Vec::new());
    let top = hard().top_moves_with(&game, 3, record(&mut ranking));
    assert_eq!(top, hard().top_moves(&game, 3));
    let judgement = hard().judge_with(&game, (0, 0), record(&mut judging));
    assert_eq!(judgement, hard().judge(&game, (0, 0)));

    let best = hard().choose_move(&game).unwrap();
    for (shown, best, nodes) in [
        (ranking, top[0].best_move(), NODES * 9 / 10..=NODES),
        (judging, best, 6 * NODES..=40 * NODES),
    ] {
        assert!(shown.is_sorted_by_key(|progress| progress.nodes()));
        let last = shown.last().unwrap();
        assert_eq!(last.best_move(), Some(best));
        assert!(nodes.contains(&last.nodes()), "{last:?}");
    }
}

#[test]
fn a_stopped_ranking_has_every_move_that_was_asked_for() {
    for position in [
        "3 0,0",
        "5 2,2",
        "10 4,4",
        "6 k=4",
        OPENING,
        "1000 k=5 7,7 8,8",
        "200 k=60 7,7",
    ] {
        for last in [0, 1, 5, 40, 200] {
            let top = hard().top_moves_with(&game(position), 5, stop_at(last));
            assert_eq!(top.len(), 5, "{position}, at {last}");
            assert!(top.is_sorted_by(|a, b| a.score() >= b.score()));
        }
    }
}

#[test]
fn a_ranking_that_is_stopped_early_has_still_searched_the_runners_up() {
    let mut engine = Engine::new(Bot::new(Level::Hard, 1).with_budget(Budget::unlimited()));
    let top = engine.top_moves_with(&game("15 k=5 7,7 8,8 6,8 8,6"), 3, stop_at(100));
    assert!(top.iter().all(|advice| advice.line().len() > 2), "{top:?}");
    assert!(top[1].score() > top[2].score(), "{top:?}");
}

#[test]
fn a_stopped_call_claims_only_true_proofs() {
    let (mut rng, mut minimax, mut unproved) = (Rng::with_seed(1), Minimax::default(), 0);
    for _ in 0..cases(50) {
        let game = random_game("3x5 k=3", rng.usize(2..5), &mut rng);
        let at = rng.choice(game.move_list()).unwrap();
        let mut value =
            |game: &Game, at| outcome(minimax.score(&mut game.clone(), at), game.turn().unwrap());
        let truth = hard().judge(&game, at).unwrap();
        for last in 0..4 {
            let judgement = hard().judge_with(&game, at, stop_at(last)).unwrap();
            if judgement.is_proved() || judgement.verdict() == Verdict::Blunder {
                assert!(judgement.is_proved() && judgement.verdict() == truth.verdict());
            }
            let top = hard().top_moves_with(&game, 9, stop_at(last));
            for advice in top.iter().chain([judgement.best(), judgement.played()]) {
                let expected = value(&game, advice.best_move());
                assert!(advice.outcome().is_none_or(|it| it == expected), "{game:?}");
            }
            unproved += top
                .iter()
                .map(Advice::outcome)
                .filter(Option::is_none)
                .count();
        }
    }
    assert!(unproved > 0);
}

#[test]
fn wherever_it_is_stopped_a_judge_tells_a_wasted_move_from_a_sound_one() {
    let (game, mut shown) = (game(OPENING), Vec::new());
    hard().judge_with(&game, (0, 0), record(&mut shown));
    shown.retain(|progress| progress.nodes() < 3 * NODES);
    // The first few calls of each search come before it has a score.
    let is_early = |progress: &Progress| progress.nodes() % NODES < 300;
    for last in (0..shown.len()).filter(|&call| call % 100 == 0 || is_early(&shown[call])) {
        let verdict = |at| {
            hard()
                .judge_with(&game, at, stop_at(last))
                .unwrap()
                .verdict()
        };
        let verdicts = [(0, 0), (8, 6), (6, 8)].map(verdict);
        assert_eq!(
            verdicts,
            [Verdict::Mistake, Verdict::Good, Verdict::Good],
            "at {last}"
        );
    }
}

/// X wins with either move, but proving the second takes longer than the stop allows.
#[test]
fn a_stopped_judge_calls_no_slower_win_a_blunder() {
    let (game, mut shown) = (game("6 k=4"), Vec::new());
    let mut engine = Engine::new(Bot::new(Level::Hard, 1));
    let whole = engine
        .judge_with(&game, (3, 3), record(&mut shown))
        .unwrap();
    assert!(whole.is_proved() && whole.verdict() == Verdict::Good);
    let mut half_proved = 0;
    for last in 0..shown.len() {
        let mut engine = Engine::new(Bot::new(Level::Hard, 1));
        let judgement = engine.judge_with(&game, (3, 3), stop_at(last)).unwrap();
        assert!(judgement.verdict() != Verdict::Blunder && judgement.reason().is_none());
        half_proved += usize::from(judgement.best().outcome().is_some() && !judgement.is_proved());
    }
    assert!(half_proved > 0);
}

#[test]
fn a_stopped_judge_does_not_blame_a_move_for_an_open_four() {
    let game = game("100 k=5 7,6 6,6 7,7 8,8 7,8 0,0 7,9");
    let judgement = hard().judge_with(&game, (7, 10), stop_at(0)).unwrap();
    assert_eq!(judgement.verdict(), Verdict::Good);
}

#[test]
fn a_stopped_judge_still_sees_an_ignored_open_three() {
    let game = game("15 k=5 7,6 6,6 7,7 8,8 7,8");
    let judgement = hard().judge_with(&game, (0, 0), stop_at(0)).unwrap();
    assert_eq!(judgement.reason(), Some(Reason::AllowedFork((7, 5).into())));
    assert_eq!(
        (judgement.verdict(), judgement.is_proved()),
        (Verdict::Mistake, false)
    );
}

#[test]
fn a_stopped_solver_keeps_the_values_that_it_has_proved() {
    let (game, budget, mut solver) = (game("6 k=4"), Budget::unlimited(), Solver::new());
    let all = solver.solve_moves(&game, budget);
    let some = solver.solve_moves_with(&game, budget, stop_at(100));
    assert!(!some.is_complete() && some.iter().count() > 0);
    assert!(
        some.iter()
            .all(|(at, it)| all.outcome_after(at) == Some(it))
    );
}
