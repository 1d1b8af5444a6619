//! What the checker works out once, from the position where a strategy starts.

use alloc::{collections::BTreeMap, vec, vec::Vec};
use core::iter;

use super::lines::{open_lines, weight};
use crate::{
    Board, Coord, Line, Symmetry,
    proof::{Fault, Listed, Strategy},
};

/// These two limits bound the time and the memory that one case can take.
pub(crate) const MAX_CELLS: usize = 1024;
const MAX_CELLS_IN_LINES: usize = 1 << 17;

/// A line is *far* if it has this many plain cells, or no listed cell. The checker assumes that the
/// opponent has the listed cells of a far line. That still leaves room for three passes.
const FAR: usize = 5;

#[derive(Default)]
pub(crate) struct Start {
    pub(super) cells: Vec<Coord>,
    /// The empty cells of the opponent's open lines. The far line that needs the fewest marks is
    /// here too, and stands for the other far lines.
    pub(super) lines: Vec<Vec<Listed>>,
    /// The weight of those other far lines.
    pub(super) far_weight: u64,
    /// For each cell, the indices of its lines.
    pub(super) through: Vec<Vec<usize>>,
    pub(crate) mirrors: Vec<Mirror>,
}

/// A symmetry that leaves the start as it is, with the image of each cell and of each line.
pub(crate) struct Mirror {
    pub(crate) symmetry: Symmetry,
    pub(crate) cells: Vec<Listed>,
    pub(super) lines: Vec<usize>,
}

impl Start {
    pub(super) fn new(board: &Board, strategy: &Strategy) -> Result<Self, Fault> {
        let (rules, cells, pairs) = (board.rules(), &strategy.cells, &strategy.pairs);
        if cells.len() > MAX_CELLS {
            return Err(Fault::TooLarge);
        }
        let mut unused = board.clone();
        for &at in cells.iter().chain(pairs.as_flattened()) {
            (unused.make_move(at, strategy.player)).or(Err(Fault::NotFree(at)))?;
        }
        let (numbers, unlisted) = (BTreeMap::from_iter(cells.iter().zip(0..)), cells.len());
        let (mut start, mut size, mut far_need) = (Self::default(), 0, usize::MAX);
        let add_line = |line: Line, plain, has_listed: bool| {
            if !has_listed || plain >= FAR {
                start.far_weight += weight(plain);
                far_need = far_need.min(plain);
            } else if size <= MAX_CELLS_IN_LINES {
                let listed = line.coords().filter_map(|at| numbers.get(&at).copied());
                let line = sorted(listed.chain(iter::repeat_n(unlisted, plain)));
                size += line.len();
                start.lines.push(line);
            }
        };
        open_lines(board, strategy.player, pairs, cells, add_line);
        if size > MAX_CELLS_IN_LINES {
            return Err(Fault::TooLarge);
        }
        if start.far_weight > 0 {
            start.far_weight -= weight(far_need);
            start.lines.push(vec![unlisted; far_need]);
        }
        start.lines.sort_unstable();
        (start.cells, start.through) = (cells.clone(), vec![Vec::new(); unlisted + 1]);
        for (index, line) in start.lines.iter().enumerate() {
            line.iter().for_each(|&it| start.through[it].push(index));
        }
        for symmetry in rules.symmetries() {
            let image = |at| symmetry.image(at, rules);
            let is_kept = |(at, by)| board.cell(image(at)) == Some(by);
            if symmetry == Symmetry::Identity || pairs.is_empty() && board.marks().all(is_kept) {
                let images = cells.iter().map(|&at| numbers.get(&image(at)).copied());
                start.mirrors.extend(start.mirror(symmetry, images));
            }
        }
        Ok(start)
    }

    fn mirror(
        &self,
        symmetry: Symmetry,
        images: impl Iterator<Item = Option<Listed>>,
    ) -> Option<Mirror> {
        let mut cells = images.collect::<Option<Vec<_>>>()?;
        cells.push(self.cells.len());
        let image = |line: &Vec<Listed>| sorted(line.iter().map(|&it| cells[it]));
        let index = |line| self.lines.binary_search(&image(line)).ok();
        Some(Mirror {
            symmetry,
            lines: self.lines.iter().map(index).collect::<Option<_>>()?,
            cells,
        })
    }
}

fn sorted(cells: impl Iterator<Item = Listed>) -> Vec<Listed> {
    let mut cells = Vec::from_iter(cells);
    cells.sort_unstable();
    cells
}
