//! The characters that stand for cells.

use super::ParseErrorKind;
use crate::Player;

/// What a character stands for, if it is a cell.
#[inline]
pub(super) fn cell(c: char) -> Option<Option<Player>> {
    // A table, since a branch on each cell of a board cannot be predicted.
    static ASCII: [Option<Option<Player>>; 128] = {
        let mut cells = [None; 128];
        cells['X' as usize] = Some(Some(Player::X));
        cells['x' as usize] = Some(Some(Player::X));
        cells['O' as usize] = Some(Some(Player::O));
        cells['o' as usize] = Some(Some(Player::O));
        cells['.' as usize] = Some(None);
        cells['-' as usize] = Some(None);
        cells['_' as usize] = Some(None);
        cells
    };
    ASCII.get(c as usize).copied().unwrap_or_else(|| symbol(c))
}

/// Kept apart, so that reading what the crate writes does not pay for these.
#[cold]
fn symbol(c: char) -> Option<Option<Player>> {
    match c {
        '×' | '✕' | '✖' | '✗' | '✘' | '❌' | '❎' => Some(Some(Player::X)),
        '◯' | '〇' | '⭕' | '🅾' => Some(Some(Player::O)),
        '·' | '⋅' | '∙' | '・' | '–' | '—' | '➖' => Some(None),
        '□' | '▫' | '◻' | '◽' | '☐' | '⬜' | '🔲' => Some(None),
        _ => None,
    }
}

pub(super) fn is_mark(c: char) -> bool {
    cell(c).flatten().is_some()
}

/// Whether this is how some language prints that a cell has no value.
pub(super) fn is_null(word: &str) -> bool {
    let nulls = ["none", "null", "nil", "undefined", "nan"];
    nulls.iter().any(|null| word.eq_ignore_ascii_case(null))
}

/// Whether this is a stone, which has a colour but does not say who is X.
pub(super) fn is_stone(c: char) -> bool {
    "●○⚫⚪🔴🔵🟡".contains(c)
}

/// Why a character is no cell.
pub(super) fn not_a_cell(c: char) -> ParseErrorKind {
    match is_stone(c) {
        true => ParseErrorKind::UnnamedMark(c.into()),
        false => ParseErrorKind::UnknownCell(c),
    }
}

/// Whether this is an empty cell in some pictures, and a player's piece in others.
pub(super) fn is_dark(c: char) -> bool {
    "#*•■▪◼◾⬛🔳🟦".contains(c)
}

/// Whether this only says how the character before it is drawn: as an emoji, or on a key.
pub(super) fn is_modifier(c: char) -> bool {
    matches!(c, '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}')
}
