//! Text to and from `Rules`, `Board` and `Game`. The grammar is in `grammar.md`.
//!
//! This is a stored format: whatever it has ever written, it must go on reading.

mod cell;
mod cursor;
mod error;
mod grid;
mod heading;
mod moves;
mod picture;
mod psq;
mod read;
#[cfg(feature = "serde")]
mod serde;
mod write;

pub use self::error::{ParseError, ParseErrorKind};

type Parsed<T> = Result<T, ParseError>;
