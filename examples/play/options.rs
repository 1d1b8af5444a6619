//! The command line.

use std::path::PathBuf;

use clap::{CommandFactory, Parser, ValueEnum, error::ErrorKind};
use xtreme_tictactoe::{Player, Rules};

use crate::{
    command::{HELP, MORE_HELP},
    common::{Cause, MAX_SIDE, naming::Naming},
    file,
    size::Size,
    skill::Skill,
};

const EXAMPLES: &str = "\
Examples:
  cargo run --release --example play
  cargo run --release --example play -- --size 3 --computer o
  cargo run --release --example play -- --size 15 --win 5 --computer o --first o --level 40
  cargo run --release --example play -- --size 15 --win 5 --exact --letters --computer o
  cargo run --release --example play -- --size 6x7 --win 4
  cargo run --release --example play -- --load game.txt
  cargo run --release --example play -- --load match.sgf game=2";

/// Tic-tac-toe and k in a row, for two people or against the computer.
#[derive(Parser)]
#[command(name = "play", after_help = format!("{HELP}\n{MORE_HELP}\n\n{EXAMPLES}"))]
pub struct Options {
    /// The board, as 4 or as rows by columns such as 6x7, up to 1000 a side [default: ask]
    #[arg(long)]
    pub size: Option<String>,

    /// How many in a row win; a rectangle needs this [default: the side]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u16).range(1..=MAX_SIDE as i64))]
    pub win: Option<u16>,

    /// A longer run does not win, as in standard gomoku
    #[arg(long)]
    pub exact: bool,

    /// Who moves first, x or o [default: x]
    #[arg(long, value_name = "SIDE")]
    pub first: Option<Player>,

    /// Resume a saved game or a .psq or SGF record, or show a finished one
    #[arg(long, value_name = "FILE", conflicts_with_all = ["size", "first"])]
    pub load: Option<PathBuf>,

    /// With --load, options to add after a record or a board, such as k=5, first=O or game=2
    #[arg(requires = "load", conflicts_with_all = ["size", "first"], value_parser = parse_option)]
    record_options: Vec<String>,

    /// Draw one line per row, with row and column numbers [default: if the grid does not fit]
    #[arg(long)]
    pub compact: bool,

    /// Label the board and write moves as h8, with column a at the left and row 1 at the bottom
    #[arg(long)]
    pub letters: bool,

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

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Side {
    X,
    O,
    Both,
}

impl From<Player> for Side {
    fn from(player: Player) -> Self {
        match player {
            Player::X => Self::X,
            Player::O => Self::O,
        }
    }
}

fn parse_option(word: &str) -> Result<String, &'static str> {
    let option = file::are_options(word).then(|| word.into());
    option.ok_or("expected an option for the file, such as k=5, exact or game=2")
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

    /// The options that are added after the file of `--load`.
    pub fn for_the_file(&self) -> String {
        let win = self.win.map(|win| format!("k={win}"));
        Vec::from_iter(self.record_options.iter().cloned().chain(win)).join(" ")
    }

    /// The rules for a size, given or typed, together with the other flags.
    pub fn rules_for(&self, size: &str) -> Result<Rules, Cause> {
        self.rules_with(size.parse()?, self.win.map(usize::from))
    }

    /// The same with a win length that may have been asked for.
    pub fn rules_with(&self, size: Size, win: Option<usize>) -> Result<Rules, Cause> {
        let rules = (size.rules(win, self.first)?).with_exact_length(size.is_exact || self.exact);
        Naming::new(rules, self.letters)?;
        Ok(rules)
    }
}
