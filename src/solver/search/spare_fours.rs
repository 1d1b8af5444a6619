//! The defender's spare fours: those that are away from the attack, and only put off its end.
//!
//! A search tries `n` such fours in up to 3ⁿ combinations. To avoid that, the attacker can
//! *concede* them. The two empty cells of each four become a pair. If the defender takes one of
//! them, the attacker takes the other, and the turn is as it was. So the lines that contain the
//! whole pair are closed. In every other line, both cells count as the defender's, which is the
//! worst that can happen. A win in that position is a real win, but a defence proves nothing.

use alloc::vec::Vec;
use core::iter;

use super::{
    cell_set::CellSet,
    node::{Node, NodeView},
    question::Move,
    visit::ProofSearch,
};

/// With more spare fours than this, the network is not used. It misjudges such rare positions.
const MAX_GUIDED: usize = 4;

/// A search stores about this many pairs at most, so that they fit in the smallest memory limit.
const MAX_STORED: usize = 4096;

impl<const W: usize> ProofSearch<W> {
    /// The node with its spare fours conceded, or `None` if there are too few to be worth it.
    pub(super) fn concede(&mut self, node: &Node<W>) -> Option<Node<W>> {
        // After two passes, the lines can be changed without changing those of the root.
        let passed = self.play(node, Move::Pass);
        let mut node = self.play(&passed, Move::Pass);
        let (ply, attacker, mut pairs) = (node.ply, node.attacker, Vec::new());
        while let Some(pair @ [a, b]) = self.view(&node).spare_four() {
            let both = iter::zip(self.graph.through(a), self.graph.through(b));
            (self.needs).close(ply, !attacker, &Vec::from_iter(both.map(|(a, b)| a & b)));
            for cell in pair {
                self.needs.mark(ply, !attacker, self.graph.through(cell));
                node.empty -= CellSet::only(cell);
                // The attacker may have to take either cell.
                if node.terms.overruns(attacker) {
                    (self.needs).close(ply, attacker, self.graph.flanked_by(cell));
                }
            }
            pairs.push(pair);
        }
        (pairs.len() > 1 && ply <= self.max_plies).then_some(())?;
        let known = self.concessions.iter().position(|it| *it == pairs);
        let index = known.unwrap_or(self.concessions.len());
        node.concession = (index * pairs.len() <= MAX_STORED).then_some(index.try_into().ok()?)?;
        (node.mirrors, node.is_guided) = (0, pairs.len() <= MAX_GUIDED);
        self.concessions.extend(known.is_none().then_some(pairs));
        Some(node)
    }
}

impl<const W: usize> NodeView<'_, W> {
    /// The two empty cells of a four that the attacker can probably concede and still win.
    fn spare_four(&self) -> Option<[usize; 2]> {
        let empty = self.node.empty;
        let fours = self.defence.within(2).iter().map(|line| line & empty);
        let in_fours = self.defence.within(2).iter().sum::<CellSet<W>>();
        // The attacker keeps the lines that have two marks and could become a threat. A mark on the
        // frontier would help the defender in lines that the search does not hold.
        let threats = self.attack.within(self.attack.most().clamp(4, 5) - 2);
        let kept = threats.iter().sum::<CellSet<W>>() | self.graph.frontier;
        let mut spare = fours.filter(|&pair| (pair & kept).is_empty());
        spare.find_map(|pair| {
            let cells = [pair.first()?, pair.without_first().first()?];
            // The two marks may make new fours, but no winning move and no fork.
            let mut in_fours = in_fours;
            let through = |cell| self.defence.within(3).among(self.graph.through(cell), true);
            let lines = cells.into_iter().flat_map(through);
            for line in lines.filter(|&it| it & pair != pair) {
                let rest = (line & empty) - pair;
                (rest.is_several() && (rest & in_fours).is_empty()).then_some(())?;
                in_fours |= rest;
            }
            Some(cells)
        })
    }
}
