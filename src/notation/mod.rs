//! Text to and from `Rules`, `Board` and `Game`. The grammar is in `grammar.md`.
//!
//! `read` is where parsing starts, and `write` has the one form that is written.
//!
//! This is a stored format: whatever it has ever written, it must go on reading.

mod cause;
mod cell;
mod cursor;
mod error;
mod grid;
mod heading;
mod moves;
mod numbering;
mod options;
mod picture;
mod psq;
mod read;
mod record;
mod rows;
mod rule_name;
#[cfg(feature = "serde")]
mod serde;
mod sgf;
mod start;
mod write;

pub use self::error::{ParseError, ParseErrorKind};

type Parsed<T> = Result<T, ParseError>;
