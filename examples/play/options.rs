//! The command line.

use std::path::PathBuf;

use clap::{CommandFactory, Parser, ValueEnum, error::ErrorKind};
use xtreme_tictactoe::{Bot, Engine, Level, ParseError, ParseErrorKind, Player, Rules};

use crate::{
    command::HELP,
    common::{self, Cause, MAX_SIDE},
    skill::Skill,
};

const EXAMPLES: &str = "\
Examples:
  cargo run --release --example play
  cargo run --release --example play -- --size 3 --computer o
  cargo run --release --example play -- --size 15 --win 5 --computer o --first o --level 40
  cargo run --release --example play -- --size 6x7 --win 4
  cargo run --release --example play -- --load game.txt";

/// Tic-tac-toe and k in a row, for two people or against the computer.
#[derive(Parser)]
#[command(name = "play", after_help = format!("{HELP}\n\n{EXAMPLES}"))]
pub struct Options {
    /// The board, as 4 or as rows by columns such as 6x7, up to 1000 a side [default: ask]
    #[arg(long)]
    size: Option<String>,

    /// How many in a row win; a rectangle needs this [default: the side]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u16).range(1..=MAX_SIDE as i64))]
    pub win: Option<u16>,

    /// Who moves first, x or o [default: x]
    #[arg(long, value_name = "SIDE")]
    first: Option<Player>,

    /// Resume a saved game, or show a finished one
    #[arg(long, value_name = "FILE", conflicts_with_all = ["size", "win", "first"])]
    pub load: Option<PathBuf>,

    /// Draw one line per row, with row and column numbers [default: if the grid does not fit]
    #[arg(long)]
    pub compact: bool,

    /// The side that the computer plays [default: ask on a terminal, unless --size is given]
    #[arg(long, value_name = "SIDE", ignore_case = true)]
    pub computer: Option<Side>,

    /// How well the computer plays: easy, medium, hard, or from 0 to 100, which is hard
    #[arg(long, default_value = "hard", requires = "computer")]
    pub level: Skill,

    /// Makes the computer's choices repeatable [default: random]
    #[arg(long, value_name = "N", default_value_t = fastrand::u64(..), hide_default_value = true)]
    pub seed: u64,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Side {
    X,
    O,
    Both,
}

impl Options {
    /// The rules that `--size` gives, if it is there. A bad size exits, as any bad flag does.
    pub fn rules(&self) -> Option<Rules> {
        let rules = self.rules_for(self.size.as_ref()?, self.win);
        Some(rules.unwrap_or_else(|cause| {
            Self::command()
                .error(ErrorKind::ValueValidation, cause)
                .exit()
        }))
    }

    /// The rules for a size, given or typed, together with a win length and `--first`.
    pub fn rules_for(&self, size: &str, win: Option<u16>) -> Result<Rules, Cause> {
        let mut text = size.to_owned();
        let wishes = [
            win.map(|win| format!("k={win}")),
            self.first.map(|player| format!("first={player}")),
        ];
        for wish in wishes.into_iter().flatten() {
            // The notation refuses a rule that the size has stated already.
            let longer = format!("{text}\n{wish}");
            let is_refused =
                |error: ParseError| matches!(error.kind(), ParseErrorKind::Unexpected { .. });
            if !longer.parse::<Rules>().is_err_and(is_refused) {
                text = longer;
            }
        }
        let rules = common::parse_size(&text, |rows, cols| {
            Err(format!("{rows}x{cols} is not square, so it needs --win").into())
        })?;
        match (win, self.first) {
            (Some(win), _) if rules.win_length() != win.into() => {
                Err(format!("{size} disagrees with --win {win}").into())
            }
            (_, Some(first)) if rules.first_player() != first => {
                Err(format!("{size} disagrees with --first {first}").into())
            }
            _ => Ok(rules),
        }
    }

    pub fn is_computer(&self, player: Player) -> bool {
        matches!(
            (self.computer, player),
            (Some(Side::Both), _) | (Some(Side::X), Player::X) | (Some(Side::O), Player::O)
        )
    }

    pub fn computer(&self) -> Engine {
        Engine::new(self.level.bot(self.seed))
    }

    pub fn adviser(&self) -> Engine {
        Engine::new(Bot::new(Level::Hard, self.seed))
    }
}
