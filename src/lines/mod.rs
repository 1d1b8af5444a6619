//! The open lines and the threats of a position. The results are exact, and both callers and
//! searches use them.
//!
//! | File | Job |
//! |---|---|
//! | `threats`, `dead`, `purpose` | What callers can ask: threats, dead games, and what a move does |
//! | `first`, `defence` | For the bot: the first few threats, and the moves that stop a fork |
//! | `open` | The open lines of both players, found with a sliding window |
//! | `sweep` | Moving that window over a whole board, but only near the marks |
//! | `potential` | The Erdős–Selfridge bound |
//! | `tiling` | Pairings that hold a board of any size, if the lines are nine or longer |
//! | `survey` | The open lines that a search starts from |
//! | `region`, `urgent` | The cells that a search holds, and those that it must take first |
//!
//! Code that needs only one player's lines asks the board, which finds them a word at a time. A
//! search needs the lines of both players, so it uses a sweep. The
//! [glossary](crate::manual::glossary) explains the words.
//!
//! # From a board to a search
//!
//! | Type | Made from | What it adds |
//! |---|---|---|
//! | [`Survey`] | A `Board` and its mover | The open lines. The cost depends on the marks, and not on the area. |
//! | [`Region`] | A `Survey` | Numbers for the few hundred empty cells that a search can hold |
//! | `eval::Position` | A `Region` | The patterns of each cell, which are updated at each move |
//! | The solver's `Scope` | A `Region` | The lines inside the region, and a bound on those outside it |
//! | The solver's `Graph` | A `Scope` | The same lines as sets of bits, in one of four sizes |
//!
//! Threats are found in three places, for three needs. `threats` in this module is exact on a whole
//! board. `eval` reads them from patterns, which is the fastest way, but it sees nothing outside
//! the region. The solver's version is exact on a graph, and also finds the cells that each threat
//! depends on.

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
mod tiling;
mod urgent;

pub use self::purpose::Purpose;
pub(crate) use self::{
    defence::ForkThreat,
    open::OpenLine,
    potential::Potential,
    region::{Cell, Region},
    survey::Survey,
};
