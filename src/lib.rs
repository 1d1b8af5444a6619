#![doc = include_str!("manual/front_page.md")]
#![no_std]
#![forbid(unsafe_code)]
#![warn(
    missing_docs,
    unreachable_pub,
    clippy::missing_errors_doc,
    clippy::must_use_candidate
)]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod alphabeta;
mod board;
mod bot;
mod budget;
mod coord;
mod eval;
mod game;
mod lines;
#[cfg(doc)]
pub mod manual;
mod notation;
mod player;
mod proof;
mod rng;
mod rules;
mod schedule;
mod solver;
mod sort;
mod text;
#[cfg(feature = "tuning")]
#[doc(hidden)]
pub mod tuning;

pub use board::{Board, Cells, MoveError};
pub use bot::{Advice, Bot, Engine, Judgement, Level, ParseLevelError, Reason, Review, Verdict};
pub use budget::{Budget, Progress, Replies};
use budget::{Halt, Meter, Metered, Slice};
pub use coord::{Coord, NegativeCoordError, ParseCoordError};
pub use game::{Game, History, LegalMoves, MoveList, PositionError};
pub use lines::Purpose;
pub use notation::{ParseError, ParseErrorKind};
pub use player::{Outcome, ParsePlayerError, Player};
pub use proof::{ParseProofError, Proof};
pub use rules::{Line, Rules, RulesError, Symmetry};
pub use solver::{MoveValues, Solution, SolveError, Solver};
