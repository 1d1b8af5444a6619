//! Which moves stop a fork, on the whole board and with no search.

use alloc::vec::Vec;

use super::OpenLine;
use crate::{Board, Coord, Line, Player};

/// A mark spoils a fork on its own cell, and on the next empty one in each of eight directions. So
/// of this many, one is left.
const ENOUGH_FORKS: usize = 10;

/// The forks that the defender, who is to move, has to meet.
pub(crate) struct ForkThreat {
    /// A copy, to try moves on.
    board: Board,
    defender: Player,
    /// The first few, and at least one. A move of the defender's can only take some away.
    forks: Vec<Coord>,
}

impl ForkThreat {
    /// `None` if there are no forks to meet. Neither player may have a winning move.
    pub(crate) fn against(defender: Player, board: &Board) -> Option<Self> {
        let forks = Vec::from_iter(board.forks(defender.opponent()).take(ENOUGH_FORKS));
        (!forks.is_empty()).then(|| Self {
            board: board.clone(),
            defender,
            forks,
        })
    }

    /// The rest of the game if this move loses to a fork: the move, and then a
    /// [`fork_line`](Board::fork_line).
    pub(crate) fn loss_after(&mut self, at: Coord) -> Option<[Coord; 4]> {
        self.board.make_move(at, self.defender).ok()?;
        let win = self.attackers_win(at);
        self.board.remove(at);
        win.map(|[fork, block, win]| [at, fork, block, win])
    }

    /// A move after which the attacker has no win in two. It takes a cell of every fork, and so of
    /// the first, or else it makes a four.
    pub(crate) fn defence(&mut self) -> Option<Coord> {
        let attacker = self.defender.opponent();
        let blocks = self.board.fork_line(self.forks[0], attacker)?;
        let fours = self.board.open_lines(self.defender, 2);
        let mut moves = blocks.into_iter().chain(fours.flat_map(Line::coords));
        moves.find(|&at| self.board.is_move_valid(at) && self.loss_after(at).is_none())
    }

    fn attackers_win(&self, last_move: Coord) -> Option<[Coord; 3]> {
        let (board, attacker) = (&self.board, self.defender.opponent());
        let mut threats = OpenLine::through(board, last_move)
            .filter(|open| open.is_within(1, self.defender))
            .flat_map(|open| open.empty_cells(board));
        match threats.next() {
            None => (self.forks.iter())
                .filter(|&&at| at != last_move)
                .find_map(|&at| board.fork_line(at, attacker)),
            // A four must be blocked, so only a fork on that cell is in time.
            Some(block) if threats.all(|at| at == block) => board.fork_line(block, attacker),
            Some(_) => None,
        }
    }
}
