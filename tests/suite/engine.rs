//! The bot that remembers.

use std::ops::ControlFlow;

use fastrand::Rng;
use xtreme_tictactoe::{Bot, Budget, Engine, Game, Level, Outcome, Player};

use crate::support::{
    game,
    minimax::{Minimax, outcome},
    positions::*,
};

fn hard() -> Bot {
    Bot::new(Level::Hard, 1)
}

/// An engine that has proved a win for the player to move, and has no budget left.
fn after_the_proof(game: &Game) -> Engine {
    let mut engine = Engine::new(hard().with_budget(Budget::nodes(1_000_000)));
    assert_eq!(
        engine.advise(game).unwrap().outcome(),
        game.turn().map(Outcome::Win)
    );
    engine.set_budget(Budget::nodes(0));
    engine
}

#[test]
fn a_proved_win_stays_proved_whatever_the_replies() {
    let mut rng = Rng::with_seed(1);
    let mut starts = Vec::from_iter(
        [
            "6 k=4 0,4",
            "15 k=4",
            "100 k=4 50,50 0,0",
            "60 k=5 5,3 0,0 5,4 0,10 3,5 10,0 4,5 10,10",
            WIN_BY_FOURS,
        ]
        .map(game),
    );
    starts.push(staircase(40));
    for start in starts {
        let (winner, mut engine) = (start.turn().unwrap(), after_the_proof(&start));
        for round in 0..6 {
            let mut game = start.clone();
            while let Some(mover) = game.turn() {
                // The engine sees some of the loser's turns too, and no history.
                let position = Game::from_board(game.board().clone()).unwrap();
                let advice = (mover == winner || round % 2 == 0).then(|| {
                    let advice = engine.advise(&position).unwrap();
                    assert_eq!(advice.outcome(), Some(Outcome::Win(winner)), "{game:?}");
                    advice.best_move()
                });
                let at = match round {
                    _ if mover == winner || round == 0 => advice,
                    1 => rng.choice(game.legal_moves()),
                    _ => Bot::at_strength(40, round).choose_move(&game),
                };
                game.play(at.unwrap()).unwrap();
            }
            assert_eq!(game.outcome(), Some(Outcome::Win(winner)));
        }
    }
}

#[test]
fn every_reply_can_be_tried_and_taken_back() {
    fn wins(game: &mut Game, engine: &mut Engine, turns: usize) {
        let advice = engine.advise(game).unwrap();
        assert_eq!(advice.outcome(), Some(Outcome::Win(Player::X)), "{game:?}");
        if game.play(advice.best_move()).unwrap().is_none() && turns > 0 {
            for reply in game.move_list() {
                assert_eq!(game.play(reply), Ok(None));
                wins(game, engine, turns - 1);
                game.undo();
            }
        }
        game.undo();
    }
    for (mut game, turns) in [(game("4 k=3"), 8), (game("6x5 k=4"), 2)] {
        let mut engine = after_the_proof(&game);
        wins(&mut game, &mut engine, turns);
    }
}

/// The game wanders: moves good and bad, undos, and the same marks under other rules.
#[test]
fn the_advice_is_right_whatever_came_before() {
    let (mut rng, mut engine) = (Rng::with_seed(2), Engine::new(hard()));
    let (mut minimax, mut game) = (Minimax::default(), game("3"));
    for _ in 0..4000 {
        let mut best = None;
        if let Some(mover) = game.turn() {
            let (advice, score) = (engine.advise(&game).unwrap(), minimax.best_score(&mut game));
            assert_eq!(advice.outcome(), Some(outcome(score, mover)), "{game:?}");
            assert_eq!(
                minimax.score(&mut game, advice.best_move()),
                score,
                "{game:?}"
            );
            best = Some(advice.best_move());
        }
        match (rng.usize(..10), best) {
            (0, _) => {
                let rules = ["3", "3 first=O", "3 k=2", "3x4 k=3", "3x4 k=4"][rng.usize(..5)];
                let mut other = self::game(rules);
                game.history().for_each(|at| _ = other.play(at));
                game = other;
            }
            (1..4, Some(best)) => _ = game.play(best),
            (4..8, Some(_)) => (0..rng.usize(1..3)).for_each(|_| {
                rng.choice(game.legal_moves()).map(|at| game.play(at));
            }),
            _ => (0..rng.usize(1..5)).for_each(|_| _ = game.undo()),
        }
    }
}

#[test]
fn a_new_engine_is_its_bot_and_the_same_calls_get_the_same_advice() {
    let bot = hard().with_budget(Budget::nodes(3000));
    let advice = || {
        let (mut game, mut engine) = (game("15 k=5 7,7 8,8"), Engine::new(bot.clone()));
        Vec::from_iter((0..12).map_while(|_| {
            let advice = engine.advise(&game)?;
            game.play(advice.best_move()).ok().and(Some(advice))
        }))
    };
    assert_eq!(advice(), advice());
    assert_eq!(
        advice().first(),
        bot.advise(&game("15 k=5 7,7 8,8")).as_ref()
    );
}

/// The lookahead is done a few plies after a forced block, so its nodes are not the budget's.
#[test]
fn the_table_spares_work_the_second_time() {
    let (game, mut engine) = (
        game("15 k=5 7,7 7,6 7,8 8,8 7,9 6,6 7,10"),
        Engine::new(hard()),
    );
    let mut nodes = || {
        let mut nodes = 0;
        engine.advise_with(&game, |progress| {
            nodes = progress.nodes();
            ControlFlow::Continue(())
        });
        nodes
    };
    let (first, second) = (nodes(), nodes());
    assert!(second < first, "{first} {second}");
}

#[test]
fn another_bot_plays_as_itself_and_keeps_what_was_proved_and_searched() {
    let won = game("6 k=4 0,4");
    let mut engine = after_the_proof(&won);
    for bot in [Bot::new(Level::Easy, 5), Bot::at_strength(10, 6)] {
        engine.set_bot(bot.clone());
        assert_eq!(engine.advise(&won), bot.advise(&won));
    }
    let hasty = hard().with_budget(Budget::nodes(0));
    engine.set_bot(hasty.clone().with_memory_limit(0));
    assert_eq!(
        engine.advise(&won).unwrap().outcome(),
        Some(Outcome::Win(Player::O))
    );

    // Only the table can make it differ from a new engine.
    let open = game("15 k=5 7,7 8,8");
    let mut engine = Engine::new(hard());
    engine.advise(&open);
    engine.set_bot(hard().with_budget(Budget::nodes(500)));
    let fresh = hard().with_budget(Budget::nodes(500)).advise(&open);
    assert_ne!(engine.advise(&open), fresh);
}

#[test]
fn a_new_strength_keeps_the_other_settings_and_what_was_proved() {
    let won = game("6 k=4 0,4");
    let mut engine = after_the_proof(&won);
    let hasty = |bot: Bot| bot.with_budget(Budget::nodes(0)).with_memory_limit(9 << 20);
    engine.set_bot(hasty(Bot::new(Level::Easy, 5)));
    for (asked, strength) in [(0, 0), (99, 99), (100, 100), (255, 100)] {
        engine.set_strength(asked);
        assert_eq!(engine.bot(), &hasty(Bot::at_strength(strength, 5)));
        assert_eq!(engine.bot().strength(), Some(strength));
    }
    let outcome = engine.advise(&won).unwrap().outcome();
    assert_eq!(outcome, Some(Outcome::Win(Player::O)));
}

#[test]
fn progress_shows_the_advice_that_stopping_would_give() {
    let game = game("15 k=5 7,7 8,8 6,8 8,6");
    let mut depths = Vec::new();
    for nodes in (1..40).map(|n| 25 * n * n) {
        let mut last = None;
        let advice = Engine::new(hard()).advise_with(&game, |progress| {
            last = Some(progress);
            match progress.nodes() < nodes || progress.depth().is_none() {
                true => ControlFlow::Continue(()),
                false => ControlFlow::Break(()),
            }
        });
        let (advice, last) = (advice.unwrap(), last.unwrap());
        assert_eq!(last.best_move(), Some(advice.best_move()));
        assert_eq!(last.score(), Some(advice.score()));
        depths.extend(last.depth());
    }
    assert!(
        depths.is_sorted() && depths[0] + 4 < depths[38],
        "{depths:?}"
    );
}

/// With only two moves to choose from, the first depths take next to no work.
#[test]
fn progress_shows_every_depth() {
    let mut depths = Vec::new();
    Engine::new(hard()).advise_with(&game("15 k=5 7,6 6,6 7,7 8,8 7,8"), |progress| {
        depths.extend(progress.depth());
        ControlFlow::Continue(())
    });
    depths.dedup();
    assert_eq!(depths[..4], [1, 2, 3, 4]);
}
