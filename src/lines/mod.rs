//! The open lines and threats of a position, exactly: for callers, and for both searches.
//!
//! The `threats` that callers see, the `first` few that a bot needs, the `defence` to a fork and the
//! test for a `dead` game ask the board for one player's lines, which it finds a word at a time. A
//! search needs all the lines of both players: a sliding window finds them (`open`), and a `sweep`
//! takes it only past the marks. On that rest the Erdős–Selfridge `potential`, and the `survey` and
//! the `region` that a search starts from. The `urgent` cells join the region first. The `purpose`
//! of a move comes from the lines through its cell.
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
mod first;
mod open;
mod potential;
mod purpose;
mod region;
mod survey;
mod sweep;
mod threats;
mod urgent;

pub use self::purpose::Purpose;
pub(crate) use self::{
    defence::ForkThreat,
    open::OpenLine,
    potential::Potential,
    region::{Cell, Region},
    survey::Survey,
};
