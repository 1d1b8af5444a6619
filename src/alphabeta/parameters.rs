//! The parameters that shape the search. `benches/tune` sets them, by playing games.

#![allow(unreachable_pub, missing_docs, reason = "`tuning` exports it")]

/// Costs, reductions, extensions and depths are in sixteenths of a ply. Margins are scores, and
/// bonuses are policy scores.
#[derive(Clone, Copy, Debug)]
pub struct Parameters {
    /// The depth that a move uses up: a defence against a fork, a four, an open three, any other.
    pub defence_cost: i32,
    pub four_cost: i32,
    pub three_cost: i32,
    pub quiet_cost: i32,
    /// The late move reduction for each doubling of a move's rank.
    pub rank_reduction: i32,
    /// And for each 100 by which its policy score trails the best.
    pub policy_reduction: i32,
    /// How many sixteenths larger those two grow in a deep search.
    pub deep_reduction: i32,
    /// The most that is added to them where the mover is behind, or taken off where it is ahead.
    pub shortfall_reduction: i32,
    /// What is taken off them on the principal variation, and added once a move has raised alpha.
    pub principal_extension: i32,
    pub raised_alpha_reduction: i32,
    /// How far a reduction may pass the depth before the move is skipped.
    pub late_move_margin: i32,
    /// The sixty-fourths of its reduction by which a move that beats it is extended.
    pub surprise_extension: i32,
    /// What a deep search of a position loses if the table does not know it.
    pub internal_iterative_reduction: i32,
    /// How far past its depth the search goes on while the mover faces a fork.
    pub defence_extension: i32,
    /// The lead for each ply of depth that ends a search, and the deficit.
    pub futility_margin: i32,
    pub razoring_margin: i32,
    /// The largest bonus from the history heuristic, and how fast a move earns it.
    pub max_history: i32,
    pub history_gain: i32,
    /// The same for the history of replies to one move.
    pub max_reply_history: i32,
    pub reply_history_gain: i32,
}

impl Parameters {
    pub const TUNED: Self = Self {
        defence_cost: 10,
        four_cost: 16,
        three_cost: 12,
        quiet_cost: 21,
        rank_reduction: 17,
        policy_reduction: 14,
        deep_reduction: 8,
        shortfall_reduction: 15,
        principal_extension: 11,
        raised_alpha_reduction: 14,
        late_move_margin: 10,
        surprise_extension: 8,
        internal_iterative_reduction: 11,
        defence_extension: 13,
        futility_margin: 57,
        razoring_margin: 202,
        max_history: 140,
        history_gain: 14,
        max_reply_history: 120,
        reply_history_gain: 26,
    };
}
