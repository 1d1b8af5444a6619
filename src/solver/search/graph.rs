//! The cells and lines that a search holds, with no trace of the board's geometry.

use alloc::{vec, vec::Vec};

use super::cell_set::CellSet;
use crate::Player;

pub(super) struct Graph<const W: usize> {
    pub(super) cell_count: usize,
    /// Each line's empty cells. Those of a lane are next to each other.
    pub(super) lines: Vec<CellSet<W>>,
    /// The cells of all the lines. A move elsewhere is a pass.
    pub(super) cover: CellSet<W>,
    /// `None` for a blank line.
    pub(super) owners: Vec<Option<Player>>,
    /// For each cell, a row of bits for the lines through it.
    through: Vec<u64>,
    /// The fewest marks that an open line outside the graph might need, if there is one.
    pub(super) unlisted_need: Option<usize>,
    /// The cells that lie in such lines.
    pub(super) frontier: CellSet<W>,
    /// Where each cell goes under each symmetry of the position, other than the identity.
    pub(super) mirrors: Vec<Vec<u16>>,
    /// For each cell, a small number that is greater nearer the centre, to settle ties.
    pub(super) centrality: Vec<u8>,
}

impl<const W: usize> Graph<W> {
    pub(super) fn new(
        cell_count: usize,
        lines: impl Iterator<Item = (CellSet<W>, Option<Player>)>,
    ) -> Self {
        let (lines, owners): (Vec<_>, Vec<_>) = lines.unzip();
        let mut graph = Self {
            cell_count,
            cover: lines.iter().copied().sum(),
            lines,
            owners,
            through: Vec::new(),
            unlisted_need: None,
            frontier: CellSet::NONE,
            mirrors: Vec::new(),
            centrality: vec![0; cell_count],
        };
        let words = graph.words();
        graph.through = vec![0; cell_count * words];
        for (n, line) in graph.lines.iter().enumerate() {
            line.iter()
                .for_each(|cell| graph.through[cell * words + n / 64] |= 1 << (n % 64));
        }
        graph
    }

    /// The length of a row of bits with one for each line.
    pub(super) fn words(&self) -> usize {
        self.lines.len().div_ceil(64).max(1)
    }

    pub(super) fn through(&self, cell: usize) -> &[u64] {
        &self.through[cell * self.words()..][..self.words()]
    }

    /// The mirrors that have their bit set in `which`.
    pub(super) fn mirrors(&self, which: u8) -> impl Iterator<Item = (usize, &Vec<u16>)> {
        let wanted = if which == 0 { &[] } else { &self.mirrors[..] };
        wanted
            .iter()
            .enumerate()
            .filter(move |(n, _)| which >> n & 1 != 0)
    }

    /// Some cells together with their images in those mirrors.
    pub(super) fn reflected(&self, cells: CellSet<W>, which: u8) -> CellSet<W> {
        let image = |mirror: &Vec<u16>| {
            CellSet::from_iter(cells.iter().map(|cell| usize::from(mirror[cell])))
        };
        self.mirrors(which)
            .fold(cells, |all, (_, mirror)| all | image(mirror))
    }
}
