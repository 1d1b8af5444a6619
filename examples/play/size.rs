//! A size as `--size` and the question take it, which may leave the other rules open.

use std::str::FromStr;

use xtreme_tictactoe::{Player, Rules};

use crate::common::{self, Cause};

#[derive(Clone, Copy)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
    /// What the text says after the size, as in `15 k=5 exact first=O`.
    pub win: Option<usize>,
    pub is_exact: bool,
    pub first: Option<Player>,
}

impl FromStr for Size {
    type Err = Cause;

    fn from_str(text: &str) -> Result<Self, Cause> {
        let rules = common::parse_size(text, |rows, cols| Ok(Rules::new(rows, cols, 1)?))?;
        // The text is valid, so outside its comments each of these letters has one use.
        let states = |letters| {
            let mut lines = text.lines().filter_map(|line| line.split('#').next());
            lines.any(|line| line.contains::<[char; 2]>(letters))
        };
        let first = if states(['o', 'O']) {
            Player::O
        } else {
            Player::X
        };
        Ok(Self {
            rows: rules.rows(),
            cols: rules.cols(),
            win: states(['k', 'K']).then_some(rules.win_length()),
            is_exact: states(['e', 'E']),
            first: states(['f', 'F']).then_some(first),
        })
    }
}

impl Size {
    /// The rules for this size together with `--win` and `--first`, but for their exactness.
    pub fn rules(self, win: Option<usize>, first: Option<Player>) -> Result<Rules, Cause> {
        let Self { rows, cols, .. } = self;
        let win = match (self.win, win) {
            (Some(own), Some(win)) if own != win => {
                return Err(format!("k={own} disagrees with --win {win}").into());
            }
            (Some(win), _) | (_, Some(win)) => win,
            _ if rows == cols => rows,
            _ => return Err(format!("{rows}x{cols} is not square, so it needs --win").into()),
        };
        let first = match (self.first, first) {
            (Some(own), Some(first)) if own != first => {
                return Err(format!("first={own} disagrees with --first {first}").into());
            }
            (own, first) => own.or(first).unwrap_or(Player::X),
        };
        Ok(Rules::new(rows, cols, win)?.with_first_player(first))
    }
}
