//! The cause to report where the start of a text could not be read as a board.

use super::{
    ParseError, ParseErrorKind,
    cell::{cell, is_null},
    cursor::Cursor,
    moves::{starts_lettered, starts_numbered},
    options::starts_option,
    psq::is_psq,
    sgf::is_sgf,
};

pub(super) const FORMS: &str = "a size such as 3x3, or a board such as X.O/.X./..O, or a drawing \
    of one, or a game in .psq or SGF";

/// The reader's `error` assumes that the text is in the form that it last tried. This corrects that
/// where the text shows otherwise.
pub(super) fn true_cause(start: Cursor, error: ParseError) -> ParseError {
    if is_psq(start) || is_sgf(start) {
        start.unexpected("a board, since a record can only be read as a game")
    } else if starts_option(start) {
        start.error(ParseErrorKind::MissingBoard)
    } else if starts_lettered(start) || starts_numbered(start) {
        let advice = "; if these are moves, add a size before them, such as 15x15 k=5";
        error.with_advice(advice)
    } else if starts_with_zero_for_o(start, &error) {
        start.error(ParseErrorKind::UnknownCell('0'))
    } else if is_foreign(start, &error) {
        (start.unexpected(FORMS)).with_advice(", which begins no known form")
    } else {
        error
    }
}

/// A row such as `0X0` passes for a size. Only `0x0` with nothing after it is likelier to be one.
fn starts_with_zero_for_o(mut cursor: Cursor, error: &ParseError) -> bool {
    let is_in_row = |c| c == '0' || c == '/' || cell(c).is_some();
    // Elsewhere a zero and a space are more likely a row's label.
    let was_size = matches!(error.kind, ParseErrorKind::Rules(_));
    let row = cursor.take_while(|c| is_in_row(c) || (was_size && c == ' '));
    let is_whole = cursor.at_word_end();
    cursor.skip_gap();
    let is_size = row.trim() == "0" || (row.trim() == "0x0" && cursor.peek().is_none());
    row.starts_with('0') && is_whole && !is_size
}

/// Whether the text opens with a word that is no row, or has nothing that could be a cell.
fn is_foreign(mut cursor: Cursor, error: &ParseError) -> bool {
    let is_known = |c: char| cell(c).is_some() || c.is_numeric();
    let rest = cursor.rest();
    let has_no_cell = !rest.is_empty() && !rest.contains(is_known);
    cursor.take_while(|c| !is_known(c) && !c.is_alphabetic());
    let word = cursor.take_while(char::is_alphabetic);
    let is_labels = (word.get(..2)).is_some_and(|it| it.eq_ignore_ascii_case("ab"));
    let is_cell = is_null(word) || word == "Some";
    // One stray letter is more likely a slip in a row.
    let is_word = word.matches(|c| !is_known(c)).nth(1).is_some() && !is_labels && !is_cell;
    match &error.kind {
        ParseErrorKind::Unexpected { expected, found } if *expected == FORMS => !found.is_empty(),
        ParseErrorKind::UnknownCell(_) => is_word || has_no_cell,
        _ => is_word,
    }
}
