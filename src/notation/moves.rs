//! The moves of a game, one after another or as a list.

use super::{
    ParseErrorKind, Parsed,
    cursor::{COMMAS, Cursor, closer, closer_or_quote, starts_gap},
};
use crate::{Coord, MoveError, ParseCoordError, text::excerpt};

/// Reads all the rest of the text.
pub(super) fn each_move(
    mut cursor: Cursor,
    mut play: impl FnMut(Coord) -> Result<(), MoveError>,
) -> Parsed<()> {
    let list_end = open_list(&mut cursor);
    let mut number = 0;
    while cursor.peek().is_some() && cursor.peek() != list_end {
        let place = cursor;
        number += 1;
        let at = a_move(&mut cursor, list_end)
            .map_err(|cause| place.error(ParseErrorKind::MalformedMove { number, cause }))?;
        play(at).map_err(|cause| place.error(ParseErrorKind::IllegalMove { number, cause }))?;
        cursor.skip_gap();
    }
    if list_end.is_some_and(|end| !cursor.eat(&[end])) {
        return Err(cursor.unexpected("a bracket to close the list of moves"));
    }
    cursor.skip_gap();
    cursor.end()
}

/// Passes a bracket that opens a list, and not the first move, and returns what will close it.
fn open_list(cursor: &mut Cursor) -> Option<char> {
    let opener = cursor.peek()?;
    let list_end = closer(opener)?;
    let mut inside = *cursor;
    inside.eat(&[opener]);
    inside.skip_gap();
    let holds_moves = opener != '(' || inside.peek().and_then(closer).is_some();
    if !holds_moves || a_move(&mut { *cursor }, None).is_ok() {
        return None;
    }
    *cursor = inside;
    Some(list_end)
}

/// Passes a move and any comma after it.
fn a_move(cursor: &mut Cursor, list_end: Option<char>) -> Result<Coord, ParseCoordError> {
    let start = *cursor;
    let not_a_pair = |mut cursor: Cursor| {
        cursor.take_word();
        ParseCoordError::NotAPair(excerpt(cursor.since(start)))
    };
    let ends = cursor.peek().and_then(|c| Some((c, closer_or_quote(c)?)));
    let (at, inner_gap) = if let Some((opener, end)) = ends {
        cursor.eat(&[opener]);
        let pair = cursor.take_while(|c| c != end);
        if !pair.contains(COMMAS) || !cursor.eat(&[end]) {
            return Err(not_a_pair(*cursor));
        }
        (pair.parse()?, None)
    } else {
        let is_in_number = |c| !COMMAS.contains(&c) && !starts_gap(c) && Some(c) != list_end;
        cursor.take_while(is_in_number);
        let gap = comma(cursor).ok_or_else(|| not_a_pair(*cursor))?;
        cursor.take_while(is_in_number);
        (cursor.since(start).parse()?, Some(gap))
    };

    // `1,2,0,1` could as well be four cells by number, so the commas must show the pairs.
    let opener = ends.map(|(opener, _)| opener);
    let is_parted = match comma(cursor) {
        Some(gap) => Some(gap) != inner_gap || cursor.at_word_end() || cursor.peek() == list_end,
        None => cursor.at_word_end() || cursor.peek() == list_end || cursor.peek() == opener,
    };
    is_parted.then_some(at).ok_or_else(|| not_a_pair(*cursor))
}

/// Passes a comma or a semicolon with the spaces round it, and returns them.
fn comma<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    let start = *cursor;
    cursor.eat(&COMMAS).then(|| {
        cursor.skip_spaces();
        cursor.since(start)
    })
}
