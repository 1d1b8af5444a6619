//! Simple players for drawn boards, which share no code with the library's bot.

use fastrand::Rng;
use xtreme_tictactoe::{Coord, Game, Player};

/// Each wins if it can and blocks if it must, and sees no other danger.
#[derive(Clone, Copy, Debug)]
pub enum Fallible {
    /// Plays any cell.
    Idler,
    /// Plays any cell of one of its fullest open lines.
    Builder,
    /// Fills the two crossing lines that need the fewest marks, and their common cell last.
    Attacker,
}

impl Fallible {
    pub fn choose_move(self, game: &Game, seed: u64) -> Option<Coord> {
        // Nearby seeds begin with nearby numbers, and a fork of each does not.
        let rng = &mut Rng::with_seed(seed << 24 | game.move_count() as u64).fork();
        let (mover, board) = (game.turn()?, game.board());
        let blocks = board.winning_moves(mover.opponent());
        if let Some(at) = board.winning_moves(mover).chain(blocks).next() {
            return Some(at);
        }
        let wanted = match self {
            Self::Idler => None,
            Self::Builder => open_lines(game, mover, rng)
                .into_iter()
                .min_by_key(Vec::len),
            Self::Attacker => towards_a_fork(&open_lines(game, mover, rng)),
        };
        match wanted {
            Some(cells) => rng.choice(cells),
            None => rng.choice(game.legal_moves()),
        }
    }
}

/// The empty cells of each open line. The lines are shuffled, to break ties.
fn open_lines(game: &Game, player: Player, rng: &mut Rng) -> Vec<Vec<Coord>> {
    let lines = game.board().open_lines(player, usize::MAX);
    let mut lines = Vec::from_iter(
        lines.map(|line| Vec::from_iter(line.coords().filter(|at| game.is_move_valid(at)))),
    );
    rng.shuffle(&mut lines);
    lines
}

/// The cells that bring the nearest fork nearer.
fn towards_a_fork(lines: &[Vec<Coord>]) -> Option<Vec<Coord>> {
    let pairs = (lines.iter()).flat_map(|a| lines.iter().map(move |b| (a, b)));
    let crossings = pairs.filter_map(|(a, b)| {
        let mut common = a.iter().filter(|at| b.contains(at));
        let crossing = *common.next()?;
        common.next().is_none().then_some(([a, b], crossing))
    });
    let (pair, crossing) = crossings.min_by_key(|([a, b], _)| a.len() + b.len())?;
    let unready = pair.into_iter().filter(|line| line.len() > 2).flatten();
    let cells = Vec::from_iter(unready.copied().filter(|&at| at != crossing));
    Some(if cells.is_empty() {
        vec![crossing]
    } else {
        cells
    })
}
