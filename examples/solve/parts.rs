//! The parts of the report. Each has its own time limit.

use std::{
    fmt::Write as _,
    io::{self, IsTerminal},
    time::Duration,
};

use xtreme_tictactoe::{Bot, Budget, Coord, Game, Level, Outcome, Proof, SolveError, Solver};

use crate::{
    common::{
        naming::Naming,
        numbered::{self, Spacing},
    },
    review::Report,
    watcher::Watcher,
    why,
};

pub const TIME_LIMIT: Duration = Duration::from_secs(60);

/// Some lines of the report.
pub struct Part {
    pub text: String,
    pub cut_short: Option<SolveError>,
}

pub fn value(game: &Game, naming: Naming, budget: Budget) -> Part {
    let (mut solver, mut watcher) = (Solver::new(), Watcher::new(naming));
    let result = solver.solve_with(game, budget, |progress| watcher.watch(progress));
    let result = result.map(|solution| (solution.outcome(), solution.best_move()));
    solved(result, &solver, &watcher)
}

/// The value and its proof, from one search.
pub fn proved(game: &Game, naming: Naming, budget: Budget) -> (Part, Result<Proof, SolveError>) {
    let (mut solver, mut watcher) = (Solver::new(), Watcher::new(naming));
    let proof = solver.prove_with(game, budget, |progress| watcher.watch(progress));
    let result = match &proof {
        Ok(proof) => Ok((proof.outcome(), why::best_move(proof, game))),
        Err(cause @ (SolveError::OutOfBudget | SolveError::Stopped)) => Err(*cause),
        // There can be no proof, but the solver may still know the value.
        Err(_) => {
            drop(watcher);
            return (value(game, naming, budget), proof);
        }
    };
    (solved(result, &solver, &watcher), proof)
}

pub fn no_proof(cause: SolveError) -> Part {
    Part {
        text: format!("Proof: none ({cause})\n"),
        cut_short: Some(cause),
    }
}

fn solved(
    result: Result<(Outcome, Option<Coord>), SolveError>,
    solver: &Solver,
    watcher: &Watcher,
) -> Part {
    let (time, nodes) = (watcher.start.elapsed(), solver.nodes());
    let value = match (result, watcher.settled()) {
        (Ok((outcome, _)), _) => outcome.to_string(),
        (Err(cause), Some(settled)) => format!("{}, with {settled}", unknown(cause)),
        (Err(cause), None) => unknown(cause),
    };
    let best_move = result.ok().and_then(|(_, best_move)| best_move);
    let best_move = best_move.map_or("none".into(), |at| watcher.naming.cell(at));
    Part {
        text: format!("Value: {value}\nBest move: {best_move}\nNodes: {nodes}\nTime: {time:.1?}\n"),
        cut_short: result.err(),
    }
}

pub fn checked(proof: &Proof, time: Duration) -> Part {
    Part {
        text: format!(
            "Value: {}\nProof: checked\nTime: {time:.1?}\n",
            proof.outcome()
        ),
        cut_short: None,
    }
}

pub fn reviewed(game: &Game, naming: Naming, seconds: Option<Duration>) -> Part {
    let mut bot = Bot::new(Level::Hard, 0);
    if let Some(time) = seconds {
        // A review spends about two budgets for each of 40 moves or more. Some time is kept spare.
        let budgets = game.history().len().max(40) * 5 / 2;
        bot = bot.with_budget(Budget::time(time / budgets as u32));
    }
    let review = Report::of(game, naming, bot, seconds.unwrap_or(TIME_LIMIT));
    let mut text = review.to_string();
    match review.cut_short {
        Some(cause) => text += &format!("The other moves: {}\n", unknown(cause)),
        None if io::stdout().is_terminal() => text += &review.diagram(),
        None => {}
    }
    Part {
        text,
        cut_short: review.cut_short,
    }
}

pub fn line(game: &Game, naming: Naming, budget: Budget) -> Part {
    let result = Solver::new().shortest_win(game, budget);
    let cut_short = result.as_ref().err().copied();
    let text = match result.map(Option::unwrap_or_default) {
        Err(cause) => format!("Line: {}\n", unknown(cause)),
        Ok(moves) if moves.is_empty() => "Line: none\n".into(),
        Ok(moves) if io::stdout().is_terminal() => {
            format!(
                "Line: {}\n{}",
                naming.line(&moves),
                why::draw_moves(game, &moves, naming)
            )
        }
        Ok(moves) => format!("Line: {}\n", naming.line(&moves)),
    };
    Part { text, cut_short }
}

pub fn moves(game: &Game, naming: Naming, budget: Budget) -> Part {
    let Some(mover) = game.turn() else {
        return Part {
            text: "Moves: none\n".into(),
            cut_short: None,
        };
    };
    let mut watcher = Watcher::new(naming);
    let values = Solver::new().solve_moves_with(game, budget, |progress| watcher.watch(progress));
    let mut text = format!("Moves for {mover}:\n");
    let drawn = numbered::write(
        &mut text,
        game.board(),
        naming,
        Spacing::Wide,
        |line, at, mark| match (mark, values.outcome_after(at)) {
            (Some(player), _) => write!(line, "{player}"),
            (None, Some(Outcome::Win(winner))) => {
                line.write_char(if winner == mover { 'W' } else { 'L' })
            }
            (None, Some(Outcome::Draw)) => line.write_char('D'),
            (None, None) => line.write_char('?'),
        },
    );
    let is_finished = drawn.is_ok() && values.is_complete();
    Part {
        cut_short: (!is_finished).then_some(SolveError::OutOfBudget),
        text,
    }
}

fn unknown(cause: SolveError) -> String {
    match cause {
        SolveError::OutOfBudget => "unknown (out of time: try more --seconds)".into(),
        SolveError::Stopped => "unknown (stopped)".into(),
        cause => format!("unknown ({cause})"),
    }
}
