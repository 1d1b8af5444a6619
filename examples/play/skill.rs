//! How well the computer plays, as `--level` and the question about the opponent take it.

use std::{fmt, str::FromStr};

use xtreme_tictactoe::{Bot, Level};

#[derive(Clone, Copy)]
pub enum Skill {
    Level(Level),
    Strength(u8),
}

impl Skill {
    pub fn bot(self, seed: u64) -> Bot {
        match self {
            Self::Level(level) => Bot::new(level, seed),
            Self::Strength(strength) => Bot::at_strength(strength, seed),
        }
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Strength(strength) => strength.fmt(f),
        }
    }
}

impl FromStr for Skill {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match (text.parse(), text.trim().parse()) {
            (Ok(level), _) => Ok(Self::Level(level)),
            (_, Ok(strength @ ..=100)) => Ok(Self::Strength(strength)),
            _ => Err("expected easy, medium or hard, or a whole number from 0 to 100"),
        }
    }
}
