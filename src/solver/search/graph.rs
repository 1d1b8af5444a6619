//! The cells and lines that a search holds, as sets of numbers.

use alloc::{vec, vec::Vec};

use super::cell_set::CellSet;
use crate::{Board, Coord, Player, lines::OpenLine, solver::scope::Scope};

pub(super) struct Graph<const W: usize> {
    pub(super) cell_count: usize,
    /// These are used only to show progress and to write proofs.
    pub(super) coords: Vec<Coord>,
    /// The empty cells of each line. The lines of one lane are next to each other in the list.
    pub(super) lines: Vec<CellSet<W>>,
    /// The cells that are empty at the root. A move elsewhere is a pass.
    pub(super) empty: CellSet<W>,
    /// `None` for a line that is open to both players.
    pub(super) owners: Vec<Option<Player>>,
    /// For each cell, a row of bits for the lines through it.
    through: Vec<u64>,
    /// The same for the lines that the cell flanks. It is empty if the rules have no overlines.
    flanked: Vec<u64>,
    /// The fewest marks that an open line outside the graph might need, if there is one.
    pub(super) unlisted_need: Option<usize>,
    /// The cells of the graph that lie in open lines outside it.
    pub(super) frontier: CellSet<W>,
    /// Where each cell goes under each symmetry of the position, other than the identity.
    pub(super) mirrors: Vec<Vec<u16>>,
    /// For each cell, a small number that is greater nearer to the centre. It breaks ties.
    pub(super) centrality: Vec<u8>,
}

impl<const W: usize> Graph<W> {
    pub(super) fn of(scope: &Scope, board: &Board) -> Self {
        let (region, rules) = (&scope.region, board.rules());
        let lines = scope.lines.iter().map(|open| {
            let cells = open.empty_cells(board).filter_map(|at| region.number(at));
            (cells.collect(), open.owner)
        });
        let centrality = |at: &Coord| {
            let off_centre = |place: usize, side: usize| (2 * place + 1).abs_diff(side);
            255usize
                .saturating_sub(off_centre(at.row, rules.rows()) + off_centre(at.col, rules.cols()))
                as u8
        };
        let mut graph = Self::new(region.len(), lines);
        if rules.has_overlines() {
            let flanks = |open: &OpenLine| {
                let cells = open.line.flanks().into_iter();
                cells.filter_map(|at| region.number(at)).collect()
            };
            graph.add_overlines(scope.lines.iter().map(flanks), (0..region.len()).collect());
        }
        graph.unlisted_need = scope.unlisted_need;
        graph.frontier = scope.frontier.iter().copied().collect();
        graph.coords = region.cells().into();
        graph.mirrors = scope.mirrors.clone();
        graph.centrality = region.cells().iter().map(centrality).collect();
        graph
    }

    pub(super) fn new(
        cell_count: usize,
        lines: impl Iterator<Item = (CellSet<W>, Option<Player>)>,
    ) -> Self {
        let (lines, owners): (Vec<_>, Vec<_>) = lines.unzip();
        let mut graph = Self {
            cell_count,
            coords: Vec::new(),
            empty: lines.iter().copied().sum(),
            lines,
            owners,
            through: Vec::new(),
            flanked: Vec::new(),
            unlisted_need: None,
            frontier: CellSet::NONE,
            mirrors: Vec::new(),
            centrality: vec![0; cell_count],
        };
        graph.through = graph.rows_by_cell(graph.lines.iter().copied());
        graph
    }

    /// Adds the empty flanks of each line. With overlines, even a move in no line can matter, so
    /// `empty` has all of the empty cells.
    pub(super) fn add_overlines(
        &mut self,
        flanks: impl Iterator<Item = CellSet<W>>,
        empty: CellSet<W>,
    ) {
        (self.flanked, self.empty) = (self.rows_by_cell(flanks), empty);
    }

    pub(super) fn has_overlines(&self) -> bool {
        !self.flanked.is_empty()
    }

    /// Turns a set of cells for each line into a row of bits for each cell.
    fn rows_by_cell(&self, sets: impl Iterator<Item = CellSet<W>>) -> Vec<u64> {
        let words = self.words();
        let mut rows = vec![0; self.cell_count * words];
        for (n, set) in sets.enumerate() {
            (set.iter()).for_each(|cell| rows[cell * words + n / 64] |= 1 << (n % 64));
        }
        rows
    }

    /// The number of words in a row that has one bit for each line.
    pub(super) fn words(&self) -> usize {
        self.lines.len().div_ceil(64).max(1)
    }

    pub(super) fn through(&self, cell: usize) -> &[u64] {
        &self.through[cell * self.words()..][..self.words()]
    }

    /// The lines that a cell flanks. The rules must have overlines.
    pub(super) fn flanked_by(&self, cell: usize) -> &[u64] {
        &self.flanked[cell * self.words()..][..self.words()]
    }

    /// The mirrors that have their bit set in `which`.
    pub(super) fn mirrors(&self, which: u8) -> impl Iterator<Item = (usize, &Vec<u16>)> {
        let wanted = if which == 0 { &[] } else { &self.mirrors[..] };
        (0..).zip(wanted).filter(move |(n, _)| which >> n & 1 != 0)
    }

    /// The cells together with their images in the mirrors of `which`.
    pub(super) fn reflected(&self, cells: CellSet<W>, which: u8) -> CellSet<W> {
        let image = |mirror: &Vec<u16>| {
            CellSet::from_iter(cells.iter().map(|cell| usize::from(mirror[cell])))
        };
        self.mirrors(which)
            .fold(cells, |all, (_, mirror)| all | image(mirror))
    }
}
