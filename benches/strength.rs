//! Matches at five in a row on 15×15: `Hard` against `Medium`, and against a greedy player.

use std::{
    env,
    time::{Duration, Instant},
};

use fastrand::Rng;
use xtreme_tictactoe::{Board, Bot, Coord, Game, Level, Outcome, Player};

type Opponent = fn(&Game, u64) -> Option<Coord>;

fn main() {
    // As with criterion, `--bench` measures, and `--test` or no flag only checks that it runs.
    let flags: Vec<String> = env::args().skip(1).collect();
    let has = |flag: &str| flags.iter().any(|given| given == flag);
    let games = if has("--bench") && !has("--test") {
        100
    } else {
        1
    };
    let filter = flags.iter().find(|flag| !flag.starts_with('-'));

    for (name, opponent) in [("medium", medium as Opponent), ("greedy", greedy)] {
        if filter.is_none_or(|filter| name.contains(filter)) {
            play_match(name, opponent, games);
        }
    }
}

/// Each opening is played twice, so that `Hard` has both sides of it.
fn play_match(name: &str, opponent: Opponent, games: u64) {
    let (mut wins, mut draws, mut losses) = (0, 0, 0);
    let mut times: Vec<Duration> = Vec::new();
    for seed in 0..games {
        let hard = if seed % 2 == 0 { Player::X } else { Player::O };
        let mut game = opening(seed / 2);
        while let Some(player) = game.turn() {
            let at = if player == hard {
                let start = Instant::now();
                let at = Bot::new(Level::Hard, seed).choose_move(&game);
                times.push(start.elapsed());
                at
            } else {
                opponent(&game, seed)
            };
            game.play(at.expect("a move")).expect("a legal move");
        }
        match game.outcome() {
            Some(Outcome::Win(winner)) if winner == hard => wins += 1,
            Some(Outcome::Win(_)) => losses += 1,
            _ => draws += 1,
        }
    }

    times.sort();
    let [median, slow, slowest] =
        [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!("hard against {name}: {wins} won, {draws} drawn, {losses} lost");
    println!("  a move: median {median:.0?}, 99th percentile {slow:.0?}, slowest {slowest:.0?}");
}

/// Two random moves in the central 7×7.
fn opening(seed: u64) -> Game {
    let mut game: Game = "15x15 k=5".parse().expect("valid notation");
    let mut rng = Rng::with_seed(seed);
    while game.move_count() < 2 {
        let _taken = game.play((rng.usize(4..11), rng.usize(4..11)));
    }
    game
}

fn medium(game: &Game, seed: u64) -> Option<Coord> {
    Bot::new(Level::Medium, seed).choose_move(game)
}

/// Takes the cell whose open lines weigh the most. It shares no code with the library's bot.
fn greedy(game: &Game, seed: u64) -> Option<Coord> {
    let mover = game.turn()?;
    let mut cells: Vec<_> = game.legal_moves().collect();
    Rng::with_seed(seed).shuffle(&mut cells);
    cells
        .into_iter()
        .max_by_key(|&at| weigh(game.board(), at, mover))
}

fn weigh(board: &Board, at: Coord, mover: Player) -> u64 {
    // By the number of marks in the line. Winning outweighs blocking, and that all the rest.
    const OWN: [u64; 5] = [7, 35, 800, 15_000, 100_000_000];
    const OTHER: [u64; 5] = [7, 15, 400, 1_800, 1_000_000];

    let weigh_line = |(down, across): (i32, i32), first: i32| {
        let (mut own, mut other) = (0, 0);
        for n in first..first + 5 {
            let mark = board.get((at.row as i32 + n * down, at.col as i32 + n * across))?;
            own += usize::from(mark == Some(mover));
            other += usize::from(mark == Some(mover.opponent()));
        }
        match (own, other) {
            (_, 0) => Some(OWN[own]),
            (0, _) => Some(OTHER[other]),
            _ => None,
        }
    };
    let steps = [(0, 1), (1, 0), (1, 1), (1, -1)].into_iter();
    steps
        .flat_map(|step| (-4..=0).filter_map(move |first| weigh_line(step, first)))
        .sum()
}
