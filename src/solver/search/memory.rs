//! What the search remembers of its nodes: the transposition tables.
//!
//! A win seldom depends on all of the defender's marks. So a win is also stored under a second key,
//! which has only the attacker's marks and the defender's last move. It can then be used in any
//! position where the defender's other marks are outside its zones (after Shih et al., 2023).
//! Without this, the same win would be proved again after each distant move by the defender.

use super::{
    cell_set::CellSet,
    node::{Key, Node},
    numbers::Numbers,
    table::Table,
    zones::{Solved, ZoneProof},
};

/// How far a node has been searched. This is stored under a hash alone, which two nodes could
/// share. So no answer may depend on it.
#[derive(Clone, Copy)]
pub(super) enum Status {
    /// The numbers are the mover's.
    Open(Numbers),
    Solved,
}

pub(super) struct Memory<const W: usize> {
    statuses: Table<Status>,
    /// These are stored with their whole keys, so that two positions are never confused.
    proofs: Table<(Key<W>, Solved<W>)>,
}

impl<const W: usize> Memory<W> {
    pub(super) fn new(max_bytes: usize) -> Self {
        Self {
            statuses: Table::new(max_bytes / 4),
            proofs: Table::new(max_bytes / 4 * 3),
        }
    }

    pub(super) fn status(&self, node: &Node<W>) -> Option<Status> {
        let hash = status_hash(node);
        let mut others = self.statuses.get(hash ^ 1);
        let solved = others.find(|it| matches!(it, Status::Solved));
        solved.or(self.statuses.get(hash).next()).copied()
    }

    pub(super) fn set_status(&mut self, node: &Node<W>, status: Status, nodes: u16) {
        self.statuses.replace(status_hash(node), status, nodes);
    }

    /// Looks up a proof. Checking the node's `status` first avoids most of the lookups that would
    /// fail.
    pub(super) fn proof(&self, node: &Node<W>, status: Option<Status>) -> Option<Solved<W>> {
        let key = node.key();
        if let Some(Status::Solved) = status
            && let Some(&(_, solved)) = self.proofs.get(key.hash()).find(|(it, _)| *it == key)
        {
            return Some(solved);
        }
        self.similar_win(node)
    }

    pub(super) fn add_proof(&mut self, node: &Node<W>, solved: &Solved<W>, nodes: u16) {
        let entry = (node.key(), *solved);
        self.proofs.insert(entry.0.hash(), entry, nodes);
        let has_a_zone = matches!(solved.proof, ZoneProof::Wins(zones) if zones.get(0).is_some());
        if has_a_zone && node.seeks_a_win() {
            self.proofs.insert(similar_hash(node), entry, nodes);
        }
    }

    /// A stored win in a position that differs only in the defender's marks. Taking a mark away
    /// cannot help the defender, unless that mark was overrunning a line.
    fn similar_win(&self, node: &Node<W>) -> Option<Solved<W>> {
        let defender = node.attacker.opponent();
        if node.terms.overruns(defender) || !node.seeks_a_win() {
            return None;
        }
        let marks = node.marks[defender.index()];
        let mut entries = self.proofs.get(similar_hash(node));
        entries.find_map(|&(key, Solved { proof, best })| {
            let ZoneProof::Wins(mut zones) = proof else {
                return None;
            };
            for cell in (marks - key.marks[defender.index()]).iter() {
                zones = zones.after_a_stone(cell)?;
            }
            let proof = ZoneProof::Wins(zones);
            (key.with_marks(defender, marks) == node.key()).then_some(Solved { proof, best })
        })
    }
}

/// A search for one side can use the other side's proofs, but not its numbers. The two hashes
/// differ only in the last bit, so they share a bucket.
fn status_hash<const W: usize>(node: &Node<W>) -> u64 {
    node.key().hash() ^ node.proving_side.index() as u64
}

fn similar_hash<const W: usize>(node: &Node<W>) -> u64 {
    let last = CellSet::from_iter(node.last_defence.cell());
    !node.key().with_marks(node.attacker.opponent(), last).hash()
}
