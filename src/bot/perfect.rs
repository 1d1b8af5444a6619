//! Choosing among moves that the solver has proved.

use crate::{
    Board, Budget, Coord, Outcome, Player, SolveError, Solver, budget::Meter, solver::Prover,
};

/// A perfect move, or `None` if the position is lost or cannot be solved within the budget.
/// Neither side may have a winning move, and `moves` come in order of preference.
pub(super) fn choose(
    board: &Board,
    mover: Player,
    moves: &[Coord],
    budget: Budget,
) -> Option<Coord> {
    let solver = Solver::new();
    let mut meter = Meter::new(budget);
    let prover = Prover::new(&solver, board, mover, &mut meter).ok()?;
    let solution = prover.solve(&mut meter).ok()?;

    let mut meter = Meter::new(budget);
    let better = match solution.outcome() {
        Outcome::Win(winner) if winner != mover => return None,
        Outcome::Win(_) => prover.shortest_win(&mut meter).ok().flatten(),
        Outcome::Draw => Trapper {
            solver: &solver,
            board: board.clone(),
            trapper: mover,
            meter,
        }
        .choose(moves),
    };
    better.or(solution.best_move())
}

/// Looks for the drawing move that leaves the opponent the most ways to lose.
struct Trapper<'a> {
    solver: &'a Solver,
    board: Board,
    trapper: Player,
    meter: Meter<'a>,
}

impl Trapper<'_> {
    /// The best of the moves that can be proved safe before the budget runs out.
    fn choose(mut self, moves: &[Coord]) -> Option<Coord> {
        const MAX_TRIED: usize = 16;
        let opponent = self.trapper.opponent();
        let mut best = None;
        for &at in moves.iter().take(MAX_TRIED) {
            self.board.make_move(at, self.trapper).ok()?;
            if self.can_win(opponent) == Ok(false) {
                let danger = self.danger(moves).unwrap_or(0);
                if best.is_none_or(|(_, most)| danger > most) {
                    best = Some((at, danger));
                }
            }
            self.board.remove(at);
        }
        best.map(|(at, _)| at)
    }

    /// Two points for each of the opponent's replies that loses. A threat to win at once is hard
    /// to overlook, so it gets one point in all.
    fn danger(&mut self, replies: &[Coord]) -> Result<usize, SolveError> {
        let pass = Prover::new(self.solver, &self.board, self.trapper, &mut self.meter)?;
        if pass.winning_move().is_some() {
            return Ok(1);
        }
        // No reply is worse than passing.
        if pass.solve(&mut self.meter)?.outcome() != Outcome::Win(self.trapper) {
            return Ok(0);
        }

        let mut points = 0;
        for &reply in replies {
            if self.board.make_move(reply, self.trapper.opponent()).is_ok() {
                let loses = self.can_win(self.trapper);
                self.board.remove(reply);
                points += 2 * usize::from(loses?);
            }
        }
        Ok(points)
    }

    fn can_win(&mut self, mover: Player) -> Result<bool, SolveError> {
        let prover = Prover::new(self.solver, &self.board, mover, &mut self.meter)?;
        Ok(prover.solve(&mut self.meter)?.outcome() == Outcome::Win(mover))
    }
}
