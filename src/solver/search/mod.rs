//! Answers "can the attacker force a win?", by depth-first proof-number search.
//!
//! Each search works for one *proving side*, and follows the line that looks easiest to prove. Each
//! proof has a relevance zone (Wu and Lin, 2010), and refutes the moves outside that too.
//!
//! An extra mark never hurts its owner. So neither side gains by passing, or by a move in no open
//! line, and such moves need no trying. Overlines break that, and `terms` says how it is mended.
//!
//! | File | Job |
//! |---|---|
//! | `question`, `root` | What is asked, and the node that it starts from |
//! | `visit` | The recursion |
//! | `pruning` | The rules that settle a node or drop a move unsearched. A new one goes here. |
//! | `threats`, `pairing` | Two of those: forced moves, and pairing strategies |
//! | `zones`, `must_play` | A proof's zones, and the moves that they leave to try |
//! | `numbers`, `picker` | How hard a proof looks, and so which move to search and how far |
//! | `order`, `guide` | How likely each move is, by its lines or by the network |
//! | `memory`, `table` | What is known of nodes already, and where it is kept |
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
mod root;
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
