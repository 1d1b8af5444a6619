//! Answers "can the attacker force a win?", by depth-first proof-number search.
//!
//! Each search works for one *proving side*, and follows the moves that look easiest to prove. Each
//! proof has a relevance zone (Wu and Lin, 2010). A proof that one move fails also shows that every
//! move outside its zone fails.
//!
//! An extra mark never hurts its owner. So neither side gains from a pass, or from a move in no
//! open line, and the search need not try such moves. Under the exact rule that is not true, and
//! `terms` explains how the search stays correct there.
//!
//! | File | Job |
//! |---|---|
//! | `question`, `root` | What is asked, and the node that the search starts from |
//! | `visit` | The recursion |
//! | `pruning` | The rules that settle a node or drop a move without a search. A new rule goes here. |
//! | `threats`, `pairing` | Two of those rules: forced moves, and pairing strategies |
//! | `spare_fours` | Searching for a win without the defender's fours that only put it off |
//! | `zones`, `must_play` | The zones of a proof, and the moves that are still left to try |
//! | `numbers`, `picker` | How hard a proof looks, and so which move to search and how far |
//! | `order`, `guide` | How likely each move is, by its lines or by the network |
//! | `memory`, `table` | What is already known about nodes, and where it is kept |
//! | `record`, `reuse` | The second pass, which turns what the search has proved into a strategy |
//! | `terms` | Searching under the exact rule |
//! | `graph`, `needs`, `node`, `cell_set` | The position, as bits |

mod cell_set;
mod graph;
mod guide;
mod memory;
mod must_play;
mod needs;
mod node;
mod numbers;
mod order;
mod pairing;
mod picker;
mod pruning;
mod question;
mod record;
mod reuse;
mod root;
mod spare_fours;
mod table;
mod terms;
#[cfg(test)]
mod tests;
mod threats;
mod visit;
mod zones;

pub(crate) use self::{
    guide::PolicyGuide,
    numbers::{INFINITE, MARGIN},
    question::{Answer, AnySearch, Move, NO_HORIZON, Question},
    root::search_of,
};
