//! The reason for a value, in words and on the board.

use std::{collections::BTreeMap, fmt::Write, ops::Range};

use xtreme_tictactoe::{Bot, Coord, Game, Level, Outcome, Player, Proof};

use crate::common::{
    naming::Naming,
    numbered::{self, Spacing},
    words,
};

/// On a large board, only the labels and this many rows and columns around them are drawn.
const MARGIN: usize = 2;

/// Nobody would read a drawing of more cells than this.
const MAX_DRAWN_CELLS: usize = 10_000;

/// A sample game of a draw is shown only if the board has at most this many empty cells.
const MAX_SAMPLE_MOVES: usize = 100;

pub fn explain(proof: &Proof, naming: Naming) -> String {
    let game = proof.game();
    let reason = match (game.turn(), proof.outcome()) {
        (None, _) => "The game is over.\n".into(),
        (Some(mover), Outcome::Win(winner)) => {
            let (loser, moves) = (!winner, main_line(proof));
            let (line, drawing) = (naming.line(&moves), draw_moves(game, &moves, naming));
            format!(
                "{winner} has an answer to every move by {loser}. This is the main line of the \
                 proof, in which {mover} plays the odd numbers.\n{drawing}Main line: {line}\n"
            )
        }
        (Some(_), Outcome::Draw) => explain_draw(proof, naming),
    };
    format!("Why: {reason}")
}

fn explain_draw(proof: &Proof, naming: Naming) -> String {
    let (game, mut text) = (proof.game(), String::new());
    let pairings = [Player::O, Player::X].map(|player| (player, proof.pairing(player)));
    for (player, pairing) in &pairings {
        let opponent = !*player;
        text += &match pairing {
            None => {
                format!("{opponent} cannot win, because {player} has an answer to every move.\n")
            }
            Some(_) if !game.board().has_open_line(opponent) => {
                format!("{opponent} cannot win, because no line is still open to {opponent}.\n")
            }
            Some(_) if *player == Player::X && *pairing == pairings[0].1 => {
                "O cannot win either, because X can use the same pairs.\n".into()
            }
            Some(pairs) => {
                let numbered = pairs.iter().zip(1..);
                let labels = numbered.flat_map(|(pair, number)| pair.map(|at| (at, number)));
                format!(
                    "{opponent} cannot win. Each line that is open to {opponent} contains two cells \
                     with the same number, and whenever {opponent} takes one of a pair, {player} \
                     takes the other.\n{}",
                    draw(game, labels.collect(), naming)
                )
            }
        };
    }
    if pairings.iter().any(|(_, pairing)| pairing.is_none())
        && game.legal_moves().len() <= MAX_SAMPLE_MOVES
    {
        text += "No single pairing shows the draw. In this game, both players follow the proof.\n";
        text += &draw_moves(game, &main_line(proof), naming);
    }
    text
}

/// The proof's move. A proof has no moves for the loser, so the computer chooses those.
pub fn best_move(proof: &Proof, game: &Game) -> Option<Coord> {
    (proof.move_for(game)).or_else(|| Bot::new(Level::Hard, 0).choose_move(game))
}

/// The moves until the game is won, or until nobody can win it.
fn main_line(proof: &Proof) -> Vec<Coord> {
    let (mut game, mut moves) = (proof.game().clone(), Vec::new());
    while !game.is_dead()
        && let Some(at) = best_move(proof, &game)
    {
        let _legal = game.play(at);
        moves.push(at);
    }
    moves
}

/// The computer's move and estimate, for a position that is not solved.
pub fn guess(game: &Game, naming: Naming) -> Option<String> {
    let advice = Bot::new(Level::Hard, 0).advise(game)?;
    let (at, prospect) = (
        naming.cell(advice.best_move()),
        words::prospect(&advice, game.turn()?),
    );
    Some(format!(
        "Guess (not proved): the computer would play {at}. Its estimate: {prospect}.\n"
    ))
}

pub fn draw_moves(game: &Game, moves: &[Coord], naming: Naming) -> String {
    draw(game, moves.iter().copied().zip(1..).collect(), naming)
}

/// The board, with a number on some of its empty cells.
fn draw(game: &Game, labels: BTreeMap<Coord, usize>, naming: Naming) -> String {
    let rows = around(labels.keys().map(|at| at.row), game.rules().rows());
    let cols = around(labels.keys().map(|at| at.col), game.rules().cols());
    if rows.len() * cols.len() > MAX_DRAWN_CELLS {
        return "(The board is too large to draw.)\n".into();
    }
    let width = labels.values().max().unwrap_or(&0).to_string().len();
    let cell = |line: &mut String, at, mark: Option<Player>| match (mark, labels.get(&at)) {
        (Some(player), _) => write!(line, "{player:>width$}"),
        (None, Some(number)) => write!(line, "{number:>width$}"),
        (None, None) => write!(line, "{:>width$}", '.'),
    };
    let (mut text, spacing) = (String::new(), Spacing::Labels(width));
    let _never_fails =
        numbered::write_part(&mut text, game.board(), [rows, cols], naming, spacing, cell);
    text
}

fn around(places: impl Iterator<Item = usize> + Clone, side: usize) -> Range<usize> {
    match (places.clone().min(), places.max()) {
        (Some(first), Some(last)) if side > numbered::MAX_WHOLE_SIDE => {
            first.saturating_sub(MARGIN)..side.min(last + 1 + MARGIN)
        }
        _ => 0..side,
    }
}
