//! Finding a finished plan that works in another position. Most of a proof is found in this way,
//! with no search.

use alloc::{collections::BTreeMap, vec::Vec};

use super::cell_set::CellSet;
use crate::{
    Coord, Player,
    lines::Cell,
    proof::{Checked, Checker, Next, Zone},
    rng::zobrist,
};

/// At most this many of the newest plans are tried. Trying more would hardly make a proof smaller.
const CANDIDATES: usize = 1000;

/// The player's answer to a reply, what comes next, and the zone of what comes next.
pub(super) type Answered = (Cell, Next, Zone);

#[derive(Default)]
pub(super) struct FinishedPlans<const W: usize> {
    plans: Vec<(u32, Checked)>,
    /// The key is a hash of the player's marks before an answer.
    candidates: BTreeMap<u64, Vec<Candidate<W>>>,
}

struct Candidate<const W: usize> {
    answer: Cell,
    /// The answer, and the cells that the plan needs. This rules out most plans quickly.
    needed: CellSet<W>,
    /// The index in `plans`.
    place: usize,
}

impl<const W: usize> FinishedPlans<W> {
    /// Keeps the plan for the checker's position. The player could reach that position with the
    /// same moves in another order, so the plan is stored once for each possible last move.
    pub(super) fn add(&mut self, index: u32, zone: &Zone, checker: &Checker) {
        let cells = 0..zone.is_needed.len() - 1;
        let needed: CellSet<W> = cells.filter(|&it| zone.is_needed[it]).collect();
        let (answers, place) = (checker.turns.iter().map(|it| it[1]), self.plans.len());
        for answer in answers.clone() {
            let key = key(answers.clone().filter(|&it| it != answer));
            let needed = needed | CellSet::only(answer);
            (self.candidates.entry(key).or_default()).push(Candidate {
                answer,
                needed,
                place,
            });
        }
        (self.plans).push((index, Checked(checker.turns.clone(), zone.clone())));
    }

    /// An answer to a reply that leads to a finished plan.
    pub(super) fn find(&self, reply: Cell, checker: &mut Checker) -> Option<Answered> {
        let unlisted = checker.is_empty.len() - 1;
        for n in 0..checker.start.mirrors.len() {
            let (images, turns) = (&checker.start.mirrors[n].cells, checker.turns.iter());
            let key = key(turns.clone().map(|it| images[it[1]]));
            let replies = turns.map(|it| it[0]).chain([reply]).map(|it| images[it]);
            let replies: CellSet<W> = replies.filter(|&it| it != unlisted).collect();
            let newest = self.candidates.get(&key).into_iter().flatten().rev();
            for it in (newest.take(CANDIDATES)).filter(|it| (it.needed & replies).is_empty()) {
                let images = &checker.start.mirrors[n].cells;
                let answer = images.iter().position(|&image| image == it.answer)?;
                checker.play(reply, answer).ok()?;
                let ((index, plan), mirror) = (&self.plans[it.place], &checker.start.mirrors[n]);
                let (next, zone) = (Some((*index, mirror.symmetry)), checker.reuse(plan, mirror));
                checker.undo();
                if let Some(zone) = zone {
                    return Some((answer, next, zone));
                }
            }
        }
        None
    }
}

/// A hash of some marks. If two keys clash, the checker refuses the plan that does not fit.
fn key(marks: impl Iterator<Item = Cell>) -> u64 {
    let keys = marks.map(|col| zobrist(Coord { row: 0, col }, Player::X));
    keys.fold(0, |all, key| all ^ key)
}
