//! What one side could do in its next two moves.

use super::cells::Cells;

pub(super) struct Threats<const W: usize> {
    /// Every cell of every line.
    pub(super) cover: Cells<W>,
    /// Moves that complete a line.
    pub(super) wins: Cells<W>,
    /// Moves that leave a line one short.
    pub(super) checks: Cells<W>,
    /// Moves that leave two different winning moves.
    pub(super) forks: Cells<W>,
}

impl<const W: usize> Threats<W> {
    pub(super) fn of(lines: &[Cells<W>], empty: Cells<W>) -> Self {
        let [mut cover, mut wins, mut checks, mut double_checks] = [Cells::NONE; 4];
        for &line in lines {
            cover |= line;
            let needed = line & empty;
            if !needed.is_several() {
                wins |= needed;
            } else if !needed.without_first().is_several() {
                double_checks |= checks & needed;
                checks |= needed;
            }
        }
        // Overlapping lines can need the very same two cells, and that is no fork.
        let is_fork = |&cell: &usize| wins_after(cell, lines, empty).is_several();
        Self {
            cover,
            wins,
            checks,
            forks: double_checks.iter().filter(is_fork).collect(),
        }
    }
}

/// The winning moves that a move at `cell` would create.
pub(super) fn wins_after<const W: usize>(
    cell: usize,
    lines: &[Cells<W>],
    empty: Cells<W>,
) -> Cells<W> {
    (lines.iter().filter(|line| line.contains(cell)))
        .map(|&line| (line & empty) - Cells::only(cell))
        .filter(|needed| !needed.is_several())
        .sum()
}
