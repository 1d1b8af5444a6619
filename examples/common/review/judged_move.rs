//! One move of a review, in words.

use std::fmt::{self, Display, Formatter};

use xtreme_tictactoe::{Coord, Game, Judgement, Player, Reason};

use crate::common::{naming::Naming, words};

/// If a line does not reach the end of the game, only this many of its moves are shown.
pub const GUESSED_MOVES: usize = 5;

pub struct JudgedMove<'a> {
    pub before: Game,
    pub judgement: &'a Judgement,
    pub naming: Naming,
}

impl<'a> JudgedMove<'a> {
    pub fn new(game: &Game, index: usize, judgement: &'a Judgement, naming: Naming) -> Self {
        let mut before = game.clone();
        (index..game.history().len()).for_each(|_| _ = before.undo());
        Self {
            before,
            judgement,
            naming,
        }
    }

    pub fn mover(&self) -> Player {
        self.before.turn().expect("a game that had one more move")
    }

    /// Such as `Move 3, X at 0,2`.
    pub fn title(&self) -> String {
        let (number, cell) = (
            self.before.history().len() + 1,
            self.judgement.played().best_move(),
        );
        format!(
            "Move {number}, {} at {}",
            self.mover(),
            self.naming.cell(cell)
        )
    }

    pub fn in_one_line(&self) -> String {
        let (title, why) = (self.title(), self.why());
        let better = self.naming.cell(self.judgement.best().best_move());
        match self.judgement.reason() {
            // The other reasons name the better move themselves.
            Some(Reason::AllowedFork(_)) => format!("  {title}: {why} Try {better}.\n"),
            _ => format!("  {title}: {why}\n"),
        }
    }

    /// The reason. If that does not explain enough, also what the better move and the reply do.
    fn why(&self) -> String {
        let (mut game, reason) = (self.before.clone(), self.judgement.reason());
        let mut sentences = Vec::from_iter(reason.map(|reason| {
            let at = reason.cell();
            (reason.to_string()).replace(&at.to_string(), &self.naming.cell(at))
        }));
        if let None | Some(Reason::MissedForcedWin(_) | Reason::AllowedForcedWin(_)) = reason
            && let [at, reply, ..] = *self.judgement.played().line()
        {
            let better = self.judgement.best().best_move();
            sentences.extend(purpose("The better move", &game, better));
            let _legal = game.play(at);
            sentences.extend(purpose("The reply", &game, reply));
        }
        sentences.join(" ")
    }
}

/// The verdict on a mistake or a blunder, with the better move, the punishment and the reason.
impl Display for JudgedMove<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (best, played) = (self.judgement.best(), self.judgement.played());
        let [better, worse] = [best, played].map(|it| self.naming.cell(it.best_move()));
        let proof = match (best.outcome(), played.outcome()) {
            (Some(_), Some(_)) => "proved".into(),
            (None, Some(_)) => format!("the outcome after {better} is not proved"),
            (Some(_), None) => format!("the outcome after {worse} is not proved"),
            (None, None) => "not proved".into(),
        };
        let (mut end, line) = (self.before.clone(), played.line());
        let replies = match line.iter().any(|at| matches!(end.play(at), Ok(Some(_)))) {
            true => self.naming.line(&line[1..]),
            false => self.naming.line(line[1..].iter().take(GUESSED_MOVES)) + " …",
        };
        let verdict = self.judgement.verdict();
        writeln!(f, "{}: {verdict} ({proof})", self.title())?;
        writeln!(
            f,
            "  Better: {better} ({})",
            words::prospect(best, self.mover())
        )?;
        writeln!(
            f,
            "  Punishment: {replies} ({})",
            words::prospect(played, self.mover())
        )?;
        writeln!(f, "  Why: {}", self.why())
    }
}

fn purpose(subject: &str, game: &Game, at: Coord) -> Option<String> {
    let sentence = game.purpose_of(at)?.to_string().replacen("It", subject, 1);
    Some(sentence.replace("the opponent", &game.turn()?.opponent().to_string()))
}
