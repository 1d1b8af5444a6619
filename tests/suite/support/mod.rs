//! Plain, slow versions of what the library does fast, and positions to try them on.

pub mod arbitrary;
pub mod minimax;
pub mod naive;
pub mod positions;

use xtreme_tictactoe::{Game, Player};

pub const PLAYERS: [Player; 2] = [Player::X, Player::O];

#[track_caller]
pub fn game(text: &str) -> Game {
    text.parse().unwrap()
}
