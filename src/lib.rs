#![doc = include_str!("../README.md")]
#![doc = include_str!("notation/grammar.md")]
#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs, unreachable_pub, clippy::missing_errors_doc)]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod board;
mod bot;
mod coord;
mod game;
mod line;
mod notation;
mod player;
mod rules;
mod solver;

pub use board::{Board, MoveError, Symmetry};
pub use bot::{Bot, Level};
pub use coord::{Coord, NegativeCoordError, ParseCoordError};
pub use game::{Game, PositionError};
pub use line::Line;
pub use notation::{ParseError, ParseErrorKind};
pub use player::{Outcome, Player};
pub use rules::{Rules, RulesError};
pub use solver::{Budget, Progress, Solution, SolveError, Solver};
