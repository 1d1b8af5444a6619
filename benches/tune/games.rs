//! Games to learn from, a line each: the rules, then `played:best:score` for each move.

use std::error::Error;

use fastrand::Rng;
use xtreme_tictactoe::{Bot, Budget, Coord, Game, Level};

/// One move in this many is `Easy`'s, since a search must judge many a careless position.
const CARELESS_ONE_IN: u32 = 12;

const MAX_MOVES: usize = 120;

/// A position, what `Hard` thought of it, and whether its move was then played.
pub struct Turn {
    pub game: Game,
    pub best: Coord,
    pub score: i32,
    pub is_followed: bool,
}

pub fn play(seed: u64, nodes: u64) -> String {
    let mut rng = Rng::with_seed(seed);
    // Six in a row has shapes that five lacks.
    let rules = if seed % 16 == 15 {
        "15x15 k=6"
    } else {
        "15x15 k=5"
    };
    let (mut game, mut record): (Game, _) = (rules.parse().expect("valid rules"), rules.to_owned());
    // Openings near an edge are the even ones, so they may start anywhere.
    let (top, left, random_moves) = (rng.usize(..10), rng.usize(..10), rng.usize(2..7));
    let hard = Bot::new(Level::Hard, seed).with_budget(Budget::nodes(nodes));
    while let Some(advice) = hard.advise(&game).filter(|_| game.move_count() < MAX_MOVES) {
        let best = advice.best_move();
        let played = if game.move_count() < random_moves {
            Some(Coord::from((top + rng.usize(..6), left + rng.usize(..6))))
        } else if rng.u32(..CARELESS_ONE_IN) == 0 {
            Bot::new(Level::Easy, seed).choose_move(&game)
        } else {
            None
        };
        let played = played.filter(|&at| game.is_move_valid(at)).unwrap_or(best);
        record += &format!("\t{played}:{best}:{}", advice.score());
        game.play(played).expect("a legal move");
    }
    record
}

pub fn read(record: &str) -> Result<Vec<Turn>, Box<dyn Error>> {
    let mut fields = record.split('\t');
    let mut game: Game = fields.next().unwrap_or_default().parse()?;
    let read_turn = |field: &str| {
        let [played, best, score] = field.split(':').collect::<Vec<_>>()[..] else {
            return Err(format!("expected played:best:score, but found {field:?}").into());
        };
        let turn = Turn {
            game: game.clone(),
            best: best.parse()?,
            score: score.parse()?,
            is_followed: played == best,
        };
        game.play(played.parse::<Coord>()?)?;
        Ok(turn)
    };
    fields.map(read_turn).collect()
}
