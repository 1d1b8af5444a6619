//! The command line.

use std::path::PathBuf;

use clap::{CommandFactory, Parser, ValueEnum, error::ErrorKind};
use xtreme_tictactoe::{Bot, Level, Player, Rules};

use crate::{
    command::HELP,
    common::{self, Cause, MAX_SIDE},
};

const EXAMPLES: &str = "\
Examples:
  cargo run --release --example play -- --size 3 --computer o
  cargo run --release --example play -- --size 15 --win 5 --compact --computer o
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
    win: Option<u16>,

    /// Resume a saved game, or show a finished one
    #[arg(long, value_name = "FILE", conflicts_with_all = ["size", "win"])]
    pub load: Option<PathBuf>,

    /// Draw one line per row, with row and column numbers
    #[arg(long)]
    pub compact: bool,

    /// The side that the computer plays; X moves first
    #[arg(long, value_name = "SIDE", ignore_case = true)]
    computer: Option<Side>,

    /// How well the computer plays
    #[arg(
        long,
        default_value = "hard",
        ignore_case = true,
        requires = "computer"
    )]
    level: Strength,

    /// Makes the computer's choices repeatable [default: random]
    #[arg(long, value_name = "N", default_value_t = fastrand::u64(..), hide_default_value = true)]
    seed: u64,
}

#[derive(Clone, Copy, ValueEnum)]
enum Side {
    X,
    O,
    Both,
}

#[derive(Clone, Copy, ValueEnum)]
enum Strength {
    Easy,
    Medium,
    Hard,
}

impl Options {
    /// The rules that `--size` gives, if it is there. A bad size exits, as any bad flag does.
    pub fn rules(&self) -> Option<Rules> {
        let rules = self.rules_for(self.size.as_ref()?);
        Some(rules.unwrap_or_else(|cause| {
            Self::command()
                .error(ErrorKind::ValueValidation, cause)
                .exit()
        }))
    }

    /// The rules for a size, given or typed, together with `--win`.
    pub fn rules_for(&self, size: &str) -> Result<Rules, Cause> {
        let with_win = |rows, cols| match self.win {
            Some(win) => Ok(Rules::new(rows, cols, win.into())?),
            None => Err(format!("{rows}x{cols} is not square, so it needs --win").into()),
        };
        let rules = common::parse_size(size, with_win)?;
        match self.win {
            Some(win) if rules.win_length() != win.into() => {
                if Rules::square(rules.rows()) != Ok(rules) {
                    return Err(format!("{rules} disagrees with --win {win}").into());
                }
                with_win(rules.rows(), rules.cols())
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

    pub fn computer(&self) -> Bot {
        let level = match self.level {
            Strength::Easy => Level::Easy,
            Strength::Medium => Level::Medium,
            Strength::Hard => Level::Hard,
        };
        Bot::new(level, self.seed)
    }

    pub fn adviser(&self) -> Bot {
        Bot::new(Level::Hard, self.seed)
    }
}
