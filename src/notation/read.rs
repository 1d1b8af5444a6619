//! The parser. Each rule of the grammar is a function that leaves the cursor after its text.

use alloc::vec::Vec;
use core::str::FromStr;

use super::{
    ParseError, ParseErrorKind,
    cursor::{Cursor, starts_gap},
};
use crate::{Board, Coord, Game, ParseCoordError, Player, Rules, coord::excerpt};

type Parsed<T> = Result<T, ParseError>;

impl Rules {
    /// Reads [notation](crate#notation) as `FromStr` does, with a smaller limit on the side.
    ///
    /// # Errors
    ///
    /// If the text is not a size, or a side is over `max_side`.
    pub fn parse_with_max_side(text: &str, max_side: usize) -> Result<Self, ParseError> {
        let mut cursor = Cursor::new(text);
        let rules = sized_rules(&mut cursor, max_side)?;
        end(cursor).map(|()| rules)
    }
}

impl Board {
    /// Reads [notation](crate#notation) as `FromStr` does, with a smaller limit on the side,
    /// which is checked before the board is made.
    ///
    /// # Errors
    ///
    /// If the text is not a board, or a side is over `max_side`.
    pub fn parse_with_max_side(text: &str, max_side: usize) -> Result<Self, ParseError> {
        let mut cursor = Cursor::new(text);
        let board = board(&mut cursor, max_side)?;
        end(cursor).map(|()| board)
    }
}

impl Game {
    /// Reads [notation](crate#notation) as `FromStr` does, with a smaller limit on the side,
    /// which is checked before the board is made.
    ///
    /// # Errors
    ///
    /// If the text is not a legal game, or a side is over `max_side`.
    ///
    /// ```
    /// use xtreme_tictactoe::Game;
    ///
    /// assert!(Game::parse_with_max_side("15x15 k=5 7,7", 19).is_ok());
    ///
    /// let error = Game::parse_with_max_side("4096", 19).unwrap_err();
    /// assert_eq!(error.kind().to_string(), "a side must be from 1 to 19, not 4096");
    /// ```
    pub fn parse_with_max_side(text: &str, max_side: usize) -> Result<Self, ParseError> {
        let start = Cursor::new(text);
        let mut cursor = start;
        let mut game = Self::from_board(board(&mut cursor, max_side)?)
            .map_err(|cause| start.error(ParseErrorKind::Position(cause)))?;

        while cursor.peek().is_some() {
            let (place, number) = (cursor, game.history().len() + 1);
            let at = a_move(&mut cursor)
                .map_err(|cause| place.error(ParseErrorKind::MalformedMove { number, cause }))?;
            game.play(at)
                .map_err(|cause| place.error(ParseErrorKind::IllegalMove { number, cause }))?;
            cursor.skip_gap();
        }
        Ok(game)
    }
}

macro_rules! impl_from_str {
    ($($parsed:ty),*) => {$(
        /// Reads the [notation](crate#notation).
        impl FromStr for $parsed {
            type Err = ParseError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                Self::parse_with_max_side(text, Rules::MAX_SIDE)
            }
        }
    )*};
}

impl_from_str!(Rules, Board, Game);

fn end(cursor: Cursor) -> Parsed<()> {
    match cursor.peek() {
        None => Ok(()),
        Some(_) => Err(cursor.unexpected("nothing more")),
    }
}

fn board(cursor: &mut Cursor, max_side: usize) -> Parsed<Board> {
    if !starts_row(*cursor) {
        return match cursor.peek() {
            Some('0'..='9') => sized_rules(cursor, max_side).map(Board::with_rules),
            _ => Err(cursor.unexpected("a size such as 3x3, or a board such as X.O/.X./..O")),
        };
    }

    let start = *cursor;
    let (cells, cols) = rows(cursor)?;
    let size = (cells.len() / cols, cols);
    let rules = rules(cursor, start, size, max_side)?;
    let mut board = Board::with_rules(rules);
    for (at, cell) in rules.coords().zip(cells) {
        let placed = cell.map_or(Ok(()), |player| board.make_move(at, player));
        debug_assert!(placed.is_ok(), "each cell is marked once");
    }
    Ok(board)
}

/// Reads the cells in row order, and the number of columns, which is never zero.
fn rows(cursor: &mut Cursor) -> Parsed<(Vec<Option<Player>>, usize)> {
    let mut cells = Vec::new();
    let mut cols = None;
    loop {
        let start = *cursor;
        let row = cursor.take_while(|c| cell(c).is_some());
        if let Some(c) = cursor.peek().filter(|&c| c != '/' && !starts_gap(c)) {
            return Err(cursor.error(ParseErrorKind::UnknownCell(c)));
        }
        if row.is_empty() {
            return Err(start.unexpected("a row"));
        }
        cells.extend(row.chars().filter_map(cell));

        let slash = cursor.eat(&['/']);
        let new_line = cursor.skip_gap();
        if !slash && !new_line && starts_row(*cursor) {
            return Err(cursor.unexpected("a / or a new line, since a row holds no spaces"));
        }
        let (len, expected) = (row.len(), *cols.get_or_insert(row.len()));
        if len != expected {
            return Err(start.error(ParseErrorKind::RaggedRow { len, expected }));
        }
        // A line that starts with anything but `k=` or a move was meant as a row.
        let is_last = cursor.peek().is_none_or(|c| "kK".contains(c)) || starts_move(*cursor);
        if !slash && (is_last || !new_line) {
            return Ok((cells, len));
        }
    }
}

fn cell(c: char) -> Option<Option<Player>> {
    match c {
        'X' | 'x' => Some(Some(Player::X)),
        'O' | 'o' => Some(Some(Player::O)),
        '.' | '-' | '_' => Some(None),
        _ => None,
    }
}

fn starts_row(cursor: Cursor) -> bool {
    cursor.peek().and_then(cell).is_some() && !starts_move(cursor)
}

fn starts_move(mut cursor: Cursor) -> bool {
    cursor.eat(&['-']);
    matches!(cursor.peek(), Some('0'..='9' | '('))
}

fn sized_rules(cursor: &mut Cursor, max_side: usize) -> Parsed<Rules> {
    let start = *cursor;
    let not_a_size = || start.unexpected("a size such as 3 or 3x3");
    let rows = number(cursor, not_a_size)?;
    let mut cols = rows;
    if cursor.eat(&['x', 'X', '×']) {
        cols = number(cursor, not_a_size)?;
    }
    if !cursor.at_word_end() {
        return Err(not_a_size());
    }
    cursor.skip_gap();
    rules(cursor, start, (rows, cols), max_side)
}

/// Checks a size that was written at `start`, and reads the win length that may follow it.
fn rules(
    cursor: &mut Cursor,
    start: Cursor,
    (rows, cols): (usize, usize),
    max_side: usize,
) -> Parsed<Rules> {
    Rules::check_sides(rows, cols, max_side.min(Rules::MAX_SIDE))
        .map_err(|cause| start.error(ParseErrorKind::Rules(cause)))?;

    let place = *cursor;
    let win_length = match win(cursor)? {
        Some(win_length) => win_length,
        None if rows == cols => rows,
        None => return Err(start.error(ParseErrorKind::MissingWinLength { rows, cols })),
    };
    Rules::new(rows, cols, win_length).map_err(|cause| place.error(ParseErrorKind::Rules(cause)))
}

fn win(cursor: &mut Cursor) -> Parsed<Option<usize>> {
    let start = *cursor;
    let malformed = || start.unexpected("a win length such as k=3");
    if !cursor.eat(&['k', 'K']) {
        return Ok(None);
    }
    if !cursor.eat(&['=']) {
        return Err(malformed());
    }
    let win_length = number(cursor, malformed)?;
    if !cursor.at_word_end() {
        return Err(malformed());
    }
    cursor.skip_gap();
    Ok(Some(win_length))
}

fn number(cursor: &mut Cursor, missing: impl Fn() -> ParseError) -> Parsed<usize> {
    cursor.skip_spaces();
    let start = *cursor;
    match cursor.take_while(|c| c.is_ascii_digit()) {
        "" => Err(missing()),
        digits => (digits.parse())
            .map_err(|_| start.error(ParseErrorKind::NumberTooLarge(excerpt(digits)))),
    }
}

/// Finds where a move ends, and leaves the reading of it to `Coord`.
fn a_move(cursor: &mut Cursor) -> Result<Coord, ParseCoordError> {
    let start = *cursor;
    let bracketed = cursor.eat(&['(']);
    cursor.skip_spaces();
    cursor.take_while(|c| c != ',' && !starts_gap(c));
    if !cursor.eat(&[',']) {
        return Err(ParseCoordError::NotAPair(excerpt(cursor.since(start))));
    }
    cursor.skip_spaces();
    if !cursor.take_word().contains(')') && bracketed && cursor.eat(&[')']) {
        cursor.take_word();
    }
    cursor.since(start).parse()
}
