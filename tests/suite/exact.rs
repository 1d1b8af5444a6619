//! The solver and the bot under the exact rule, where a mark can hurt its owner.

use std::cmp::Reverse;

use fastrand::Rng;
use xtreme_tictactoe::{
    Board, Bot, Budget, Coord, Engine, Game, Level, Outcome, Player, Solution, Solver,
};

use crate::{
    analysis, solver,
    support::{game, minimax::Minimax, positions::*},
};

const X_WINS: Outcome = Outcome::Win(Player::X);

/// An unfinished set-up with this many empty cells, if one is soon found. Marks that are
/// thrown down at random make far more overlines than play does.
fn set_up(rules: &str, empty: usize, rng: &mut Rng) -> Option<Game> {
    let mut board: Board = format!("{rules} exact").parse().unwrap();
    let mut cells = Vec::from_iter(board.rules().coords());
    rng.shuffle(&mut cells);
    for _ in 0..3 {
        for &at in &cells {
            let player = Player::BOTH[rng.usize(..2)];
            if board.cells().filter(|(_, mark)| mark.is_none()).count() == empty {
                return Game::from_setup(board, player).ok();
            }
            if board.make_move(at, player).is_ok() && board.has_player_won(player) {
                board.remove(at);
            }
        }
    }
    None
}

fn set_ups(empty: usize, seed: u64) -> impl Iterator<Item = Game> {
    let shapes = [
        "1x14 k=3", "3x5 k=2", "4 k=3", "5 k=3", "6 k=4", "8 k=4", "9 k=5",
    ];
    let mut rng = Rng::with_seed(seed);
    (shapes.into_iter().cycle()).filter_map(move |rules| set_up(rules, empty, &mut rng))
}

/// Whether a move that is still to be made closes one of its owner's lines, and so changes the
/// score. The other game is freestyle on just the lines that are open now.
fn turns_on_a_new_overline(game: &mut Game) -> bool {
    fn freestyle(lines: &[Vec<Vec<Coord>>; 2], board: &mut Board, mover: Player) -> i8 {
        let free = Vec::from_iter(board.rules().coords().filter(|at| board.is_move_valid(at)));
        let mut best = if free.is_empty() { 0 } else { -1 };
        for at in free {
            board.make_move(at, mover).unwrap();
            let is_own = |at| board.get(at) == Some(Some(mover));
            best = match lines[mover as usize].iter().any(|it| it.iter().all(is_own)) {
                true => 1,
                false => best.max(-freestyle(lines, board, mover.opponent())),
            };
            board.remove(at);
            if best == 1 {
                break;
            }
        }
        best
    }
    let lines = Player::BOTH.map(|player| {
        let lines = game.board().open_lines(player, usize::MAX);
        Vec::from_iter(lines.map(|line| Vec::from_iter(line.coords())))
    });
    let score = freestyle(&lines, &mut game.board().clone(), game.turn().unwrap());
    score != Minimax::default().best_score(game).signum()
}

fn check_every_call(game: &mut Game) {
    let minimax = &mut Minimax::default();
    solver::check_against(minimax, game);
    analysis::check_against(minimax, game);

    let (mut engine, best) = (
        Engine::new(Bot::new(Level::Hard, 1)),
        minimax.best_score(game),
    );
    let all = Vec::from_iter(game.legal_moves());
    let advice = [
        engine.advise(game),
        engine.top_moves(game, 1).pop(),
        engine.advise_among(game, &all),
    ];
    let mut scores = Vec::from_iter(all.iter().map(|&at| minimax.score(game, at)));
    scores.sort_by_key(|&score| Reverse(score));
    for count in 1..all.len() {
        let top = engine.top_moves(game, count).into_iter();
        let top = Vec::from_iter(top.map(|it| minimax.score(game, it.best_move())));
        assert_eq!(top, scores[..count], "{game:?}");
    }
    for advice in advice.map(Option::unwrap) {
        minimax.check(game, &advice);
        assert_eq!(minimax.score(game, advice.best_move()), best, "{game:?}");
    }
}

#[test]
fn every_position_of_small_boards() {
    for rules in [
        "3 k=2 exact",
        "1x9 k=2 exact",
        "1x9 k=3 exact",
        "2x5 k=3 exact",
    ] {
        let minimax = &mut Minimax::default();
        each_reachable(rules, |game| {
            solver::check_against(minimax, game);
            analysis::check_against(minimax, game);
        });
    }
}

#[test]
fn with_a_win_length_of_one_a_cell_among_its_owners_marks_does_not_win() {
    // Each mark has another beside it in every lane, and so would one at the centre.
    let ring = ".XXXXX./XXXXXXX/XXXXXXX/XXX.XXX/XXXXXXX/XXXXXXX/.XXXXX. k=1 exact turn=X";
    let (mut game, centre) = (game(ring), Coord::from((3, 3)));
    assert_eq!(game.board().winning_moves(Player::X).count(), 4);
    assert!(game.board().forks(Player::X).eq([centre]));
    check_every_call(&mut game);
    assert_eq!(game.play(centre), Ok(None));
}

/// Such positions are rare, so these were found by a search.
#[test]
fn positions_whose_value_turns_on_an_overline_that_is_still_to_be_made() {
    for mut game in include_str!("../data/overlines.txt").lines().map(game) {
        assert!(turns_on_a_new_overline(&mut game), "{game:?}");
        check_every_call(&mut game);
    }
}

#[test]
fn crowded_set_ups_against_minimax() {
    for mut game in set_ups(7, 1).take(300) {
        check_every_call(&mut game);
    }
}

#[test]
fn twelve_empty_cells_are_settled() {
    for game in set_ups(12, 2).take(400) {
        let values = Solver::new().solve_moves(&game, Budget::nodes(1_000_000));
        assert!(values.is_complete(), "{game:?}");
    }
}

/// A plain search, too slow to repeat here, gave the same moves.
#[test]
fn on_a_wide_board_a_short_win_can_turn_on_an_overline() {
    let marks = "..O.XX.O......./....O.X......../..XX.........../...OO........../...X.O........./\
        ...OO..OX....../..XX....X......";
    let blank = |rows| vec![".".repeat(15); rows].join("/");
    let game = game(&format!("{}/{marks}/{} k=5 exact", blank(2), blank(6)));
    let wins = Solver::new().wins_within(&game, 4, Budget::nodes(1_000_000));
    assert_eq!(
        wins,
        Ok([(4, 4), (5, 5), (7, 1), (7, 5)].map(Coord::from).into())
    );
}

#[test]
fn where_a_pass_would_win_a_move_that_overruns_may_not() {
    // X has two ways to win, and O can stop only one.
    let game = game("40 k=5 exact 9,5 0,0 9,6 0,2 9,7 0,4 9,8 0,6");
    let wins = Solver::new().wins_within(&game, 2, Budget::nodes(100_000));
    let is_safe = |&at: &Coord| at != (9, 3).into() && at != (9, 10).into();
    assert_eq!(wins, Ok(game.legal_moves().filter(is_safe).collect()));
}

#[test]
fn known_values_of_empty_boards() {
    let draws = ["5 k=4", "6 k=5", "7 k=5", "15 k=9", "1000", "1000 k=500"];
    let wins = [
        "4x3 k=3", "6 k=4", "15 k=4", "1000 k=4", "4096 k=1", "4096 k=2",
    ];
    for (boards, outcome) in [(draws, Outcome::Draw), (wins, X_WINS)] {
        for rules in boards {
            let game = game(&format!("{rules} exact"));
            let solution = Solver::new().solve(&game, Budget::nodes(1_000_000));
            assert_eq!(solution.map(Solution::outcome), Ok(outcome), "{rules}");
        }
    }
}

#[test]
fn no_bot_makes_an_overline_in_place_of_a_win_or_a_block() {
    // At 7,7 X would have six. X's four in row 1 wins, and O's in row 12 must be blocked.
    let six = "7,4 0,14 7,5 2,14 7,6 4,14 7,8 6,14 7,9 8,14";
    for (more, best) in [
        ("1,1 1,0 1,2 14,0 1,3 14,2 1,4 14,4", (1, 5)),
        ("12,0 12,1 0,0 12,2 0,2 12,3 0,4 12,4", (12, 5)),
    ] {
        for size in [15, 100] {
            let game = game(&format!("{size} k=5 exact {six} {more}"));
            let levels = [Level::Medium, Level::Hard].map(|level| Bot::new(level, 1));
            for bot in levels.into_iter().chain([Bot::at_strength(70, 1)]) {
                assert_eq!(bot.choose_move(&game), Some(best.into()), "{game:?}");
            }
        }
    }
}
