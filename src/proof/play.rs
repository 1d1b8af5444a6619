//! Playing from a strategy that has been checked.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use super::{
    Listed, Plan, Strategy,
    check::lines::{COMPLETE, open_lines, weight},
    strategy::both_ways,
};
use crate::{Board, Coord, Game, Line, Rules, Symmetry};

/// The plan that a game has reached.
pub(super) struct Place<'a> {
    strategy: &'a Strategy,
    rules: Rules,
    pub(super) plan: &'a Plan,
    /// These take a cell of the game to a cell of the plan, one after another.
    symmetries: Vec<Symmetry>,
}

impl<'a> Place<'a> {
    pub(super) fn start(strategy: &'a Strategy, rules: Rules) -> Self {
        Self {
            strategy,
            rules,
            plan: &strategy.plans[0],
            symmetries: Vec::new(),
        }
    }

    /// The player's move in a game whose last `count` moves were made after the strategy began.
    pub(super) fn move_for(mut self, game: &Game, count: usize) -> Option<Coord> {
        let mut moves = game.history().skip(game.history().len() - count);
        let (board, player) = (game.board(), self.strategy.player);
        let partners = self.strategy.pairs.iter().copied().flat_map(both_ways);
        let partners = BTreeMap::from_iter(partners.filter(|it| board.cell(it.0) == Some(!player)));
        let mut moves_first = count.is_multiple_of(2);
        while let [first, rest @ ..] = self.plan.cases() {
            let reply = if moves_first { None } else { moves.next() };
            let answer = match reply.and_then(|at| partners.get(&at)) {
                Some(&partner) => partner,
                None => {
                    let cell = self.listed(reply);
                    let case = rest.iter().find(|it| it.replies().any(|it| it == cell));
                    let case = case.unwrap_or(first);
                    let answer = self.coord(case.answer);
                    if let Some((index, symmetry)) = case.next {
                        self.plan = &self.strategy.plans[index as usize];
                        self.symmetries.push(symmetry);
                    }
                    answer
                }
            };
            match moves.next() {
                None => return Some(answer),
                Some(played) if played != answer => return None,
                Some(_) => moves_first = false,
            }
        }

        // From here on, the board alone shows what to do.
        let is_due = |&(a, b): &_| board.cell(a) == Some(!player) && board.cell(b) != Some(player);
        let due = Vec::from_iter(self.pairs().flat_map(both_ways).filter(is_due));
        match (&due[..], self.plan) {
            ([], Plan::Potential) => self.heaviest_cell(board),
            ([], _) => game.legal_moves().next(),
            (&[(_, partner)], _) => Some(partner),
            _ => None,
        }
    }

    /// The pairs of the strategy and of this plan.
    pub(super) fn pairs(&self) -> impl Iterator<Item = [Coord; 2]> {
        let own = match self.plan {
            Plan::Pairing(pairs) => &pairs[..],
            _ => &[],
        };
        let own = own.iter().map(|pair| pair.map(|it| self.coord(it)));
        self.strategy.pairs.iter().copied().chain(own)
    }

    /// The empty cell whose open lines weigh the most. It is `None` if the potential is too high.
    fn heaviest_cell(&self, board: &Board) -> Option<Coord> {
        let (mut weights, mut potential) = (vec![0; self.rules.area()], 0);
        let Strategy { player, pairs, .. } = self.strategy;
        let add_line = |line: Line, need, _| {
            potential += weight(need);
            // One more mark does not change a weight that is rounded up, so such lines can wait.
            if need <= COMPLETE.ilog2() as usize {
                for index in line.coords().filter_map(|at| self.rules.index_of(at)) {
                    weights[index] += weight(need);
                }
            }
        };
        open_lines(board, *player, pairs, &[], add_line);
        let empty = board.cells().zip(weights).filter(|it| it.0.1.is_none());
        let ((at, _), _) = empty.max_by_key(|&(_, weight)| weight)?;
        (potential < COMPLETE).then_some(at)
    }

    /// The cell of the plan that a move of the game stands for.
    fn listed(&self, reply: Option<Coord>) -> Listed {
        let image = |at, symmetry: &Symmetry| symmetry.image(at, self.rules);
        let reply = reply.map(|at| self.symmetries.iter().fold(at, image));
        let cells = &self.strategy.cells;
        (cells.iter().position(|&at| Some(at) == reply)).unwrap_or(cells.len())
    }

    /// The cell of the game that a cell of the plan stands for.
    fn coord(&self, cell: Listed) -> Coord {
        let back = |at, symmetry: &Symmetry| symmetry.inverse().image(at, self.rules);
        (self.symmetries.iter()).rfold(self.strategy.cells[cell], back)
    }
}
