//! The depth-first search behind "can the attacker force a win?".
//!
//! An extra mark never hurts its owner. So neither side gains by passing, or by a move in no open
//! line, and such moves are not tried.
//!
//! Each proof that the defender holds comes with a *relevancy zone*: a set of empty cells such
//! that the defender would still hold if the attacker were given all the others. A move outside
//! the zone of a refuted move is then refuted too, since the attacker had it for free.

use alloc::{vec, vec::Vec};

use super::{
    Meter, Pruning, SolveError,
    cells::Cells,
    node::{NO_HORIZON, Node},
    pairing::Pairing,
    potential,
    table::{Key, Table},
    threats::{Threats, wins_after},
};

#[derive(Clone, Copy)]
pub(super) enum Proof<const W: usize> {
    Wins,
    /// The defender holds, with this zone. Under a horizon the zone means nothing, since the
    /// cells outside it could bring unlisted lines within reach.
    Holds(Cells<W>),
}

pub(super) struct Search<'a, 'm, const W: usize> {
    meter: &'a mut Meter<'m>,
    pruning: Pruning,
    table: Table<W, Proof<W>>,
    pairing: Pairing<W>,
    weights: Vec<u64>,
    spare_lists: Vec<Vec<Cells<W>>>,
    /// The latest move to succeed for the side that made it. The root's comes last of all.
    pub(super) success: Option<usize>,
}

impl<'a, 'm, const W: usize> Search<'a, 'm, W> {
    pub(super) fn new(meter: &'a mut Meter<'m>, pruning: Pruning, table_bytes: usize) -> Self {
        Self {
            meter,
            pruning,
            table: Table::new(table_bytes),
            pairing: Pairing::new(),
            weights: vec![0; 64 * W],
            spare_lists: Vec::new(),
            success: None,
        }
    }

    /// Searches a node with the attacker to move.
    pub(super) fn attack(&mut self, node: &Node<W>) -> Result<Proof<W>, SolveError> {
        let (attacker, defender) = self.enter(node)?;
        // A fork wins too, unless the defender can reply by winning.
        let fork = attacker.forks.first().filter(|_| defender.wins.is_empty());
        if let Some(cell) = attacker.wins.first().or(fork) {
            return Ok(self.succeed(cell, Proof::Wins));
        }
        // Only one of two winning moves can be blocked.
        if defender.wins.is_several() {
            let both = defender.wins.iter().take(2).collect();
            return Ok(Proof::Holds(node.widen(both, 2)));
        }
        if self.pruning.pairing
            && let Some(paired) = self.pairing.find(node)
        {
            return Ok(Proof::Holds(paired));
        }

        let key = Key {
            covers: [attacker.cover, defender.cover],
            empty: (attacker.cover | defender.cover) & node.empty,
            horizon: node.horizon,
        };
        if let Some(proof) = self.table.get(&key) {
            return Ok(proof);
        }
        if potential::is_too_weak(node.potential()) {
            return Ok(Proof::Holds(attacker.cover & node.empty));
        }

        let nodes_before = self.meter.nodes();
        let proof = match defender.wins.first() {
            None => self.try_attacks(node, key.empty)?,
            // Any move but the block loses, so long as it cannot win at once.
            Some(block) => match self.after_attack(node, block, node.untried)? {
                Proof::Wins => self.succeed(block, Proof::Wins),
                Proof::Holds(zone) => Proof::Holds(node.widen(zone | defender.wins, 2)),
            },
        };
        self.table
            .insert(key, proof, self.meter.nodes() - nodes_before);
        Ok(proof)
    }

    /// If every move is refuted, the union of the zones is a zone: whatever the attacker is given
    /// outside it, each move is still outside the zone of its own refutation.
    fn try_attacks(&mut self, node: &Node<W>, mut moves: Cells<W>) -> Result<Proof<W>, SolveError> {
        let mut union = Cells::NONE;
        while let Some(cell) = node.heaviest(moves, &mut self.weights) {
            moves -= Cells::only(cell);
            let Proof::Holds(zone) = self.after_attack(node, cell, moves)? else {
                return Ok(self.succeed(cell, Proof::Wins));
            };
            union |= zone;
            if self.pruning.zones && node.horizon == NO_HORIZON {
                moves &= zone;
            }
            // A dominated move is refuted by swapping it with this cell, which must stay empty.
            let rest = node.not_dominated(moves, cell);
            if rest != moves {
                union |= Cells::only(cell);
                moves = rest;
            }
        }
        Ok(Proof::Holds(union))
    }

    /// Searches a node with the defender to move.
    pub(super) fn defend(&mut self, node: &Node<W>) -> Result<Proof<W>, SolveError> {
        let (attacker, defender) = self.enter(node)?;
        if let Some(cell) = defender.wins.first() {
            let zone = node.widen(Cells::only(cell), 1);
            return Ok(self.succeed(cell, Proof::Holds(zone)));
        }
        if attacker.wins.is_several() {
            return Ok(Proof::Wins);
        }
        if node.attack.is_empty() {
            return Ok(Proof::Holds(Cells::NONE));
        }

        let mut moves = defences(node, &attacker, &defender);
        while let Some(cell) = node.heaviest(moves, &mut self.weights) {
            if let Proof::Holds(zone) = self.after_defence(node, cell)? {
                return Ok(self.succeed(cell, Proof::Holds(zone | Cells::only(cell))));
            }
            moves = node.not_dominated(moves, cell);
        }
        Ok(Proof::Wins)
    }

    fn after_attack(
        &mut self,
        node: &Node<W>,
        cell: usize,
        untried: Cells<W>,
    ) -> Result<Proof<W>, SolveError> {
        let horizon = node.horizon - u16::from(node.horizon != NO_HORIZON);
        let next = Node {
            horizon,
            untried,
            ..node.after(cell)
        };
        let defence = self.surviving(node.defence, cell, &next);
        let proof = self.defend(&Node {
            defence: &defence,
            ..next
        });
        self.spare_lists.push(defence);
        proof
    }

    fn after_defence(&mut self, node: &Node<W>, cell: usize) -> Result<Proof<W>, SolveError> {
        let next = node.after(cell);
        let attack = self.surviving(node.attack, cell, &next);
        let proof = self.attack(&Node {
            attack: &attack,
            ..next
        });
        self.spare_lists.push(attack);
        proof
    }

    /// The lines that the other side's move at `cell` leaves open and within the horizon.
    fn surviving(&mut self, lines: &[Cells<W>], cell: usize, next: &Node<W>) -> Vec<Cells<W>> {
        let in_reach = |line: Cells<W>| {
            next.horizon == NO_HORIZON || (line & next.empty).len() <= next.horizon.into()
        };
        let mut list = self.spare_lists.pop().unwrap_or_default();
        list.clear();
        list.reserve_exact(lines.len());
        list.extend(
            lines
                .iter()
                .filter(|&&line| !line.contains(cell) && in_reach(line)),
        );
        list
    }

    fn enter(&mut self, node: &Node<W>) -> Result<(Threats<W>, Threats<W>), SolveError> {
        if node.plies_left == 0 {
            return Err(SolveError::TooLarge);
        }
        self.meter
            .node((node.attack.len() + node.defence.len()) * W)?;
        Ok((
            Threats::of(node.attack, node.empty),
            Threats::of(node.defence, node.empty),
        ))
    }

    fn succeed(&mut self, cell: usize, proof: Proof<W>) -> Proof<W> {
        self.success = Some(cell);
        proof
    }
}

/// The moves worth trying for a defender who cannot win at once.
fn defences<const W: usize>(
    node: &Node<W>,
    attacker: &Threats<W>,
    defender: &Threats<W>,
) -> Cells<W> {
    if !attacker.wins.is_empty() {
        return attacker.wins;
    }
    // The attacker cannot reply by winning, so a fork is sure to hold.
    if let Some(fork) = defender.forks.first() {
        return Cells::only(fork);
    }

    let mut moves = (attacker.cover | defender.cover) & node.empty;
    // A fork wins in two moves. It is stopped only by taking its cell, by taking one of just two
    // winning moves that it would create, or for a while by a check.
    if node.horizon >= 2 {
        for fork in attacker.forks.iter() {
            let wins = wins_after(fork, node.attack, node.empty);
            let spoilers = if wins.len() == 2 { wins } else { Cells::NONE };
            moves &= Cells::only(fork) | spoilers | defender.checks;
        }
    }
    moves
}
