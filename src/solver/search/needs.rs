//! Which lines are open and how many marks they need, at each ply of the search.

use alloc::{vec, vec::Vec};

use super::{
    cell_set::{CellSet, set_bits},
    graph::Graph,
};
use crate::{Player, lines::Potential};

/// With more lines than this, going through all of them costs more than it is likely to save.
const MANY_LINES: usize = 320;

/// There is a row of bits for each ply, each player and each number from 1 to `most`. It has the
/// player's open lines that need at most that many marks. So a move takes only a few operations on
/// whole rows.
pub(super) struct Needs {
    rows: Vec<u64>,
    words: usize,
    most: usize,
}

impl Needs {
    pub(super) fn new<const W: usize>(graph: &Graph<W>) -> Self {
        let words = graph.words();
        let most = graph.lines.iter().map(|line| line.len()).max().unwrap_or(1);
        let mut rows = vec![0; 2 * most * words];
        for (n, (line, &owner)) in graph.lines.iter().zip(&graph.owners).enumerate() {
            for player in Player::BOTH {
                if owner != Some(player.opponent()) {
                    for level in line.len() - 1..most {
                        rows[(player.index() * most + level) * words + n / 64] |= 1 << (n % 64);
                    }
                }
            }
        }
        Self { rows, words, most }
    }

    pub(super) fn words_per_ply(&self) -> usize {
        2 * self.most * self.words
    }

    /// Fills in the next ply. `through` has the lines through the cell that was marked, or is
    /// `None` for a pass.
    pub(super) fn play(&mut self, ply: usize, player: Player, through: Option<&[u64]>) {
        let (size, words) = (self.words_per_ply(), self.words);
        let end = (ply + 2) * size;
        if self.rows.len() < end {
            self.rows.reserve_exact(end - self.rows.len());
            self.rows.resize(end, 0);
        }
        let (now, next) = self.rows[ply * size..end].split_at_mut(size);
        next.copy_from_slice(now);
        let [own, other] = [player, player.opponent()].map(|it| it.index() * size / 2);
        let changed = through.unwrap_or_default().iter().enumerate();
        for (word, &lines) in changed.filter(|&(_, &lines)| lines != 0) {
            let mut at = word;
            while at + words < size / 2 {
                next[own + at] |= now[own + at + words] & lines;
                next[other + at] &= !lines;
                at += words;
            }
            next[other + at] &= !lines;
        }
    }

    /// Gives a player an extra mark, in a ply that has just been filled in.
    pub(super) fn mark(&mut self, ply: usize, player: Player, through: &[u64]) {
        let size = self.words_per_ply();
        self.play(ply, player, Some(through));
        (self.rows).copy_within((ply + 1) * size..(ply + 2) * size, ply * size);
    }

    /// Closes some lines to a player, in a ply that has just been filled in.
    pub(super) fn close(&mut self, ply: usize, player: Player, lines: &[u64]) {
        let size = self.most * self.words;
        let rows = &mut self.rows[(2 * ply + player.index()) * size..][..size];
        for row in rows.chunks_exact_mut(self.words) {
            (row.iter_mut().zip(lines)).for_each(|(open, lines)| *open &= !lines);
        }
    }

    pub(super) fn of<'a, const W: usize>(
        &'a self,
        graph: &'a Graph<W>,
        ply: usize,
        player: Player,
    ) -> PlayerLines<'a, W> {
        let size = self.most * self.words;
        PlayerLines {
            lines: &graph.lines,
            rows: &self.rows[(2 * ply + player.index()) * size..][..size],
            words: self.words,
            most: self.most,
            // A thin board has no more lines than cells, and a pairing settles it. So its lines
            // never count as many.
            can_be_many: graph.lines.len() > MANY_LINES.max(graph.cell_count),
        }
    }
}

/// One player's open lines. Each line is given as the set of its cells that were empty at the root.
#[derive(Clone, Copy)]
pub(super) struct PlayerLines<'a, const W: usize> {
    lines: &'a [CellSet<W>],
    rows: &'a [u64],
    words: usize,
    /// Lines that need more marks than this are left out. It is never zero.
    most: usize,
    can_be_many: bool,
}

impl<'a, const W: usize> PlayerLines<'a, W> {
    /// Only the lines that need at most this many marks. A `need` of 0 counts as 1.
    pub(super) fn within(self, need: usize) -> Self {
        let most = need.clamp(1, self.most);
        Self { most, ..self }
    }

    pub(super) fn most(self) -> usize {
        self.most
    }

    pub(super) fn count(self) -> usize {
        let counts = self.row().iter().map(|word| word.count_ones() as usize);
        counts.sum()
    }

    pub(super) fn is_empty(self) -> bool {
        self.row().iter().all(|&word| word == 0)
    }

    pub(super) fn is_many(self) -> bool {
        self.can_be_many && self.count() > MANY_LINES
    }

    pub(super) fn iter(self) -> impl Iterator<Item = CellSet<W>> {
        self.pick(|_| u64::MAX)
    }

    /// The lines that need exactly this many marks. `need` must be at least two.
    pub(super) fn needing(self, need: usize) -> impl Iterator<Item = CellSet<W>> {
        let fewer = self.within(need - 1).row();
        self.within(need).pick(|n| !fewer[n])
    }

    /// The lines that are in a row of bits. If `are_in` is false, the lines that are not in it.
    pub(super) fn among(self, row: &'a [u64], are_in: bool) -> impl Iterator<Item = CellSet<W>> {
        let flip = if are_in { 0 } else { u64::MAX };
        self.pick(move |n| row[n] ^ flip)
    }

    pub(super) fn potential(self) -> Potential {
        let (mut sum, mut counted) = (Potential::default(), 0);
        for need in 1..=self.most {
            let count = self.within(need).count();
            sum.add_lines(count - counted, need);
            counted = count;
        }
        sum
    }

    fn row(self) -> &'a [u64] {
        &self.rows[(self.most - 1) * self.words..][..self.words]
    }

    /// The lines whose bits are set in each word of `mask` too.
    fn pick(self, mask: impl Fn(usize) -> u64) -> impl Iterator<Item = CellSet<W>> {
        let row = self.row();
        set_bits(row.len(), move |n| row[n] & mask(n)).map(move |line| self.lines[line])
    }
}
