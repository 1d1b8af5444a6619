//! The characters that stand for cells.

use crate::Player;

/// What a character stands for, if it is a cell.
pub(super) fn cell(c: char) -> Option<Option<Player>> {
    match c {
        'X' | 'x' => Some(Some(Player::X)),
        'O' | 'o' => Some(Some(Player::O)),
        '.' | '-' | '_' => Some(None),
        _ => None,
    }
}
