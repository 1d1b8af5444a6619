//! Wins that the defender can put off with many fours that change nothing.

use xtreme_tictactoe::{Bot, Budget, Engine, Game, Level, Outcome, Player, Solver};

use crate::support::game;

const X_WINS: Outcome = Outcome::Win(Player::X);

/// O is to move and has `count` fours. X has two ways to make a fork.
fn one_row(count: usize) -> Game {
    let fours = "XOO..".repeat(count);
    game(&format!("{fours}XO...XX...O...XX...O k=4 turn=O"))
}

/// X is to move and has a double three at 26,26. O has eight closed threes, `gap` rows apart.
fn double_three(three: &str, gap: usize, rule: &str) -> Game {
    let mut rows = vec![String::new(); 32];
    (0..8).for_each(|n| rows[1 + n * gap] = format!(".{three}"));
    for (row, marks) in [(26, ".XX"), (27, "X"), (28, "X")] {
        rows[row] = format!("{:.<26}{marks}", rows[row]);
    }
    let rows = Vec::from_iter(rows.iter().map(|row| format!("{row:.<32}")));
    game(&format!("{} k=5 turn=X {rule}", rows.join("/")))
}

#[track_caller]
fn assert_proved(game: &Game, nodes: u64) {
    let proof = Solver::new().prove(game, Budget::nodes(nodes));
    assert_eq!(proof.map(|it| it.outcome()), Ok(X_WINS), "{game:?}");
}

#[test]
fn the_nodes_do_not_grow_exponentially() {
    for count in [2, 18, 40, 150] {
        assert_proved(&one_row(count), 200 * count as u64);
    }
}

/// After a four in `XO.OO.`, O has another closed three.
#[test]
fn a_double_three_wins_against_eight_closed_threes() {
    for three in ["XOOO", "X.OOO.X", "XO.OO", "XOO.O"] {
        for (gap, rule) in [(3, ""), (4, ""), (4, "exact")] {
            assert_proved(&double_three(three, gap, rule), 5_000);
        }
    }
}

/// These fours are so close together that they make more fours, and O wins with those.
#[test]
fn fours_that_work_together_are_not_spare() {
    let mut game = double_three("XOOO", 2, "");
    game.play((26, 26)).unwrap();
    let solution = Solver::new().solve(&game, Budget::nodes(100_000));
    assert_eq!(solution.unwrap().outcome(), Outcome::Win(Player::O));
}

#[test]
fn every_move_of_the_defender_is_settled() {
    let values = Solver::new().solve_moves(&one_row(18), Budget::nodes(100_000));
    assert!(values.is_complete() && values.iter().all(|it| it.1 == X_WINS));
}

#[test]
fn the_fours_still_count_in_the_length_of_a_win() {
    let line = Solver::new().shortest_win(&one_row(7), Budget::unlimited());
    assert_eq!(line.unwrap().unwrap().len(), 2 * 7 + 4);
}

#[test]
fn the_proof_and_hard_both_win_while_the_defender_plays_every_four() {
    for start in [one_row(18), double_three("XO.OO", 4, "")] {
        let proof = Solver::new().prove(&start, Budget::nodes(5_000)).unwrap();
        for follows_the_proof in [true, false] {
            let (mut game, mut hard) = (start.clone(), Engine::new(Bot::new(Level::Hard, 1)));
            let need = start.rules().win_length() - 2;
            while let Some(player) = game.turn() {
                let mut fours = game
                    .board()
                    .open_lines(player, need)
                    .flat_map(|it| it.coords());
                let at = match player {
                    Player::X if follows_the_proof => proof.move_for(&game),
                    Player::X => hard.choose_move(&game),
                    Player::O => {
                        (fours.find(|&at| game.is_move_valid(at))).or(game.legal_moves().next())
                    }
                };
                drop(fours);
                game.play(at.unwrap()).unwrap();
            }
            assert_eq!(game.outcome(), Some(X_WINS), "{game:?}");
            assert!(game.move_count() > 32, "{game:?}");
        }
    }
}
