//! A review in words.

use std::fmt::{self, Display, Formatter};

use xtreme_tictactoe::{Advice, Outcome, Player, Reason, Verdict};

use super::{DECIDED, GUESSED_MOVES, JudgedMove, Review};
use crate::common::words;

/// The marked moves, then those that overlooked something at no cost, and then the counts.
impl Display for Review<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (good, marked): (Vec<_>, Vec<_>) =
            (self.moves.iter()).partition(|it| it.judgement.verdict() == Verdict::Good);
        for judged in &marked {
            self.describe(f, judged)?;
        }

        let overlooked = good
            .iter()
            .filter_map(|&it| Some((it, it.judgement.reason()?)));
        for (index, (judged, reason)) in overlooked.enumerate() {
            if index == 0 {
                writeln!(f, "Overlooked, with no change to the outcome:")?;
            }
            write!(f, "  {}: {}", self.title(judged), self.sentence(reason))?;
            // The other reasons name the better move themselves.
            if let Reason::AllowedFork(_) = reason {
                write!(
                    f,
                    " Try {}.",
                    self.naming.cell(judged.judgement.best().best_move())
                )?;
            }
            writeln!(f)?;
        }

        let [blunders, mistakes] = [Verdict::Blunder, Verdict::Mistake].map(|verdict| {
            let count = marked
                .iter()
                .filter(|it| it.judgement.verdict() == verdict)
                .count();
            words::counted(count, verdict)
        });
        let moves = words::counted(self.moves.len(), "move");
        writeln!(f, "Review: {blunders} and {mistakes} in {moves}")
    }
}

impl Review<'_> {
    fn describe(&self, f: &mut Formatter, judged: &JudgedMove) -> fmt::Result {
        let JudgedMove {
            mover, judgement, ..
        } = judged;
        let (best, played) = (judgement.best(), judgement.played());
        let proof = if judgement.is_proved() {
            "proved"
        } else {
            "not proved"
        };
        writeln!(
            f,
            "{}: {} ({proof})",
            self.title(judged),
            judgement.verdict()
        )?;

        let better = self.naming.cell(best.best_move());
        writeln!(f, "  Better: {better} ({})", prospect(best, *mover))?;
        let shown = played.moves_to_win().map_or(GUESSED_MOVES, |_| usize::MAX);
        let replies = self.naming.line(played.line().iter().skip(1).take(shown));
        writeln!(f, "  Punishment: {replies} ({})", prospect(played, *mover))?;
        let why = match judgement.reason() {
            Some(reason) => self.sentence(reason),
            None if best.score() > -played.score() => "You gave away much of your lead.".into(),
            None => "Your opponent's position is now much stronger.".into(),
        };
        writeln!(f, "  Why: {why}")
    }

    /// Such as `Move 3, X at 0,2`.
    pub(super) fn title(&self, judged: &JudgedMove) -> String {
        let cell = self.naming.cell(judged.cell());
        format!("Move {}, {} at {cell}", judged.number, judged.mover)
    }

    fn sentence(&self, reason: Reason) -> String {
        let at = reason.cell();
        (reason.to_string()).replace(&at.to_string(), &self.naming.cell(at))
    }
}

/// What a move leads to.
fn prospect(advice: &Advice, mover: Player) -> String {
    let score = advice.score();
    let leader = if score >= 0 { mover } else { mover.opponent() };
    match (advice.outcome(), advice.moves_to_win()) {
        (Some(Outcome::Draw), _) => "a draw".into(),
        (Some(win), Some(moves)) => format!("{win} in {}", words::counted(moves, "move")),
        (Some(win), None) => win.to_string(),
        (None, _) if score.abs() > DECIDED => format!("{leader} seems to win"),
        (None, _) => format!("score {score:+} for {mover}"),
    }
}
