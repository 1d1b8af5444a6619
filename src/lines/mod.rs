//! The open lines and threats of a position, exactly: for callers, and for both searches.
//!
//! A sliding window finds the lines (`open`), and a `sweep` takes it only past the marks. On that
//! rest the `threats` that callers see, the `defence` to a fork, the test for a `dead` game and the
//! Erdős–Selfridge `potential`. A search starts from a `survey` and a `region`, which `urgent`
//! cells join first.
//!
//! # From a board to a search
//!
//! | Type | Made from | Adds |
//! |---|---|---|
//! | [`Survey`] | A `Board` and its mover | Its open lines, at a cost that follows the marks |
//! | [`Region`] | A `Survey` | The few hundred empty cells that a search can hold, numbered |
//! | `eval::Position` | A `Region` | Each cell's patterns, kept up move by move |
//! | The solver's `Scope` | A `Region` | The lines inside it, and a bound on those outside |
//! | The solver's `Graph` | A `Scope` | The same as bits, at one of four widths |
//!
//! Three sets of threat rules go with them. `threats` here is exact on a whole board. `eval`'s
//! reads patterns, which is quickest but blind outside the region. The solver's is exact on a
//! graph, and also finds the cells that each threat depends on.
//!
//! # Glossary
//!
//! Gomoku's words serve for any win length: a *five* wins, a *four* threatens to, and an *open
//! three* threatens two fives. These are the crate's own:
//!
//! | Word | Meaning |
//! |---|---|
//! | lane | A whole row, column or diagonal |
//! | open line, need | `win_length` cells that a player can still win in, and the marks it lacks |
//! | flank | A cell just beyond a line. Under the exact rule, a mark there *overruns* its owner's line. |
//! | cover | The empty cells of a player's open lines |
//! | idle cell | An empty cell that is neither in an open line nor on a flank |
//! | step | The unit of work, a few nanoseconds |

mod dead;
mod defence;
mod open;
mod potential;
mod region;
mod survey;
mod sweep;
mod threats;
mod urgent;

pub(crate) use self::{
    defence::ForkThreat,
    open::OpenLine,
    potential::Potential,
    region::{Cell, Region},
    survey::Survey,
};
