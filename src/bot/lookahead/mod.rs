//! The search for a good move where none can be proved best.
//!
//! For each empty cell, direction and player, it keeps the *shape* that a mark there would make,
//! such as an open three (`shape`). A move changes only the shapes near it, and the new ones come
//! from a table (`sight`, `field`). A run of more than six, or of exactly six, has too many
//! patterns for a table, so its shapes are read off the board instead, which is slower and
//! otherwise the same.
//!
//! A cell's four shapes give its threats, its part of the score and its promise (`worth`,
//! `weights`). The search deepens a ply at a time (`root`, `search`, `ordering`, `table`). It
//! follows forced replies for free (`duty`), and where the depth runs out it looks for a win by
//! fours (`vcf`). It skips unpromising moves, so a win that it sees is no proof.
//!
//! The words used here are in the [glossary](crate::lines).

mod duty;
mod field;
mod ordering;
mod root;
mod search;
mod shape;
mod sight;
mod table;
#[cfg(test)]
mod tests;
mod vcf;
mod weights;
mod worth;

use alloc::{vec, vec::Vec};

pub(super) use self::table::Table;
use self::{
    field::{Cell, Field},
    ordering::Move,
    root::RootMove,
};
use super::scene::Scene;
use crate::{
    Coord,
    budget::{Halt, Meter},
};

/// The score of a win now. A later one scores less, so that wins are hastened and losses put off.
pub(super) const WIN: i32 = 30_000;

/// Every win scores more than this, and nothing else does.
pub(super) const DECIDED: i32 = 20_000;

/// The most that a position can score on its looks.
const MAX_ESTIMATE: i32 = DECIDED / 2;

/// Depth is counted in fractions of a ply, so that some moves can cost more of it than others.
const PLY: i32 = 16;

/// Forced replies cost no depth, so this bounds the recursion.
const MAX_PLY: usize = 80;

/// The deepest search, in plies.
const MAX_DEPTH: i32 = 60;

pub(super) struct Lookahead<'a> {
    field: Field<'a>,
    table: &'a mut Table,
    /// The moves at the root, the latest to have been best first.
    root: Vec<RootMove>,
    /// How many of them get an exact score. It is at least one.
    width: usize,
    /// The plies of the deepest search that has been finished.
    depth: i32,
    last_depth: i32,
    /// The moves from the root to the position in hand. A pass is `None`.
    path: Vec<Option<Cell>>,
    /// The longest that `path` may grow.
    max_ply: usize,
    /// The moves of every ply in progress.
    moves: Vec<Move>,
    /// By player and cell, how well a move has done elsewhere in the tree.
    history: [Vec<i32>; 2],
    /// Room to work in, by cell.
    bonus: Vec<i32>,
}

impl<'a> Lookahead<'a> {
    /// A search for the best of `ranked`, which has cells of the region in order of preference.
    pub(super) fn new(
        scene: &'a Scene,
        ranked: &[Coord],
        table: &'a mut Table,
        meter: &mut Meter,
    ) -> Result<Self, Halt> {
        let mut lookahead = Self::without_moves(scene, 1, table, meter)?;
        let likely = lookahead.likely_moves(cells(scene, ranked));
        lookahead.list_root_moves(likely);
        Ok(lookahead)
    }

    /// A search for the best `count` of `ranked`, however bad. None of them may win at once.
    pub(super) fn comparing(
        scene: &'a Scene,
        ranked: &[Coord],
        count: usize,
        table: &'a mut Table,
        meter: &mut Meter,
    ) -> Result<Self, Halt> {
        let mut lookahead = Self::without_moves(scene, count.max(1), table, meter)?;
        lookahead.list_root_moves(cells(scene, ranked));
        Ok(lookahead)
    }

    fn without_moves(
        scene: &'a Scene,
        width: usize,
        table: &'a mut Table,
        meter: &mut Meter,
    ) -> Result<Self, Halt> {
        let field = Field::new(scene.survey.board, &scene.region, scene.mover, meter)?;
        table.begin_search(scene.survey.board.rules());
        Ok(Self {
            table,
            root: Vec::new(),
            width,
            depth: 0,
            last_depth: MAX_DEPTH,
            path: Vec::new(),
            max_ply: MAX_PLY,
            moves: Vec::new(),
            history: [(); 2].map(|()| vec![0; field.len()]),
            bonus: vec![0; field.len()],
            field,
        })
    }

    fn ply(&self) -> i32 {
        self.path.len() as i32
    }

    /// The mover's score after a move or a pass, which `look` gives from the opponent's side.
    ///
    /// Every search goes deeper only through here, so none can pass `max_ply`.
    #[inline]
    fn after(
        &mut self,
        cell: Option<Cell>,
        meter: &mut Meter,
        look: impl FnOnce(&mut Self, &mut Meter) -> Result<i32, Halt>,
    ) -> Result<i32, Halt> {
        if self.path.len() >= self.max_ply {
            return Ok(self.evaluate());
        }
        let mut undo = None;
        match cell {
            Some(cell) => {
                meter.node(self.field.cost(cell))?;
                undo = Some(self.field.play(cell));
            }
            None => self.field.pass(),
        }
        self.path.push(cell);
        let score = look(self, meter);
        self.path.pop();
        match undo {
            Some(undo) => self.field.undo(undo),
            None => self.field.pass(),
        }
        Ok(-score?)
    }
}

fn cells(scene: &Scene, moves: &[Coord]) -> Vec<Cell> {
    let cells = moves.iter().filter_map(|&at| scene.region.number(at));
    cells.collect()
}
