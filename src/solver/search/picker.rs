//! Which move to search next, and how far: df-pn (Nagai, 2002).
//!
//! The mover needs only one good move, so a node's proof number is the smallest among its moves.
//! The opponent must refute all of them. So the disproof number is the largest among the moves,
//! plus an amount that grows with their count. This is a weak proof number (Ueda et al., 2008).
//!
//! The search stays with the easiest move until another looks easier, or until the node's own
//! numbers exceed its thresholds.

use alloc::vec::Vec;

use super::{
    cell_set::CellSet,
    memory::Status,
    must_play::MustPlay,
    node::NodeView,
    numbers::{INFINITE, MARGIN, Numbers},
    order::{MoveOrder, OrderingState},
    question::Move,
};

/// How the mover's numbers are made from the numbers of the moves.
struct Role {
    /// An untried move looks this much harder to prove than the node's estimate.
    untried: u16,
    /// An untried move looks this much easier to disprove than the node's estimate.
    untried_ease: u16,
    /// A move gets this penalty for each doubling of its rank.
    rank: u16,
    /// A move gets this penalty for each 25 points that its policy score is behind the best.
    doubt: u16,
    /// How many sixteenths of the penalty remain after the move has been tried.
    lasting: u16,
    /// Each doubling of the number of moves adds this to the disproof number.
    breadth: u16,
}

/// There are two roles for each kind of search: first the proving side, and then its opponent. The
/// kinds are a search for a win with a guide, a search for a win without one, and a search for a
/// defence.
///
/// The attacker changes between its moves most readily. The opponent of the proving side stays with
/// its likeliest move until that fails, because the proof must answer all of its moves anyway.
#[rustfmt::skip]
const ROLES: [Role; 6] = [
    Role { untried: 0, untried_ease: 0, rank: 28, doubt: 8, lasting: 6, breadth: 0 },
    Role { untried: 62, untried_ease: 52, rank: 56, doubt: 0, lasting: 0, breadth: 17 },
    Role { untried: 10, untried_ease: 0, rank: 39, doubt: 0, lasting: 8, breadth: 0 },
    Role { untried: 30, untried_ease: 4, rank: 33, doubt: 0, lasting: 0, breadth: 19 },
    Role { untried: 10, untried_ease: 0, rank: 34, doubt: 0, lasting: 15, breadth: 0 },
    Role { untried: 84, untried_ease: 28, rank: 23, doubt: 0, lasting: 0, breadth: 15 },
];

/// The attacker's role at a [hurried](super::Question::is_hurried) node. Most wins start with one
/// of the likeliest moves, so a short search finds more wins if it keeps to those. A long search
/// gets slower, so the other nodes do not use this.
#[rustfmt::skip]
const HURRIED_ATTACK: Role =
    Role { untried: 10, untried_ease: 0, rank: 128, doubt: 0, lasting: 16, breadth: 0 };

struct Child {
    played: Move,
    /// This is added to the move's proof number, because the move came late in the order.
    handicap: u16,
    /// The numbers for the player who makes the move. They are only a guess while `status` is
    /// `None`.
    numbers: Numbers,
    status: Option<Status>,
}

impl Child {
    fn proof_number(&self) -> u16 {
        self.numbers.proof.saturating_add(self.handicap)
    }
}

pub(super) struct MovePicker {
    role: &'static Role,
    /// The mover's numbers before any search.
    estimate: Numbers,
    order: MoveOrder,
    /// The moves that have been considered so far, and are not yet refuted.
    children: Vec<Child>,
}

pub(super) enum Pick {
    /// A move, with thresholds for the player who replies.
    Search(Move, Numbers),
    /// The node's numbers, which exceed its thresholds.
    Leave(Numbers),
}

impl MovePicker {
    /// `thresholds` are given on the first visit to a node. If the node's estimate exceeds them,
    /// this returns the estimate as the error, and does not spend time on ordering the moves.
    pub(super) fn new<const W: usize>(
        view: &NodeView<W>,
        moves: CellSet<W>,
        thresholds: Option<Numbers>,
        ordering: &mut OrderingState,
    ) -> Result<Self, Numbers> {
        let node = view.node;
        let mut guide = ordering.guide.as_mut().filter(|_| node.is_guided);
        let search = usize::from(guide.is_none()) + usize::from(!node.seeks_a_win());
        let role = match node.is_hurried {
            true => &HURRIED_ATTACK,
            false => &ROLES[2 * search + usize::from(!node.is_proving_sides_turn())],
        };
        let estimate = Numbers::estimate(view, guide.as_deref_mut());
        let breadth = per_doubling(role.breadth, moves.len());
        let numbers = Numbers::new(estimate.proof, estimate.disproof + breadth);
        if thresholds.is_some_and(|it| numbers.exceed(it)) {
            return Err(numbers);
        }
        let order = match guide {
            Some(guide) => MoveOrder::by_policy(view, moves, guide),
            None => MoveOrder::by_lines(view, moves, ordering),
        };
        Ok(Self {
            role,
            estimate,
            order,
            children: Vec::new(),
        })
    }

    /// Returns `None` if no move is left.
    pub(super) fn next<const W: usize>(
        &mut self,
        must_play: &MustPlay<W>,
        status_after: impl Fn(Move) -> Option<Status>,
        thresholds: Numbers,
    ) -> Option<Pick> {
        self.children.retain(|it| must_play.has(it.played));
        // Moves get their first try in order. So the moves after an untried one need not be listed
        // yet.
        let is_open = |it: &Child| matches!(it.status, Some(Status::Open(_)));
        while self.children.last().is_none_or(is_open)
            && let Some(child) = self.next_child(must_play, &status_after)
        {
            self.children.push(child);
        }
        // A solved move goes first. Its proof only has to be looked up, and it may refute other
        // moves.
        let last = self.children.last()?;
        if let Some(Status::Solved) = last.status {
            return Some(Pick::Search(last.played, thresholds.swapped()));
        }

        let best = self.children.iter().min_by_key(|it| it.proof_number())?;
        let hardest = self.children.iter().map(|it| it.numbers.disproof).max()?;
        let breadth = per_doubling(self.role.breadth, must_play.moves.len());
        let numbers = Numbers::new(best.proof_number(), hardest.saturating_add(breadth));
        if numbers.exceed(thresholds) {
            return Some(Pick::Leave(numbers));
        }
        // An untried move also stands for the unlisted moves after it, so it is its own rival.
        let is_for_more = best.status.is_none() && must_play.moves.len() > self.children.len();
        let rivals = (self.children.iter()).filter(|it| it.played != best.played || is_for_more);
        let second = rivals.map(Child::proof_number).min().unwrap_or(INFINITE);
        let proof = second.saturating_add(MARGIN).min(thresholds.proof) - best.handicap;
        let limits = Numbers::new(proof, thresholds.disproof - breadth);
        Some(Pick::Search(best.played, limits.swapped()))
    }

    fn next_child<const W: usize>(
        &self,
        must_play: &MustPlay<W>,
        status_after: impl Fn(Move) -> Option<Status>,
    ) -> Option<Child> {
        let listed = CellSet::from_iter(self.children.iter().filter_map(|it| it.played.cell()));
        let (played, trails_by) = match must_play.is_pass_due {
            true if self.children.is_empty() => (Move::Pass, 0),
            // The zone of the pass will rule out most moves. So until then, only the likeliest move
            // is listed beside it.
            true if !listed.is_empty() => return None,
            _ => {
                let (cell, trails_by) = self.order.best_of(must_play.moves - listed)?;
                (Move::At(cell), trails_by)
            }
        };
        let role = self.role;
        let penalty = per_doubling(role.rank, listed.len() + 1) + role.doubt * trails_by / 25;
        let handicap = penalty * role.lasting / 16;
        let status = status_after(played);
        let numbers = match status {
            Some(Status::Open(numbers)) => numbers.swapped(),
            _ => Numbers {
                proof: self.estimate.proof + role.untried + penalty - handicap,
                disproof: self.estimate.disproof.saturating_sub(role.untried_ease),
            },
        };
        Some(Child {
            played,
            handicap,
            numbers,
            status,
        })
    }

    /// Records the numbers of a move that is still open. They are the numbers of the player who
    /// replies.
    pub(super) fn update(&mut self, played: Move, numbers: Numbers) {
        if let Some(child) = self.children.iter_mut().find(|it| it.played == played) {
            (child.numbers, child.status) = (numbers.swapped(), Some(Status::Open(numbers)));
        }
    }
}

/// `cost` times the base-2 logarithm of `count`. The logarithm is rounded down to a quarter.
fn per_doubling(cost: u16, count: usize) -> u16 {
    cost * (count.max(1) as u64).pow(4).ilog2() as u16 / 4
}
