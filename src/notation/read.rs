//! The parser. Each rule of the grammar is a function that leaves the cursor after its text.

use core::str::FromStr;

use super::{
    ParseError, ParseErrorKind, Parsed,
    cause::{FORMS, true_cause},
    cell::{cell, is_modifier, is_stone, not_a_cell},
    cursor::{Cursor, starts_gap},
    grid::Grid,
    heading::Heading,
    moves::{each_move, starts_lettered, starts_lettered_within},
    picture::{Picture, starts_sequel},
    psq, sgf,
};
use crate::{Board, Game, Rules, text::excerpt};

impl Rules {
    /// Reads [notation](crate#notation) as `FromStr` does, with a smaller limit on the side.
    ///
    /// # Errors
    ///
    /// If the text is not a size, or a side is over `max_side`.
    pub fn parse_with_max_side(text: &str, max_side: usize) -> Result<Self, ParseError> {
        let mut cursor = Cursor::new(text);
        let heading = sized(&mut cursor, max_side)?;
        heading.refuse_turn()?;
        let rules = heading.rules();
        // A fault in the text comes first, since it may be a mistyped win length.
        let lacks_win =
            |it: &ParseError| matches!(it.kind, ParseErrorKind::MissingWinLength { .. });
        if rules.as_ref().is_err_and(lacks_win) && cursor.peek().is_some() {
            return Err(cursor.unexpected("a win length such as k=3"));
        }
        rules.and_then(|rules| cursor.end().map(|()| rules))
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
        let start = Cursor::new(text);
        let mut cursor = start;
        let Start { board, heading, .. } =
            board(&mut cursor, max_side).map_err(|error| true_cause(start, error))?;
        heading.refuse_turn()?;
        cursor.end().map(|()| board)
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
        if psq::is_psq(start) {
            return psq::record(start)?.game(max_side);
        } else if sgf::is_sgf(start) {
            return sgf::record(start)?.game(max_side);
        }
        let mut cursor = start;
        let Start {
            board,
            heading,
            has_other_labels,
        } = board(&mut cursor, max_side).map_err(|error| true_cause(start, error))?;
        let rules = board.rules();
        // A fault in the text comes first, since it may be why the position looks wrong.
        each_move(cursor, rules, has_other_labels, |_| Ok(()))?;
        let mut game = heading.game(board, None, start)?;
        let claim = each_move(cursor, rules, has_other_labels, |at| {
            game.play(at).map(drop)
        })?;
        claim.map_or(Ok(()), |claim| claim.check(game.outcome()))?;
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

/// All that comes before the moves.
struct Start<'a> {
    board: Board,
    heading: Heading<'a>,
    /// As for a [`Grid`].
    has_other_labels: bool,
}

fn board<'a>(cursor: &mut Cursor<'a>, max_side: usize) -> Parsed<Start<'a>> {
    let start = *cursor;
    // Nine cells as 0, 1 and 2 would otherwise pass for a size.
    let mut after = start;
    let word = after.take_while(|c| "012/".contains(c));
    if word.len() >= 9 && after.at_word_end() {
        return Err(start.error(ParseErrorKind::UnnamedMark(excerpt(word))));
    }
    let grid = if let Some(picture) = picture(start, max_side)? {
        *cursor = picture.end;
        // A lower limit on the side must refuse a board, and not choose another.
        picture.choose(|size| {
            let heading = Heading::read(&mut { *cursor }, start, size, Rules::MAX_SIDE);
            heading.and_then(|heading| heading.rules()).is_ok()
        })?
    } else if starts_row(start) || start.peek().is_some_and(is_stone) {
        rows(cursor)?
    } else if starts_number(start) {
        let heading = sized(cursor, max_side)?;
        return Ok(Start {
            board: Board::with_rules(heading.rules()?),
            heading,
            has_other_labels: false,
        });
    } else {
        return Err(start.unexpected(FORMS));
    };
    let heading = Heading::read(cursor, start, grid.size(), max_side)?;
    Ok(Start {
        board: grid.to_board(heading.rules().map_err(|error| grid.advise(error))?),
        heading,
        has_other_labels: grid.has_other_labels,
    })
}

/// A size can start as a picture does, with a label or a numbered cell.
fn picture(start: Cursor<'_>, max_side: usize) -> Parsed<Option<Picture<'_>>> {
    let mut after = start;
    if !starts_number(start) || size(&mut after).is_err() {
        return Picture::read(start, max_side);
    }
    let size = after.since(start);
    let is_digit_row = size.len() > 2 && size.chars().all(|c| "012".contains(c));
    let ends_line = after.skip_gap();
    if after.peek().is_none() || starts_sequel(after) {
        return Ok(None);
    }
    match Picture::read(start, max_side) {
        // After a size on a line of its own, the fault is more likely in a move.
        Err(_) if (ends_line || starts_lettered(after)) && !is_digit_row => Ok(None),
        // Before lettered moves, `12` alone is a size and not two numbered cells.
        Ok(Some(picture)) if picture.end.since(start) == after.since(start) => Ok(None),
        picture => picture,
    }
}

fn rows(cursor: &mut Cursor) -> Parsed<Grid> {
    let mut grid = Grid::default();
    loop {
        let start = *cursor;
        let row = cursor.take_while(|c| cell(c).is_some() || is_modifier(c));
        if let Some(c) = cursor.peek().filter(|&c| c != '/' && !starts_gap(c)) {
            return Err(cursor.error(not_a_cell(c)));
        }
        if row.is_empty() {
            return Err(start.unexpected("a row"));
        }

        let slash = cursor.eat(&['/']);
        let new_line = cursor.skip_gap();
        let has_move = starts_move(*cursor) || starts_lettered_within(*cursor, row.len());
        if !slash && !new_line && starts_row(*cursor) && !has_move {
            return Err(cursor.unexpected("a / or a new line, since a row holds no spaces"));
        }
        grid.push_row(start, row.chars().filter_map(cell))?;
        // A line that starts with anything but an option or a move was meant as a row.
        let is_last = cursor.peek().is_none_or(|c| "kKeEfFtT".contains(c)) || has_move;
        if !slash && (is_last || !new_line) {
            return Ok(grid);
        }
    }
}

fn starts_row(cursor: Cursor) -> bool {
    cursor.peek().and_then(cell).is_some() && !starts_move(cursor)
}

fn starts_number(cursor: Cursor) -> bool {
    cursor.peek().is_some_and(|c| c.is_ascii_digit())
}

fn starts_move(mut cursor: Cursor) -> bool {
    cursor.eat(&['-']);
    matches!(cursor.peek(), Some('0'..='9' | '(' | '[' | '{'))
}

fn sized<'a>(cursor: &mut Cursor<'a>, max_side: usize) -> Parsed<Heading<'a>> {
    let start = *cursor;
    let size = size(cursor)?;
    cursor.skip_gap();
    Heading::read(cursor, start, size, max_side)
}

fn size(cursor: &mut Cursor) -> Parsed<(usize, usize)> {
    let start = *cursor;
    let not_a_size = || start.unexpected("a size such as 3 or 3x3");
    let rows = cursor.number(not_a_size)?;
    let mut cols = rows;
    if cursor.eat(&['x', 'X', '×']) {
        cols = cursor.number(not_a_size)?;
    }
    if !cursor.at_word_end() {
        return Err(not_a_size());
    }
    Ok((rows, cols))
}
