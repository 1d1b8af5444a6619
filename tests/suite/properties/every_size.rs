//! N in a row on N×N, for every N from 1 to 130.

use xtreme_tictactoe::{Board, Coord, Game, Outcome, Player};

const SIDES: std::ops::RangeInclusive<usize> = 1..=130;

type Check = Box<dyn Fn(&Board, Player) -> bool>;

/// Each row, each column and the two diagonals, with the function that checks it.
fn lines(n: usize) -> Vec<(Vec<Coord>, Check)> {
    let cells = |cell: &dyn Fn(usize) -> (usize, usize)| (0..n).map(|i| cell(i).into()).collect();
    let mut lines: Vec<(_, Check)> = vec![
        (cells(&|i| (i, i)), Box::new(Board::check_down_diag)),
        (cells(&|i| (n - 1 - i, i)), Box::new(Board::check_up_diag)),
    ];
    for lane in 0..n {
        let row = move |board: &Board, player| board.check_row(lane, player);
        let column = move |board: &Board, player| board.check_column(lane, player);
        lines.push((cells(&|i| (lane, i)), Box::new(row)));
        lines.push((cells(&|i| (i, lane)), Box::new(column)));
    }
    lines
}

#[test]
fn each_line_wins_and_none_wins_with_one_mark_missing_or_foreign() {
    for n in SIDES {
        let mut board = Board::new(n).unwrap();
        for (number, (line, check)) in lines(n).into_iter().enumerate() {
            let player = Player::BOTH[(n + number / 2) % 2];
            let answers = |board: &Board, by| [check(board, by), board.has_player_won(by)];
            for at in &line {
                board.make_move(at, player).unwrap();
            }
            assert_eq!(answers(&board, player), [true; 2], "{board:?}");
            assert_eq!(answers(&board, !player), [false; 2], "{board:?}");

            for at in &line {
                board.remove(at);
                assert_eq!(answers(&board, player), [false; 2], "{board:?}");
                board.make_move(at, !player).unwrap();
                assert_eq!(answers(&board, player), [false; 2], "{board:?}");
                board.remove(at);
                board.make_move(at, player).unwrap();
            }
            for at in &line {
                board.remove(at);
            }
        }
    }
}

#[test]
fn each_line_ends_a_game_with_its_last_mark() {
    for n in SIDES {
        let mut game = Game::new(n).unwrap();
        for (number, (mut line, _)) in lines(n).into_iter().enumerate() {
            let ends = (line[0], line[n - 1]);
            line.rotate_left(number % n);
            let mut elsewhere = game.rules().coords().filter(|at| !line.contains(at));
            for at in &line[1..] {
                assert_eq!(game.play(at), Ok(None), "{game:?}");
                assert_eq!(game.play(elsewhere.next().unwrap()), Ok(None), "{game:?}");
            }
            let mut wins = game.board().winning_moves(Player::X);
            assert!(wins.any(|at| at == line[0]), "{game:?}");
            assert_eq!(game.play(line[0]), Ok(Some(Outcome::Win(Player::X))));
            let found = game.winning_lines().map(|it| (it.start(), it.end()));
            assert!(found.eq([ends]), "{game:?}");
            game.reset();
        }
    }
}
