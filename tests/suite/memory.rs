//! What is allocated.

use std::hint::black_box;

use allocation_counter::measure;
use fastrand::Rng;
use xtreme_tictactoe::{Board, Bot, Budget, Coord, Engine, Game, Level, Player, Solver};

use crate::support::{
    game,
    positions::{long_fours, random_game},
};

fn fill(game: &mut Game) {
    for at in game.board().rules().coords() {
        let _over = game.play(at);
    }
}

#[test]
fn a_small_game_never_allocates() {
    for rules in ["3", "4", "4 k=3"].map(|text| text.parse().unwrap()) {
        let heap = measure(|| {
            let mut game = black_box(Game::with_rules(rules));
            fill(&mut game);
            black_box(game.clone()).reset();
        });
        assert_eq!(heap.count_total, 0, "{rules}");
    }
}

#[test]
fn a_big_game_takes_under_half_a_byte_a_cell_and_four_a_move() {
    let board = measure(|| drop(black_box(Game::new(1000)))).bytes_max;
    assert!(board < 500_000, "{board}");

    let played = random_game("1000", 100_000, &mut Rng::with_seed(1));
    let history = measure(|| drop(black_box(played.clone()))).bytes_max - board;
    assert!(history <= 4 * 100_000, "{history}");
}

#[test]
fn reset_keeps_the_memory() {
    let mut game = game("30");
    fill(&mut game);
    game.reset();
    assert_eq!(measure(|| fill(&mut game)).count_total, 0);
}

#[test]
fn listing_moves_and_copying_into_a_game_allocate_nothing() {
    for rules in ["3", "15 k=5", "20 k=5"] {
        let mut scratch = game(rules).clone();
        let played = random_game(rules, 100, &mut Rng::with_seed(1));
        let heap = measure(|| {
            scratch.clone_from(&played);
            assert!(black_box(scratch.move_list()).eq(played.legal_moves()));
            fill(&mut scratch);
        });
        assert_eq!(heap.count_total, 0, "{rules}");
    }
}

#[test]
fn millions_of_threats_are_not_listed_to_give_the_first() {
    for (rules, marks) in [
        ("4096 k=1", 0),
        ("4096 k=2", 0),
        ("4096 k=5", 4),
        ("4096 k=1 exact", 0),
        ("4096 k=5 exact", 4),
    ] {
        let mut board: Board = rules.parse().unwrap();
        (0..marks).for_each(|n| board.make_move((9, 9 + n), Player::O).unwrap());
        let heap = measure(|| {
            let mut cells = board.forks(Player::O).chain(board.winning_moves(Player::O));
            assert_eq!(cells.next(), Some(Coord::default()));
            assert!(board.open_lines(Player::O, 5).next().is_some());
        });
        assert!(heap.bytes_max < 16 << 20, "{rules}: {}", heap.bytes_max);
    }
}

#[test]
fn a_refused_size_allocates_no_board() {
    let heap = measure(|| assert!(Game::parse_with_max_side("4096 0,0", 100).is_err()));
    assert!(heap.bytes_max < 1000);

    let picture = format!("{:>2000}\n{}", "X", "O\n".repeat(1999));
    let heap = measure(|| assert!(Game::parse_with_max_side(&picture, 100).is_err()));
    assert!(heap.bytes_max < 50 * picture.len() as u64);
}

#[test]
fn the_solver_keeps_to_its_memory_limit() {
    let mut rng = Rng::with_seed(1);
    for (game, nodes) in [
        (game("8x4 k=4"), 500_000),
        (game("15 k=5"), 10_000),
        (long_fours().next().unwrap(), 50_000),
        (game("32 k=7"), 200),
        (random_game("200 k=6", 5_000, &mut rng), 200),
        (random_game("500", 200_000, &mut rng), 200),
    ] {
        for limit in [1 << 20, 5 << 20, 20 << 20] {
            let mut solver = Solver::with_memory_limit(limit);
            let peak = measure(|| _ = solver.solve(&game, Budget::nodes(nodes))).bytes_max;
            assert!(
                peak <= limit as u64,
                "{peak} of {limit} on {}",
                game.board().rules()
            );
        }
    }
}

#[test]
fn the_bot_keeps_to_its_memory_limit() {
    const LIMIT: usize = 8 << 20;
    let mut rng = Rng::with_seed(1);
    for game in [
        game("15 k=5 7,7 7,8"),
        game("32 k=6 9,9 9,8"),
        game("8 k=5 3,3"),
        random_game("200 k=7", 5_000, &mut rng),
    ] {
        let bot = Bot::new(Level::Hard, 1).with_memory_limit(LIMIT);
        let peak = measure(|| _ = bot.choose_move(&game)).bytes_max;
        assert!(peak <= LIMIT as u64, "{peak} on {}", game.rules());
    }
}

/// Each of O's marks is in the open, and gives it several forks or, with two in a row, wins.
#[test]
fn analysis_keeps_to_the_memory_limit_among_a_million_threats() {
    const LIMIT: usize = 8 << 20;
    for rules in ["1200 k=3", "1200 k=2"] {
        let mut board: Board = rules.parse().unwrap();
        let spaced = |at: &Coord| at.row.is_multiple_of(3) && at.col.is_multiple_of(3);
        for at in board.rules().coords().filter(spaced) {
            board.make_move(at, Player::O).unwrap();
        }
        let game = Game::from_setup(board, Player::X).unwrap();
        let moves = Vec::from_iter(game.legal_moves());
        let bot = Bot::new(Level::Hard, 1).with_memory_limit(LIMIT);
        let mut engine = Engine::new(bot.with_budget(Budget::nodes(100)));
        let heap = measure(|| {
            assert_eq!(engine.top_moves(&game, 3).len(), 3);
            assert!(engine.advise_among(&game, &moves).is_some());
            assert!(engine.judge(&game, (1, 1)).is_some());
        });
        assert!(heap.bytes_max <= LIMIT as u64, "{}", heap.bytes_max);
    }
}

/// Without its limit, the table would pass 8 MiB within the first move.
#[test]
#[cfg_attr(debug_assertions, ignore = "searches millions of nodes")]
fn an_engine_keeps_to_its_memory_limit_with_a_full_table() {
    const LIMIT: usize = 8 << 20;
    let bot = Bot::new(Level::Hard, 1).with_memory_limit(LIMIT);
    let heap = measure(|| {
        let mut engine = Engine::new(bot.with_budget(Budget::nodes(600_000)));
        for mut game in ["15 k=5 7,7 7,8", "15 k=4", "8 k=5 3,3"].map(game) {
            for _ in 0..3 {
                game.play(engine.advise(&game).unwrap().best_move())
                    .unwrap();
            }
        }
    });
    assert!(heap.bytes_max <= LIMIT as u64, "{}", heap.bytes_max);
}

#[test]
fn an_engine_that_holds_a_proof_analyses_within_its_memory_limit() {
    const LIMIT: usize = 8 << 20;
    let bot = Bot::new(Level::Hard, 1).with_memory_limit(LIMIT);
    let heap = measure(|| {
        let mut engine = Engine::new(bot.with_budget(Budget::nodes(500_000)));
        let game = game("6 k=4 0,4");
        assert!(engine.advise(&game).unwrap().outcome().is_some());
        assert_eq!(engine.top_moves(&game, 30).len(), 30);
        assert!(engine.judge(&game, (0, 0)).is_some());
        assert!(engine.review(&game).is_complete());
    });
    assert!(heap.bytes_max <= LIMIT as u64, "{}", heap.bytes_max);
}

#[test]
fn an_engine_gives_memory_back_to_a_bot_with_a_lower_limit() {
    const LIMIT: usize = 8 << 20;
    let bot = Bot::new(Level::Hard, 1).with_budget(Budget::nodes(600_000));
    let mut engine = Engine::new(bot.clone());
    let before = measure(|| _ = engine.advise(&game("15 k=5 7,7 7,8"))).bytes_current;
    let change = measure(|| engine.set_bot(bot.with_memory_limit(LIMIT))).bytes_current;
    let tables_share = LIMIT as i64 / 4;
    assert!(
        before > tables_share && before + change <= tables_share,
        "{before} {change}"
    );
    assert!(engine.advise(&game("15 k=5 7,7 7,8")).is_some());
}
