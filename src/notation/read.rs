//! The parser. Each rule of the grammar is a function that leaves the cursor after its text.

use alloc::vec::Vec;
use core::str::FromStr;

use super::{
    ParseError, ParseErrorKind, Parsed,
    cell::cell,
    cursor::{Cursor, starts_gap},
    grid::Grid,
    picture::{self, Picture},
};
use crate::{Board, Coord, Game, MoveError, ParseCoordError, Player, Rules, text::excerpt};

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
        let board = board(&mut cursor, max_side)?;
        // A fault in the text comes first, since it may be why the position looks wrong.
        each_move(cursor, |_| Ok(()))?;
        let mut game = Self::from_board(board)
            .map_err(|cause| start.error(ParseErrorKind::Position(cause)))?;
        each_move(cursor, |at| game.play(at).map(drop))?;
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
    let start = *cursor;
    if let Some(picture) = picture::read(start, max_side)? {
        return pictured_board(cursor, &picture, max_side);
    }
    if !starts_row(start) {
        return match cursor.peek() {
            Some('0'..='9') => sized_rules(cursor, max_side).map(Board::with_rules),
            _ => Err(cursor.unexpected("a size such as 3x3, or a board such as X.O/.X./..O")),
        };
    }
    let grid = rows(cursor)?;
    rules(cursor, start, grid.size(), max_side).map(|rules| grid.to_board(rules))
}

/// The one reading of a picture that the win length, or the lack of one, fits.
fn pictured_board<'a>(
    cursor: &mut Cursor<'a>,
    picture: &Picture<'a>,
    max_side: usize,
) -> Parsed<Board> {
    let (start, readings) = (*cursor, &picture.readings);
    // A lower limit on the side must refuse a board, and not choose another.
    let fits =
        |grid: &&Grid| rules(&mut { picture.end }, start, grid.size(), Rules::MAX_SIDE).is_ok();
    let fitting: Vec<&Grid> = readings.iter().filter(fits).collect();
    let rivals = match fitting[..] {
        [one, other, ..] => Some((one, other)),
        // A lone mark among spaces is more likely a picture with lines missing than a 1×1 board.
        [only] if only.cells.len() > 1 => None,
        _ if picture.is_doubtful => Some((&readings[0], &readings[readings.len() - 1])),
        _ => None,
    };
    if let Some((one, other)) = rivals.filter(|(one, other)| one != other) {
        let (one, other) = (one.describe(), other.describe());
        return Err(start.error(ParseErrorKind::Ambiguous { one, other }));
    }
    let grid = fitting.first().copied().unwrap_or(&readings[0]);
    *cursor = picture.end;
    rules(cursor, start, grid.size(), max_side).map(|rules| grid.to_board(rules))
}

fn rows(cursor: &mut Cursor) -> Parsed<Grid> {
    let mut grid = Grid::default();
    loop {
        let start = *cursor;
        let row = cursor.take_while(|c| cell(c).is_some());
        if let Some(c) = cursor.peek().filter(|&c| c != '/' && !starts_gap(c)) {
            return Err(cursor.error(ParseErrorKind::UnknownCell(c)));
        }
        if row.is_empty() {
            return Err(start.unexpected("a row"));
        }

        let slash = cursor.eat(&['/']);
        let new_line = cursor.skip_gap();
        if !slash && !new_line && starts_row(*cursor) {
            return Err(cursor.unexpected("a / or a new line, since a row holds no spaces"));
        }
        grid.push_row(start, row.chars().filter_map(cell))?;
        // A line that starts with anything but a rule or a move was meant as a row.
        let is_last = cursor.peek().is_none_or(|c| "kKfF".contains(c)) || starts_move(*cursor);
        if !slash && (is_last || !new_line) {
            return Ok(grid);
        }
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

/// Checks a size that was written at `start`, and reads the rules that may follow it.
fn rules(
    cursor: &mut Cursor,
    start: Cursor,
    (rows, cols): (usize, usize),
    max_side: usize,
) -> Parsed<Rules> {
    Rules::check_sides(rows, cols, max_side.min(Rules::MAX_SIDE))
        .map_err(|cause| start.error(ParseErrorKind::Rules(cause)))?;

    let named_first = first(cursor)?;
    let place = *cursor;
    let win_length = match win(cursor)? {
        Some(win_length) => win_length,
        None if rows == cols => rows,
        None => return Err(start.error(ParseErrorKind::MissingWinLength { rows, cols })),
    };
    let rules = Rules::new(rows, cols, win_length)
        .map_err(|cause| place.error(ParseErrorKind::Rules(cause)))?;
    let first_player = if named_first.is_some() {
        named_first
    } else {
        first(cursor)?
    };
    Ok(rules.with_first_player(first_player.unwrap_or(Player::X)))
}

fn first(cursor: &mut Cursor) -> Parsed<Option<Player>> {
    let start = *cursor;
    let mut after = start;
    if !after
        .take_while(char::is_alphabetic)
        .eq_ignore_ascii_case("first")
    {
        return Ok(None);
    }
    let has_sign = after.eat(&['=']);
    after.skip_spaces();
    let player = after.take_word().parse().ok().filter(|_| has_sign);
    let player = player.ok_or_else(|| start.unexpected("first=X or first=O"))?;
    after.skip_gap();
    *cursor = after;
    Ok(Some(player))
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

fn each_move(
    mut cursor: Cursor,
    mut play: impl FnMut(Coord) -> Result<(), MoveError>,
) -> Parsed<()> {
    let mut number = 0;
    while cursor.peek().is_some() {
        let place = cursor;
        number += 1;
        let at = a_move(&mut cursor)
            .map_err(|cause| place.error(ParseErrorKind::MalformedMove { number, cause }))?;
        play(at).map_err(|cause| place.error(ParseErrorKind::IllegalMove { number, cause }))?;
        cursor.skip_gap();
    }
    Ok(())
}

/// Finds where a move ends, and leaves the reading of it to `Coord`.
fn a_move(cursor: &mut Cursor) -> Result<Coord, ParseCoordError> {
    let start = *cursor;
    let bracketed = cursor.eat(&['(']);
    cursor.skip_spaces();
    cursor.take_while(|c| c != ',' && c != ';' && !starts_gap(c));
    if !cursor.eat(&[',', ';']) {
        return Err(ParseCoordError::NotAPair(excerpt(cursor.since(start))));
    }
    cursor.skip_spaces();
    if !cursor.take_word().contains(')') && bracketed && cursor.eat(&[')']) {
        cursor.take_word();
    }
    cursor.since(start).parse()
}
