//! Finding the shapes at a cell. A run of more than six, or of exactly six, has too many line keys
//! for a table, so its shapes are read off the board, which is slower and otherwise the same.

use alloc::{vec, vec::Vec};

use super::shape::{Shape, Square};
use crate::{Board, Coord, Player, Rules, rules::Direction};

/// The longest [`reach`] with a table. Its table has 2²⁰ entries, and the next would have 2²⁴.
const MAX_TABLED: usize = 5;

/// The squares on each side that fit a byte of a line key.
const NEAR: usize = 4;

/// The squares within reach on both sides of a cell, at two bits each: one for each player's
/// mark, and both for the edge. The low byte has the [`NEAR`] squares ahead, and the next has those
/// behind. Where there is no table it has no more.
pub(super) type LineKey = u32;

/// A shape for each player, X's in the low four bits.
pub(super) type ShapePair = u8;

pub(super) enum PatternTable {
    /// For each line key, one more than its shapes. Zero stands until they are first wanted.
    Tabled { rules: Rules, known: Vec<u8> },
    /// The position as the search has it.
    Reading(Board),
}

impl PatternTable {
    pub(super) fn new(board: &Board) -> Self {
        let rules = board.rules();
        if are_tabled(rules) {
            let known = vec![0; 4 * bit(-(reach(rules).max(1) as isize)) as usize];
            Self::Tabled { rules, known }
        } else {
            Self::Reading(board.clone())
        }
    }

    /// The bit of a line key for X's mark at this distance, which is not zero. O's is the next.
    pub(super) fn bit(&self, distance: isize) -> LineKey {
        match self {
            Self::Reading(_) if distance.unsigned_abs() > NEAR => 0,
            _ => bit(distance),
        }
    }

    pub(super) fn line_key(&self, board: &Board, at: Coord, direction: Direction) -> LineKey {
        let seen = match *self {
            Self::Tabled { rules, .. } => reach(rules),
            Self::Reading(_) => NEAR,
        };
        let bits = |distance| match board.get(direction.walk(at, distance)) {
            None => 3 * bit(distance),
            Some(mark) => mark.map_or(0, |player| bit(distance) << player.index()),
        };
        (1..=seen as isize).map(|n| bits(n) | bits(-n)).sum()
    }

    /// About how many steps it takes to find a pair of shapes.
    pub(super) fn steps(&self) -> usize {
        match self {
            Self::Tabled { .. } => 1,
            Self::Reading(board) => 6 * board.rules().win_length(),
        }
    }

    #[inline]
    pub(super) fn shapes(
        &mut self,
        line_key: LineKey,
        place: impl FnOnce() -> (Coord, Direction),
    ) -> ShapePair {
        match self {
            Self::Tabled { rules, known } => {
                let entry = &mut known[line_key as usize];
                if *entry == 0 {
                    *entry = shapes_of_key(*rules, line_key) + 1;
                }
                *entry - 1
            }
            Self::Reading(board) => shapes_on_board(board, place()),
        }
    }

    /// Follows a move of the search, or its undoing.
    #[inline]
    pub(super) fn toggle(&mut self, at: Coord, player: Player) {
        if let Self::Reading(board) = self
            && board.make_move(at, player).is_err()
        {
            board.remove(at);
        }
    }
}

/// Whether the shapes of these rules come from a table, which is many times as fast.
pub(crate) fn are_tabled(rules: Rules) -> bool {
    reach(rules) <= MAX_TABLED
}

/// How far from a cell a mark can change its shapes: to the end of a line through it or, where
/// there are overlines, to that line's flank.
pub(super) fn reach(rules: Rules) -> usize {
    rules.win_length() - 1 + usize::from(rules.has_overlines())
}

fn bit(distance: isize) -> LineKey {
    let (squares, side) = (distance.unsigned_abs(), usize::from(distance < 0));
    match squares {
        ..=NEAR => 1 << (2 * (squares - 1) + 8 * side),
        _ => 1 << (16 + 2 * side),
    }
}

#[cold]
fn shapes_of_key(rules: Rules, line_key: LineKey) -> ShapePair {
    pair(rules, |player, distance| {
        match (line_key / bit(distance)) & 3 {
            0 => Square::Empty,
            bits if bits == 1 << player.index() => Square::Own,
            _ => Square::Blocked,
        }
    })
}

#[inline(never)]
fn shapes_on_board(board: &Board, (at, direction): (Coord, Direction)) -> ShapePair {
    pair(board.rules(), |player, distance| {
        match board.get(direction.walk(at, distance)) {
            Some(None) => Square::Empty,
            Some(Some(owner)) if owner == player => Square::Own,
            _ => Square::Blocked,
        }
    })
}

fn pair(rules: Rules, square: impl Fn(Player, isize) -> Square) -> ShapePair {
    let (win_length, is_exact) = (rules.win_length(), rules.has_overlines());
    let shape = |player| Shape::of(win_length, is_exact, |n| square(player, n)) as u8;
    let [x, o] = Player::BOTH.map(shape);
    x | o << 4
}
