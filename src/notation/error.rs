//! What can be wrong with notation.

use alloc::string::String;

use crate::{MoveError, ParseCoordError, PositionError, RulesError};

/// Why text is not valid [notation](crate#notation), and where.
///
/// ```
/// use xtreme_tictactoe::{Board, ParseErrorKind};
///
/// let error = "X.O\n.Q.\n...".parse::<Board>().unwrap_err();
/// assert_eq!((error.line(), error.column()), (2, 2));
/// assert_eq!(error.kind(), &ParseErrorKind::UnknownCell('Q'));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("line {line}, column {column}: {kind}{advice}")]
pub struct ParseError {
    pub(super) line: usize,
    pub(super) column: usize,
    pub(super) kind: ParseErrorKind,
    /// What the rest of the text suggests, beyond the cause.
    pub(super) advice: &'static str,
}

impl ParseError {
    /// The line of the text, counted from 1.
    #[must_use]
    pub fn line(&self) -> usize {
        self.line
    }

    /// The character in that line, counted from 1.
    #[must_use]
    pub fn column(&self) -> usize {
        self.column
    }

    /// The cause, which prints without the place.
    #[must_use]
    pub fn kind(&self) -> &ParseErrorKind {
        &self.kind
    }

    pub(super) fn with_advice(self, advice: &'static str) -> Self {
        Self { advice, ..self }
    }
}

/// The cause of a [`ParseError`]. Text that it quotes is cut short if it is long.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// The text ends, or has something else, where the grammar needs a certain thing.
    #[error("expected {expected}, but found {}", describe(found))]
    Unexpected {
        /// What could have stood there, in words.
        expected: &'static str,
        /// The word that does, which is empty at the end of the text.
        found: String,
    },
    /// A side or a win length does not fit in a `usize`.
    #[error("{0} is too large")]
    NumberTooLarge(String),
    /// A row holds a character that is neither a mark nor an empty cell.
    #[error("{0:?} is not a cell: use X, O, or . for empty{note}", note = on_zero(*.0))]
    UnknownCell(char),
    /// A row is not as long as the first.
    #[error("this row has length {len}, but the first has length {expected}")]
    RaggedRow {
        /// The number of cells in this row.
        len: usize,
        /// The number of cells in the first row.
        expected: usize,
    },
    /// The board is not square, and no `k=` follows it.
    #[error("a {rows}x{cols} board is not square, and has no win length")]
    MissingWinLength {
        /// The number of rows.
        rows: usize,
        /// The number of columns.
        cols: usize,
    },
    /// The size or the win length is out of range.
    #[error(transparent)]
    Rules(RulesError),
    /// Legal play cannot reach a game's starting position.
    #[error(transparent)]
    Position(PositionError),
    /// A move is not a row and a column.
    #[error("move {number} cannot be read: {cause}")]
    MalformedMove {
        /// Which move of the record it is, counted from 1.
        number: usize,
        /// What is wrong with it.
        cause: ParseCoordError,
    },
    /// A move is off the board, on a taken cell, or after the end of the game.
    #[error("move {number} is illegal: {cause}")]
    IllegalMove {
        /// Which move of the record it is, counted from 1.
        number: usize,
        /// Why it was refused.
        cause: MoveError,
    },
    /// A picture can be read as either of two boards.
    #[error(
        "this could be {one} or {other}: write it as one of those, with . for an empty cell and / between the rows"
    )]
    Ambiguous {
        /// One board, in words.
        one: String,
        /// The other.
        other: String,
    },
    /// A cell holds a number or a coloured stone, which could be either player's.
    #[error("{0:?} does not say whose mark it is: use X, O, or . for empty{note}", note = on_numbers(.0))]
    UnnamedMark(String),
    /// Spaces or tabs stand for empty cells, and do not show where each cell or the board ends.
    #[error("the spaces do not show which cells are empty: write . for each empty cell")]
    UnclearSpaces,
    /// The text starts with an option, such as `k=5`.
    #[error("the options need a size, a board or a record before them")]
    MissingBoard,
}

fn describe(found: &str) -> String {
    match found {
        "" => "nothing".into(),
        _ => alloc::format!("{found:?}"),
    }
}

/// A number may instead be a label that has slipped.
fn on_numbers(mark: &str) -> &'static str {
    match mark {
        "0" => " (a zero is not the letter O, and labels and numbered cells must count in order)",
        _ if mark.contains(char::is_numeric) => " (labels and numbered cells must count in order)",
        _ => "",
    }
}

fn on_zero(c: char) -> &'static str {
    match c {
        '0' => " (this is a zero, and not the letter O)",
        _ => "",
    }
}
