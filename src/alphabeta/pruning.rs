//! Pruning and reductions: the less likely a position or a move, the less depth it gets.
//!
//! A rule stays only if it wins the duels of `benches/tune`. Late move pruning is worth by far the
//! most. No clear gain comes of the null move, singular extensions, killer moves, a history that
//! corrects the estimate, a forced defence against a four-and-three, or pruning on the best line.

use super::{
    search::Pvs,
    units::{DECIDED, PLY},
};
use crate::{
    Meter, Metered,
    eval::{SCORE_SCALE, Threats},
    lines::Cell,
};

/// Reductions grow with the depth, up to this one.
const DEEP: i32 = 12 * PLY;

/// And with the mover's deficit, up to this one.
const FAR_BEHIND: i32 = 2 * SCORE_SCALE;

/// The least depth at which a position is expected to be in the table.
const FAMILIAR: i32 = 4 * PLY;

impl Pvs<'_> {
    /// The score of a quiet position, if its `estimate` is so far from the null window at `beta`
    /// that its moves need no search.
    pub(super) fn prune(
        &mut self,
        estimate: i32,
        depth: i32,
        beta: i32,
        meter: &mut Meter,
    ) -> Metered<Option<i32>> {
        // Reverse futility pruning: so large a lead is seldom lost in so few moves.
        if beta > -DECIDED && estimate - self.parameters.futility_margin * depth / PLY >= beta {
            // The table will keep the bound, so it claims only half of the lead.
            return Ok(Some(beta.midpoint(estimate)));
        }
        // Razoring: from so far behind, only a run of fours is likely to help.
        if beta <= DECIDED && estimate + self.parameters.razoring_margin * depth / PLY < beta {
            return Ok(Some(self.vcf(None, meter)?.unwrap_or(estimate)));
        }
        Ok(None)
    }

    /// The depth that a move uses up. A four's includes the forced reply.
    pub(super) fn depth_cost(&self, cell: Cell, must_defend: bool) -> i32 {
        match self.position.threats_at(cell, self.position.mover()) {
            threats if threats.has(Threats::FOUR) => self.parameters.four_cost,
            _ if must_defend => self.parameters.defence_cost,
            threats if threats.has(Threats::THREE) => self.parameters.three_cost,
            _ => self.parameters.quiet_cost,
        }
    }

    /// A position that no shallower search has stored has no known move, and seldom matters.
    pub(super) fn internal_iterative_reduction(&self, depth: i32, is_known: bool) -> i32 {
        match !is_known && depth >= FAMILIAR {
            true => self.parameters.internal_iterative_reduction,
            false => 0,
        }
    }

    /// By a move's rank, and by how far its policy score trails the best.
    pub(super) fn late_move_reduction(&self, rank: usize, trails_by: i32) -> i32 {
        let quarter_doublings = (rank as u64 + 1).pow(4).ilog2() as i32;
        self.parameters.rank_reduction * quarter_doublings / 4
            + self.parameters.policy_reduction * trails_by / 100
    }

    /// Late move pruning: a move would be searched too shallowly to tell anything.
    pub(super) fn is_too_late(&self, reduction: i32, depth: i32) -> bool {
        reduction > depth + self.parameters.late_move_margin
    }

    /// A move that does well despite its reduction has shown the policy to be wrong here, so it is
    /// searched again a little more deeply than the first move was.
    pub(super) fn surprise_extension(&self, reduction: i32) -> i32 {
        reduction * self.parameters.surprise_extension / 64
    }

    /// What a search of this depth adds to a reduction, since it can better afford to.
    pub(super) fn deep_reduction(&self, reduction: i32, depth: i32) -> i32 {
        reduction * depth.clamp(0, DEEP) / DEEP * self.parameters.deep_reduction / 16
    }

    /// What the window adds to a reduction. `floor` is alpha, as the moves so far have raised it.
    /// A late move seldom beats a good one, or reaches a window that is far above the `estimate`.
    pub(super) fn window_reduction(&self, estimate: i32, floor: i32, window: (i32, i32)) -> i32 {
        let (alpha, beta) = window;
        if floor > alpha {
            self.parameters.raised_alpha_reduction - self.parameters.principal_extension
        } else if beta - alpha > 1 {
            -self.parameters.principal_extension
        } else if beta.abs() < DECIDED {
            let shortfall = (beta - estimate).clamp(-FAR_BEHIND, FAR_BEHIND);
            self.parameters.shortfall_reduction * shortfall / FAR_BEHIND
        } else {
            0
        }
    }
}
