//! Games on arbitrary sets of lines, and their solutions by trying every move.

use std::{vec, vec::Vec};

use fastrand::Rng;

use crate::Player;

pub(super) const CELLS: usize = 10;
pub(super) const ALL: u16 = (1 << CELLS) - 1;
const NO_WIN: u8 = 100;
pub(super) const ATTACKER: Player = Player::X;
pub(super) const DEFENDER: Player = Player::O;

/// The lines of the winner of a [`Tangle::zugzwang`], and of the loser.
const WAITING_LINES: &str =
    "124/3 135/02 23/014 04/235 015/2 012/345 345/01 035/24 125/034 145/023";
const MOVING_LINES: &str = "02/134 34/025";

/// Each player's marks, as bits.
pub(super) type Marks = [u16; 2];

pub(super) fn cells(bits: u16) -> impl Iterator<Item = usize> + Clone {
    let rest = core::iter::successors(Some(bits), |bits| Some(bits & bits.wrapping_sub(1)));
    rest.take_while(|&bits| bits != 0)
        .map(|bits| bits.trailing_zeros() as usize)
}

pub(super) fn with(mut marks: Marks, player: Player, cell: usize) -> Marks {
    marks[player.index()] |= 1 << cell;
    marks
}

fn any_line(reach: usize, len: usize, rng: &mut Rng) -> u16 {
    let cells = rng.choose_multiple(0..reach, len);
    cells.iter().map(|cell| 1 << cell).sum()
}

fn mirrored(bits: u16) -> u16 {
    bits.reverse_bits() >> (16 - CELLS)
}

pub(super) fn empty(marks: Marks) -> u16 {
    ALL & !marks[0] & !marks[1]
}

pub(super) struct Tangle {
    pub(super) lines: Vec<(u16, Option<Player>)>,
    /// For each line, the cells that overrun it. There are none without overlines.
    pub(super) flanks: Vec<u16>,
    /// Where each cell goes in a mirror that leaves the lines as they are.
    pub(super) mirror: Option<[usize; CELLS]>,
    /// The search is not told of these cells, nor of the lines through them.
    pub(super) hidden: u16,
    /// By player and set of marks, whether they fill a line.
    wins: [Vec<bool>; 2],
    /// For each position and mover, the number of moves to win plus one. Zero means that it is not
    /// known yet.
    memo: Vec<u8>,
}

impl Tangle {
    pub(super) fn new(has_overlines: bool, rng: &mut Rng) -> Self {
        let mut lines = Vec::new();
        let is_mirrored = rng.u8(..4) == 0;
        // Some cells are only in the defender's lines. That gives positions that differ only for
        // the defender.
        let reach = CELLS - rng.usize(..5);
        for (owner, counts, reach) in [
            (Some(ATTACKER), 4..16, reach),
            (Some(DEFENDER), 0..12, CELLS),
            (None, 0..4, reach),
        ] {
            let mut line = 0u16;
            for _ in 0..rng.usize(counts) / (1 + usize::from(is_mirrored)) {
                // A line is often the previous line moved along by one cell, as in a lane.
                line = if line != 0 && line < 1 << (reach - 1) && rng.u8(..3) == 0 {
                    line << 1
                } else {
                    let len = [2, 2, 3, 3, 3, 3, 3, 3, 4, 4, 4, 5][rng.usize(..12)];
                    any_line(reach, len, rng)
                };
                lines.push((line, owner));
            }
        }
        let mirror = is_mirrored.then(|| core::array::from_fn(|cell| CELLS - 1 - cell));
        if is_mirrored {
            let images = lines.iter().map(|&(line, owner)| (mirrored(line), owner));
            lines.extend(Vec::from_iter(images));
        }
        let hidden = if !is_mirrored && rng.u8(..3) == 0 {
            ALL << (CELLS - rng.usize(1..4)) & ALL
        } else {
            0
        };
        if hidden != 0 {
            // Short lines outside would leave nothing to prove.
            let least = rng.u32(2..5);
            lines.retain(|(line, _)| line & hidden == 0 || line.count_ones() >= least);
        }
        let mut flanks = vec![0; lines.len()];
        if has_overlines {
            for (flanks, (line, _)) in flanks.iter_mut().zip(&lines) {
                *flanks = (1 << rng.usize(..CELLS) | 1 << rng.usize(..CELLS)) & !line;
            }
        }
        if is_mirrored {
            let (originals, images) = flanks.split_at_mut(lines.len() / 2);
            (images.iter_mut().zip(originals)).for_each(|(image, it)| *image = mirrored(*it));
        }
        Self {
            mirror,
            hidden,
            ..Self::of(lines, flanks)
        }
    }

    /// The defender has fours on cells 6 to 9. The other lines through those cells are longer.
    pub(super) fn with_spare_fours(rng: &mut Rng) -> Self {
        let tangle = Self::new(rng.bool(), rng);
        let fours = [6, 8].map(|cell| ((0b11 << cell, Some(DEFENDER)), 0));
        let is_kept = |&((line, owner), _): &((u16, _), u16)| {
            line >> 6 == 0 || line.count_ones() > 2 + u32::from(owner != Some(DEFENDER))
        };
        let others = tangle.lines.into_iter().zip(tangle.flanks).filter(is_kept);
        let (lines, flanks) = others.chain(fours).unzip();
        let mut tangle = Self::of(lines, flanks);
        tangle.hidden = u16::from(rng.u8(..4) == 0);
        tangle
    }

    /// A game in which the player who must move first in cells 0 to 5 does worse. `winner` wins if
    /// the other player must. The remaining cells are idle. No real board is known to do this,
    /// because a line on a board has only two flanks.
    pub(super) fn zugzwang(winner: Player) -> Self {
        Self::written([(WAITING_LINES, winner), (MOVING_LINES, winner.opponent())])
    }

    /// The attacker's [`zugzwang`](Self::zugzwang), with one more line for the defender.
    pub(super) fn zugzwang_with(line: &str) -> Self {
        let defence = [MOVING_LINES, line].join(" ");
        Self::written([(WAITING_LINES, ATTACKER), (&defence, DEFENDER)])
    }

    /// Each player's lines, as the digits of their cells and then of their flanks.
    pub(super) fn written(sides: [(&str, Player); 2]) -> Self {
        let bits = |cells: &str| cells.bytes().map(|cell| 1 << (cell - b'0')).sum::<u16>();
        let lines = sides.into_iter().flat_map(|(lines, owner)| {
            let lines = lines.split(' ').filter_map(|line| line.split_once('/'));
            lines.map(move |(cells, flanks)| ((bits(cells), Some(owner)), bits(flanks)))
        });
        let (lines, flanks) = lines.unzip();
        Self::of(lines, flanks)
    }

    /// A [`zugzwang`](Self::zugzwang) with a few more lines and flanks, which leave its other cells
    /// less idle.
    pub(super) fn near_zugzwang(rng: &mut Rng) -> Self {
        let winner = Player::BOTH[usize::from(rng.u8(..4) == 0)];
        let Self {
            mut lines,
            mut flanks,
            ..
        } = Self::zugzwang(winner);
        let flanking = rng.u16(..) & rng.u16(..) & ALL << 6 & ALL;
        (flanks.iter_mut()).for_each(|it| *it |= rng.u16(..) & flanking);
        for _ in 0..rng.usize(..3) {
            let len = rng.usize(3..8);
            let line = any_line(CELLS, len, rng);
            lines.push((line, Some(Player::BOTH[rng.usize(..2)])));
            flanks.push(rng.u16(..) & rng.u16(..) & ALL & !line);
        }
        let mut hidden = 0;
        if rng.u8(..4) == 0 {
            hidden = 1 << (CELLS - 1);
            lines.push((ALL, None));
            flanks.push(0);
        }
        Self {
            hidden,
            ..Self::of(lines, flanks)
        }
    }

    fn of(lines: Vec<(u16, Option<Player>)>, flanks: Vec<u16>) -> Self {
        let wins = Player::BOTH.map(|player| {
            let own = (lines.iter().zip(&flanks))
                .filter(|((_, owner), _)| *owner != Some(player.opponent()));
            let wins = |marks| {
                own.clone()
                    .any(|(&(line, _), flanks)| marks & (line | flanks) == line)
            };
            (0..=ALL).map(wins).collect()
        });
        Self {
            lines,
            flanks,
            mirror: None,
            hidden: 0,
            wins,
            memo: vec![0; 2 << (2 * CELLS)],
        }
    }

    pub(super) fn has_won(&self, marks: Marks, player: Player) -> bool {
        self.wins[player.index()][usize::from(marks[player.index()])]
    }

    /// The moves that the attacker needs to force a win, or `NO_WIN`.
    fn moves_to_win(&mut self, marks: Marks, mover: Player) -> u8 {
        let place = (usize::from(marks[0]) << CELLS | usize::from(marks[1])) << 1 | mover.index();
        if let Some(moves) = self.memo[place].checked_sub(1) {
            return moves;
        }
        let best = if self.has_won(marks, ATTACKER) {
            Some(0)
        } else if self.has_won(marks, DEFENDER) {
            None
        } else {
            let results = cells(empty(marks))
                .map(|cell| self.moves_to_win(with(marks, mover, cell), mover.opponent()));
            if mover == ATTACKER {
                results.min().map(|moves| moves + 1)
            } else {
                results.max()
            }
        };
        let best = best.unwrap_or(NO_WIN).min(NO_WIN);
        self.memo[place] = best + 1;
        best
    }

    pub(super) fn wins(&mut self, marks: Marks, mover: Player, horizon: u16) -> bool {
        u16::from(self.moves_to_win(marks, mover)) <= horizon.min(CELLS as u16)
    }
}
