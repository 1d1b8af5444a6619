//! A move beside the best one.

use fastrand::Rng;
use xtreme_tictactoe::{Bot, Budget, Engine, Level, Outcome, Verdict};

use crate::support::{
    cases, game,
    minimax::{Minimax, outcome},
    positions::*,
};

fn hard(seed: u64, nodes: u64) -> Bot {
    Bot::new(Level::Hard, seed).with_budget(Budget::nodes(nodes))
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
    assert!(
        planted.contains(&Verdict::Blunder) && planted.contains(&Verdict::Mistake),
        "{planted:?}"
    );
}

#[test]
fn a_wasted_move_is_a_mistake_and_a_missed_win_a_blunder() {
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
        (Verdict::Blunder, false)
    );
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
