//! Wins that are too large for minimax, checked by playing them out against every defence or, where
//! those are too many, against every first one and samples of the rest.

use std::collections::HashSet;

use fastrand::Rng;
use xtreme_tictactoe::{Board, Bot, Budget, Coord, Game, Level, Outcome, Player, Solver};

use crate::support::{game, positions::WIN_BY_FOURS};

/// Knows only `Game`, and takes nothing on trust from the strategy but its moves.
struct Checker<Strategy, Defences> {
    winner: Player,
    strategy: Strategy,
    defences: Defences,
    won: HashSet<Board>,
}

impl<Strategy, Defences> Checker<Strategy, Defences>
where
    Strategy: Fn(&Game) -> Option<Coord>,
    Defences: FnMut(&Game) -> Vec<Coord>,
{
    /// The error is a game that the strategy fails to win.
    fn check(&mut self, game: &mut Game) -> Result<(), String> {
        let moves = match game.turn() {
            None if game.outcome() == Some(Outcome::Win(self.winner)) => return Ok(()),
            None => Vec::new(),
            Some(mover) if mover != self.winner => (self.defences)(game),
            Some(_) if can_win_at_once(game) || self.won.contains(game.board()) => return Ok(()),
            Some(_) => Vec::from_iter((self.strategy)(game)),
        };
        if moves.is_empty() {
            return Err(game.notation().to_string());
        }
        for at in moves {
            game.play(at).unwrap();
            self.check(game)?;
            game.undo();
        }
        if game.turn() == Some(self.winner) {
            self.won.insert(game.board().clone());
        }
        Ok(())
    }
}

fn can_win_at_once(game: &mut Game) -> bool {
    game.move_list().any(|at| {
        let outcome = game.play(at).unwrap();
        game.undo();
        matches!(outcome, Some(Outcome::Win(_)))
    })
}

/// How many positions the strategy was asked about, if it wins them all.
fn play_out(
    position: &str,
    winner: Player,
    strategy: impl Fn(&Game) -> Option<Coord>,
    defences: impl FnMut(&Game) -> Vec<Coord>,
) -> Result<usize, String> {
    let mut checker = Checker {
        winner,
        strategy,
        defences,
        won: HashSet::new(),
    };
    checker.check(&mut game(position))?;
    Ok(checker.won.len())
}

fn solvers_move(game: &Game) -> Option<Coord> {
    Solver::new()
        .solve(game, Budget::nodes(200_000_000))
        .ok()?
        .best_move()
}

fn every_move(game: &Game) -> Vec<Coord> {
    game.legal_moves().collect()
}

/// Every first move but its mirror images. After that a strong move, and for three turns a random
/// one near the winner's last as well.
fn samples(start: usize) -> impl FnMut(&Game) -> Vec<Coord> {
    let mut rng = Rng::with_seed(1);
    move |game| {
        let turn = (game.move_count() - start) / 2;
        if turn == 0 {
            let mut seen = HashSet::new();
            let is_new = |&at: &Coord| {
                let mut next = game.clone();
                next.play(at).unwrap();
                seen.insert(next.board().canonical())
            };
            return game.legal_moves().filter(is_new).collect();
        }
        let last = game.history().next_back().unwrap();
        let is_near = |at: &Coord| at.row.abs_diff(last.row).max(at.col.abs_diff(last.col)) <= 2;
        let near = Vec::from_iter(game.legal_moves().filter(is_near));
        let bot = Bot::new(Level::Hard, rng.u64(..)).with_budget(Budget::nodes(3000));
        let random = rng.choice(near).filter(|_| turn <= 3);
        bot.choose_move(game).into_iter().chain(random).collect()
    }
}

#[track_caller]
fn assert_wins_stand(positions: &[&str]) {
    for position in positions {
        let solution = Solver::new().solve(&game(position), Budget::unlimited());
        let Outcome::Win(winner) = solution.unwrap().outcome() else {
            panic!("{position} is a win");
        };
        let asked = play_out(position, winner, solvers_move, every_move).expect(position);
        assert!(asked > 5, "{position} is too easy");
    }
}

#[test]
fn the_checker_finds_a_way_out_of_a_false_win() {
    assert!(play_out("3", Player::X, solvers_move, every_move).is_err());
    // X has a win, but not by taking the first empty cell.
    let (position, first_empty) = ("3 1,1 0,1", |game: &Game| game.legal_moves().next());
    assert!(play_out(position, Player::X, solvers_move, every_move).is_ok());
    assert!(play_out(position, Player::X, first_empty, every_move).is_err());
}

#[test]
fn short_wins_stand_against_every_defence() {
    assert_wins_stand(&[
        "6x5 k=4",
        "6 k=4",
        "7 k=4 3,3 3,4",
        "9 k=5 4,4 0,0 4,5 0,8 5,4 8,0",
        "10 k=5 exact 4,4 0,0 4,5 0,9 5,4 9,0",
        "10 k=6 4,2 0,0 4,3 0,9 4,4 9,0 2,5 9,9 3,5 0,1 5,5 9,1",
    ]);
}

#[test]
#[ignore = "plays out millions of games"]
fn long_wins_stand_against_every_defence() {
    assert_wins_stand(&[
        "8 k=4",
        "15 k=5 2,5 6,4 5,5 1,3 4,5 3,5 5,4 6,3 5,6 5,3",
        "15 k=5 exact 3,9 5,6 2,7 3,10 4,9 5,10 4,10 5,11 5,9 2,9",
        WIN_BY_FOURS,
    ]);
}

#[test]
#[ignore = "solves each reply to the first move, which takes many minutes"]
fn gomoku_stands_against_every_first_reply_and_samples_of_the_rest() {
    let asked = play_out("15 k=5 7,7", Player::X, solvers_move, samples(1)).unwrap();
    println!("{asked} positions won");
    assert!(asked > 1000, "{asked}");
}
