//! The rules of the checker. The [manual](crate::manual::proofs) says why each one is sound.

use alloc::{boxed::Box, vec, vec::Vec};

use super::{
    lines::{COMPLETE, weight},
    start::{Mirror, Start},
};
use crate::{
    Board, Coord, Line, Player,
    proof::{Case, Fault, Listed, Plan, Strategy, strategy::both_ways},
    rules::Direction,
};

/// A plan still works if the opponent has extra marks, as long as they keep to its zone.
#[derive(Clone)]
pub(crate) struct Zone {
    /// For each cell, whether it must stay empty.
    pub(crate) is_needed: Box<[bool]>,
    /// For each line, the most extra marks that it may have. An empty list means no limit.
    room: Vec<u8>,
}

/// A plan that has passed: the turns that led to it, and its zone.
pub(crate) struct Checked(pub(crate) Vec<[Listed; 2]>, pub(crate) Zone);

/// The position that a walk through a strategy has reached.
pub(crate) struct Checker {
    pub(crate) start: Start,
    player: Player,
    must_win: bool,
    /// The start and the player's answers. Replies cannot change whether an answer wins.
    board: Board,
    /// The cells of the `pairs` line. The player may come to have any of them.
    paired: Board,
    /// Each reply since the start, with its answer.
    pub(crate) turns: Vec<[Listed; 2]>,
    pub(crate) is_empty: Vec<bool>,
    /// For each line, the number of replies and of answers in it.
    counts: Vec<[i16; 2]>,
}

impl Checker {
    pub(crate) fn new(board: &Board, strategy: &Strategy) -> Result<Self, Fault> {
        let start = Start::new(board, strategy)?;
        let mut paired = Board::with_rules(board.rules());
        (strategy.pairs.iter().flatten()).for_each(|&at| _ = paired.place(at, strategy.player));
        Ok(Self {
            player: strategy.player,
            must_win: strategy.must_win,
            board: board.clone(),
            paired,
            turns: Vec::new(),
            is_empty: vec![true; start.through.len()],
            counts: vec![[0; 2]; start.lines.len()],
            start,
        })
    }

    /// Makes the opponent's reply and the player's answer. Returns whether the answer wins.
    pub(crate) fn play(&mut self, reply: Listed, answer: Listed) -> Result<bool, Fault> {
        let are_free = self.is_empty[reply] && self.is_empty[answer] && reply != answer;
        let at = self.coord(answer).filter(|_| are_free);
        let placed = self.board.place(at.ok_or(Fault::Taken)?, self.player);
        self.turns.push([reply, answer]);
        self.count([reply, answer], 1);
        Ok(placed.is_ok_and(|(at, wins)| wins && self.cannot_be_overrun(at)))
    }

    /// Whether the win at this cell stands, whichever paired cells the player has.
    fn cannot_be_overrun(&self, at: Coord) -> bool {
        let (rules, mark) = (self.board.rules(), Some(self.player));
        let run = |it| rules.run_through(at, it, |at| self.board.cell(at) == mark);
        let is_safe = |run: Line| {
            !run.flanks()
                .iter()
                .any(|&at| self.paired.get(at) == Some(mark))
        };
        let mut runs = Direction::ALL.into_iter().map(run);
        !rules.has_exact_length() || runs.any(|it| it.len() == rules.win_length() && is_safe(it))
    }

    pub(crate) fn undo(&mut self) {
        if let Some([reply, answer]) = self.turns.pop() {
            self.board.remove(self.start.cells[answer]);
            self.count([reply, answer], -1);
        }
    }

    fn count(&mut self, turn: [Listed; 2], change: i16) {
        let unlisted = self.start.cells.len();
        for (side, cell) in turn.into_iter().enumerate().filter(|it| it.1 != unlisted) {
            self.is_empty[cell] = change < 0;
            (self.start.through[cell].iter()).for_each(|&it| self.counts[it][side] += change);
        }
    }

    /// The zone of a plan that depends on nothing.
    pub(crate) fn blank(&self) -> Zone {
        Zone {
            is_needed: vec![false; self.is_empty.len()].into(),
            room: Vec::new(),
        }
    }

    /// Whether a zone allows one extra mark on a cell.
    pub(crate) fn allows(&self, zone: &Zone, cell: Listed) -> bool {
        !zone.is_needed[cell] && (self.limited(zone, cell).iter()).all(|&it| zone.room[it] > 0)
    }

    /// Rule 1. Adds a case to the zone of its plan. `after` is the zone of what follows its answer.
    pub(crate) fn cover(
        &self,
        zone: &mut Zone,
        case: &Case,
        replies: &[Listed],
        after: &Zone,
    ) -> Result<(), Fault> {
        (zone.room).resize(usize::from(self.must_win) * self.counts.len(), u8::MAX);
        let is_assumed = |cell| cell == case.reply && self.coord(cell).is_some();
        for &cell in (replies.iter()).filter(|&&it| self.is_empty[it] && !is_assumed(it)) {
            if cell == case.answer || !self.allows(after, cell) {
                return Err(Fault::Unanswered(self.coord(cell)));
            }
            for &line in self.limited(after, cell) {
                zone.room[line] = zone.room[line].min(after.room[line] - 1);
            }
        }
        zone.is_needed[case.answer] = true;
        (zone.is_needed.iter_mut().zip(&after.is_needed)).for_each(|(own, next)| *own |= next);
        (zone.room.iter_mut().zip(&after.room)).for_each(|(own, next)| *own = *next.min(own));
        Ok(())
    }

    /// Rule 2. Makes sure that no reply completes a line, even with extra marks.
    pub(crate) fn guard(&self, zone: &mut Zone) -> Result<(), Fault> {
        for (line, need) in self.open() {
            let room = need.checked_sub(2).ok_or(Fault::OpponentWins)?;
            if self.must_win {
                zone.room[line] = room.min(zone.room[line].into()) as u8;
                continue;
            }
            let is_needed = &mut zone.is_needed;
            for _ in self.empty_cells(line).filter(|&it| is_needed[it]).count()..2 {
                let cell = self.empty_cells(line).find(|&it| !is_needed[it]);
                cell.into_iter().for_each(|it| is_needed[it] = true);
            }
        }
        Ok(())
    }

    /// Rule 3. The zone in this position of a plan that was checked in another.
    pub(crate) fn reuse(&self, plan: &Checked, mirror: &Mirror) -> Option<Zone> {
        let Checked(turns, zone) = plan;
        let had = |side: usize, cell| turns.iter().any(|turn| turn[side] == cell);
        let mut zone = (turns.len() == self.turns.len()).then(|| zone.clone())?;
        for [reply, answer] in self.turns.iter().map(|it| it.map(|it| mirror.cells[it])) {
            let is_extra = self.coord(reply).is_some() && !had(0, reply);
            if !had(1, answer) || is_extra && !self.allows(&zone, reply) {
                return None;
            } else if is_extra {
                (self.limited(&zone, reply).iter()).for_each(|&it| zone.room[it] -= 1);
            }
        }
        let lines = &mirror.lines[..zone.room.len()];
        Some(Zone {
            is_needed: mirror.cells.iter().map(|&it| zone.is_needed[it]).collect(),
            room: lines.iter().map(|&it| zone.room[it]).collect(),
        })
    }

    /// Rules 4 and 5. The zone of a plan that has no cases.
    pub(crate) fn ending(&self, plan: &Plan) -> Result<Zone, Fault> {
        let (pairs, limit, fault) = match plan {
            _ if self.must_win => return Err(Fault::NoWin),
            Plan::Pairing(pairs) => (&pairs[..], 1, Fault::Unpaired),
            _ => (&[][..], COMPLETE / 2, Fault::HighPotential),
        };
        let (mut zone, mut partners) = (self.blank(), vec![None; self.is_empty.len()]);
        for (cell, partner) in pairs.iter().copied().flat_map(both_ways) {
            if self.coord(cell).is_none() || !self.is_empty[cell] || zone.is_needed[cell] {
                return Err(Fault::Taken);
            }
            (zone.is_needed[cell], partners[cell]) = (true, Some(partner));
        }
        let mut potential = self.start.far_weight;
        for (line, need) in self.open() {
            let mut wanted = self.empty_cells(line).filter_map(|it| partners[it]);
            if !wanted.any(|it| self.start.lines[line].binary_search(&it).is_ok()) {
                potential += weight(need);
                (self.empty_cells(line)).for_each(|it| zone.is_needed[it] = true);
            }
        }
        (potential < limit).then_some(zone).ok_or(fault)
    }

    pub(super) fn coord(&self, cell: Listed) -> Option<Coord> {
        self.start.cells.get(cell).copied()
    }

    /// The lines through a cell whose room a zone limits.
    fn limited(&self, zone: &Zone, cell: Listed) -> &[usize] {
        let lines = &self.start.through[cell][..];
        if zone.room.is_empty() { &[] } else { lines }
    }

    /// Each line that the opponent could still complete, and how many marks it needs.
    fn open(&self) -> impl Iterator<Item = (usize, usize)> {
        let open = self.counts.iter().enumerate().filter(|(_, it)| it[1] == 0);
        open.map(|(line, it)| (line, self.start.lines[line].len() - it[0] as usize))
    }

    fn empty_cells(&self, line: usize) -> impl Iterator<Item = Listed> {
        (self.start.lines[line].iter().copied()).filter(|&it| self.is_empty[it])
    }
}
