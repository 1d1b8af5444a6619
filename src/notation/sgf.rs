//! Gomoku in the Smart Game Format. `grammar.md` says what is read.

use alloc::vec::Vec;

use super::{
    ParseError, Parsed,
    cursor::Cursor,
    record::{Point, Record, is_exact_by_name},
};
use crate::Player;

/// Some programs open a variation at every move, and the format can name 2,704 cells.
const MAX_NESTING: usize = 4096;

/// One value of a property, such as `B[hh]`.
struct Property<'a> {
    name: &'a str,
    value: &'a str,
}

pub(super) fn is_sgf(mut cursor: Cursor) -> bool {
    let is_opened = cursor.eat(&['(']);
    cursor.take_while(char::is_whitespace);
    is_opened && cursor.peek() == Some(';')
}

pub(super) fn record(start: Cursor<'_>) -> Parsed<Record<'_>> {
    let mut end = start;
    let properties = main_line(&mut end)?;
    end.skip_gap();
    if is_sgf(end) {
        return Err(end.unexpected("only one game"));
    }
    let find = |name| properties.iter().find(|it| it.name == name);
    match find("GM") {
        Some(game) if game.value == "4" => {}
        game => return Err(another_game(game, start)),
    }
    let size = find("SZ").ok_or_else(|| start.unexpected("a size such as SZ[15]"))?;
    let mut record = Record {
        start: start.at(size.name),
        size: rows_and_columns(size, start)?,
        first: Player::X,
        is_exact: find("RU").map_or(Ok(None), |rule| is_exact(rule, start))?,
        stones: Vec::new(),
        turn: None,
        moves: Vec::new(),
        end,
    };
    for property in &properties {
        add(property, &mut record)?;
    }
    Ok(record)
}

/// Passes a game tree, and returns the properties of the first variation at each branch. Those are
/// all that come before the first `)`.
fn main_line<'a>(cursor: &mut Cursor<'a>) -> Parsed<Vec<Property<'a>>> {
    let (mut properties, mut nesting, mut is_main_line) = (Vec::new(), 0, true);
    let (mut name, mut follows_variation) = ("", false);
    loop {
        cursor.take_while(char::is_whitespace);
        let place = *cursor;
        if cursor.eat(&['(']) {
            (nesting, name, follows_variation) = (nesting + 1, "", false);
            if nesting > MAX_NESTING {
                return Err(place.unexpected("variations nested at most 4096 deep"));
            }
        } else if cursor.eat(&[')']) {
            (nesting, is_main_line, follows_variation) = (nesting - 1, false, true);
            if nesting == 0 {
                return Ok(properties);
            }
        } else if follows_variation || cursor.peek().is_none() {
            return Err(place.unexpected("( to open a variation, or ) to close the record"));
        } else if cursor.eat(&[';']) {
            name = "";
        } else {
            // A value with no name is one more of the last property's.
            if cursor.peek() != Some('[') {
                name = cursor.take_while(|c| c.is_ascii_uppercase());
            }
            let value = value(cursor).filter(|_| !name.is_empty());
            let value = value.ok_or_else(|| place.unexpected("a property such as B[hh]"))?;
            properties.extend(is_main_line.then_some(Property { name, value }));
        }
    }
}

/// Passes a value in brackets, in which a backslash makes the next character plain text.
fn value<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    cursor.take_while(char::is_whitespace);
    let start = cursor.eat(&['[']).then_some(*cursor)?;
    loop {
        cursor.take_while(|c| c != ']' && c != '\\');
        let value = cursor.since(start);
        match cursor.take_char()? {
            ']' => return Some(value.trim()),
            _ => cursor.take_char()?,
        };
    }
}

fn another_game(game: Option<&Property>, start: Cursor) -> ParseError {
    let place = game.map_or(start, |it| start.at(it.name));
    let mut error = place.unexpected("GM[4], which is gomoku");
    error.advice = match game.map(|it| it.value) {
        None => "; a record with no GM is of Go",
        Some("1") => "; this is a record of Go",
        Some("2") => "; this is a record of Othello",
        Some("3") => "; this is a record of chess",
        Some("5") => "; this is a record of nine men's morris",
        Some("6") => "; this is a record of backgammon",
        Some("7") => "; this is a record of Chinese chess",
        Some("8") => "; this is a record of shogi",
        Some("9") => "; this is a record of Lines of Action",
        Some("10") => "; this is a record of Ataxx",
        Some("11") => "; this is a record of Hex",
        Some(_) => "; this is a record of another game",
    };
    error
}

fn rows_and_columns(size: &Property, text: Cursor) -> Parsed<(usize, usize)> {
    let (cols, rows) = (size.value.split_once(':')).unwrap_or((size.value, size.value));
    let sides = rows.trim().parse().ok().zip(cols.trim().parse().ok());
    sides.ok_or_else(|| (text.at(size.name)).unexpected("a size such as SZ[15] or SZ[15:10]"))
}

/// Match managers write the rule's number in the Gomocup protocol.
fn is_exact(rule: &Property, text: Cursor) -> Parsed<Option<bool>> {
    let name = match rule.value {
        "0" => "freestyle",
        "1" => "standard",
        "4" => "renju",
        "8" | "9" => "caro",
        name => name,
    };
    is_exact_by_name(name, text.at(rule.name))
}

/// Adds a move, some stones or the turn. Any other property is only about the game.
fn add<'a>(&Property { name, value }: &Property<'a>, record: &mut Record<'a>) -> Parsed<()> {
    let (text, is_set_up) = (record.start, record.moves.is_empty());
    let place = text.at(name);
    let side = |colour| if colour == "B" { Player::X } else { Player::O };
    match name {
        "B" | "W" => {
            let first = *record.turn.get_or_insert(side(name));
            if side(name) != [first, first.opponent()][record.moves.len() % 2] {
                return Err(place.unexpected("B and W to move in turn"));
            }
            record.moves.push(point(value, place)?);
        }
        "AB" | "AW" if is_set_up => {
            let (from, to) = value.split_once(':').unwrap_or((value, value));
            let [from, to] = [point(from, text.at(value))?, point(to, text.at(value))?];
            let ((top, left), (bottom, right)) = (from.1, to.1);
            if top > bottom || left > right {
                return Err(from.0.unexpected("the top left corner first"));
            }
            record.stones.push(([from, to], side(&name[1..])));
        }
        "AB" | "AW" | "AE" => {
            return Err(place.unexpected("stones to be added before the moves, and none removed"));
        }
        "PL" if is_set_up && matches!(value, "B" | "W") => record.turn = Some(side(value)),
        _ => {}
    }
    Ok(())
}

/// The column and then the row, as letters from `a` to `z` and on from `A`.
fn point<'a>(value: &str, place: Cursor<'a>) -> Parsed<Point<'a>> {
    let number = |letter: u8| match letter {
        b'a'..=b'z' => Some(isize::from(letter - b'a')),
        b'A'..=b'Z' => Some(isize::from(letter - b'A') + 26),
        _ => None,
    };
    let at = match *value.as_bytes() {
        [col, row] => number(row).zip(number(col)),
        _ => None,
    };
    let at = at.ok_or_else(|| place.unexpected("a cell as two letters, since nobody may pass"))?;
    Ok((place, at))
}
