//! The game records of Piskvork and Gomocup. `grammar.md` has the format.

use super::{ParseErrorKind, Parsed, cursor::Cursor};
use crate::{Game, Rules};

const WIN_LENGTH: usize = 5;
const LEAGUES: &str =
    "the league Freestyle, Fastgame or Standard, since renju and caro are other games";

pub(super) fn is_psq(mut cursor: Cursor) -> bool {
    cursor.take_word().eq_ignore_ascii_case("Piskvorky")
}

pub(super) fn game(mut cursor: Cursor, max_side: usize) -> Parsed<Game> {
    let rules = heading(&mut cursor, max_side)?;
    let mut moves = cursor;
    while a_move({ cursor }.take_line()).is_some() {
        cursor.take_line();
    }
    let mut game = Game::with_rules(rules.with_exact_length(is_standard(cursor)?));
    loop {
        let (place, number) = (moves, game.move_count() + 1);
        let Some(at) = a_move(moves.take_line()) else {
            return Ok(game);
        };
        (game.play(at))
            .map_err(|cause| place.error(ParseErrorKind::IllegalMove { number, cause }))?;
    }
}

/// The rest of the first line is about the players.
fn heading(cursor: &mut Cursor, max_side: usize) -> Parsed<Rules> {
    cursor.take_word();
    cursor.skip_spaces();
    let start = *cursor;
    let not_a_size = || start.unexpected("a width and a height such as 15x15");
    let cols = cursor.number(not_a_size)?;
    if !cursor.eat(&['x', 'X']) {
        return Err(not_a_size());
    }
    let rows = cursor.number(not_a_size)?;
    // Moves on this line would mean that the line ends have been lost.
    let players = cursor.take_line().trim_end_matches(',');
    if players.matches(',').count() > 2 {
        return Err(start.unexpected("a line end after the size and the players"));
    }
    Rules::check_sides(rows, cols, max_side.min(Rules::MAX_SIDE))
        .and_then(|()| Rules::new(rows, cols, WIN_LENGTH))
        .map_err(|cause| start.error(ParseErrorKind::Rules(cause)))
}

/// The row and the column of a line that is `column,row` from 1, with or without a time.
fn a_move(line: &str) -> Option<(isize, isize)> {
    let mut fields = line.trim_end_matches(',').split(',').map(number);
    let (col, row) = (fields.next()??, fields.next()??);
    let is_move = fields.next() != Some(None) && fields.next().is_none();
    is_move.then_some((row.saturating_sub(1), col.saturating_sub(1)))
}

fn number(text: &str) -> Option<isize> {
    text.trim().parse().ok()
}

/// Reads what follows the moves: the engines' names, a number, and a result with the league.
fn is_standard(mut cursor: Cursor) -> Parsed<bool> {
    let mut is_standard = false;
    while cursor.peek().is_some() {
        let (place, line) = (cursor, cursor.take_line().trim_end_matches(','));
        // A damaged move must not pass for the end of the game.
        let is_name = line.contains(char::is_alphabetic) || !line.contains(char::is_numeric);
        if !is_name && number(line).is_none() {
            return Err(place.unexpected("column,row,time on every line up to the last move"));
        }
        if let Some((result, league)) = line.split_once(',')
            && number(result).is_some()
        {
            let name = league.trim().to_ascii_lowercase();
            is_standard = name.starts_with("standard");
            if !is_standard && !name.starts_with("freestyle") && !name.starts_with("fastgame") {
                return Err(cursor.at(league.trim_start()).unexpected(LEAGUES));
            }
        }
    }
    Ok(is_standard)
}
