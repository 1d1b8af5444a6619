//! What holds of all advice, from any call, with any budget, whatever the engine did before.

use std::{collections::BTreeSet, ops::ControlFlow};

use fastrand::Rng;
use proptest::{prelude::*, sample::select};
use xtreme_tictactoe::{
    Advice, Board, Bot, Budget, Coord, Engine, Game, Level, Player, Rules, Verdict,
};

use crate::support::{arbitrary, game, positions::random_game};

/// The line can be played, and after its first move nobody passes over a win.
fn check_line(game: &Game, advice: &Advice) {
    let mut rest = game.clone();
    for (ply, &at) in advice.line().iter().enumerate() {
        let mover = rest.turn();
        let can_win = mover.is_some_and(|it| rest.board().winning_moves(it).next().is_some());
        assert!(rest.play(at).is_ok(), "{game:?}: {advice:?}");
        let has_won = rest.outcome().is_some();
        assert!(ply == 0 || !can_win || has_won, "{game:?}: {advice:?}");
    }
}

/// Of the `allowed` moves, the wins come first in `ranking`, and then the only block.
fn check_ranking(game: &Game, allowed: &[Coord], ranking: &[Advice], must_block: bool) {
    let mover = game.turn().unwrap();
    let [mut wins, mut blocks] =
        [mover, mover.opponent()].map(|it| Vec::from_iter(game.board().winning_moves(it)));
    let is_only_block = must_block && blocks.len() == 1;
    wins.retain(|at| allowed.contains(at));
    blocks.retain(|at| is_only_block && allowed.contains(at) && !wins.contains(at));

    let mut moves = ranking.iter().map(Advice::best_move);
    let are_wins_first = moves.by_ref().take(wins.len()).all(|at| wins.contains(&at));
    let is_block_next = moves.zip(blocks).all(|(at, block)| at == block);
    assert!(are_wins_first && is_block_next, "{game:?}: {ranking:?}");
    ranking.iter().for_each(|advice| check_line(game, advice));
}

/// The engine of a test, which may be made anew for each call.
struct Subject {
    engine: Engine,
    renewed_from: Option<Bot>,
}

impl Subject {
    fn engine(&mut self) -> &mut Engine {
        if let Some(bot) = &self.renewed_from {
            self.engine = Engine::new(bot.clone());
        }
        &mut self.engine
    }
}

fn check_every_call(game: &Game, subject: &mut Subject, must_block: bool, rng: &mut Rng) {
    let all = Vec::from_iter(game.legal_moves());
    let advice = subject.engine().advise(game).unwrap();
    check_ranking(game, &all, &[advice], must_block);
    let stopped = subject
        .engine()
        .advise_with(game, |_| ControlFlow::Break(()));
    check_ranking(game, &all, &[stopped.unwrap()], must_block);

    for count in [1, rng.usize(2..9)] {
        check_ranking(game, &all, &subject.engine().top_moves(game, count), true);
    }
    let some = rng.choose_multiple(all.iter().copied(), all.len().div_ceil(2));
    for allowed in [&all, &some] {
        let advice = subject.engine().advise_among(game, allowed).unwrap();
        check_ranking(game, allowed, &[advice], must_block);
    }

    let judgement = subject.engine().judge(game, some[0]).unwrap();
    check_ranking(game, &all, &[judgement.best().clone()], true);
    check_line(game, judgement.played());
    let has_reply = judgement.played().line().len() > 1;
    assert!(
        has_reply || judgement.verdict() == Verdict::Good,
        "{game:?}"
    );
}

/// Random play ignores threats, so its late positions are full of them.
fn tactical_game() -> impl Strategy<Value = Game> {
    let rules = [
        "3",
        "5",
        "10",
        "4 k=3",
        "6 k=4",
        "6 k=4 exact",
        "9 k=5",
        "15 k=5 exact",
    ];
    (select(rules.to_vec()), any::<u64>()).prop_map(|(rules, seed)| {
        let rng = &mut Rng::with_seed(seed);
        random_game(rules, rng.usize(..game(rules).legal_moves().len()), rng)
    })
}

proptest! {
    #![proptest_config(arbitrary::seeded(600))]

    #[test]
    fn a_win_comes_first_then_the_only_block_and_every_line_can_be_played(
        mut game in prop_oneof![1 => arbitrary::small_game(), 3 => tactical_game()],
        nodes in prop_oneof![0..4u64, 0..100u64, 0..5000u64],
        seed: u64,
        is_new: bool,
    ) {
        let rng = &mut Rng::with_seed(seed);
        // `Easy` and the dial overlook a threat now and then, as they are meant to.
        let (bot, must_block) = match rng.u8(..8) {
            0 => (Bot::new(Level::Easy, seed), false),
            1 => (Bot::at_strength(rng.u8(..100), seed), false),
            2 => (Bot::new(Level::Medium, seed), true),
            _ => (Bot::new(Level::Hard, seed), true),
        };
        let bot = bot.with_budget(Budget::nodes(nodes));
        let mut subject = Subject {
            engine: Engine::new(bot.clone().with_budget(Budget::nodes(5000))),
            renewed_from: is_new.then_some(bot),
        };
        for _ in 0..3 {
            let Some(advice) = subject.engine().advise(&game) else { break };
            subject.engine.set_budget(Budget::nodes(nodes));
            check_every_call(&game, &mut subject, must_block, rng);
            let stray = rng.choice(game.move_list()).unwrap();
            game.play(if rng.bool() { advice.best_move() } else { stray }).unwrap();
        }
    }
}

fn hard() -> Bot {
    Bot::new(Level::Hard, 3)
}

#[test]
fn the_only_block_leads_in_a_lost_position_and_with_no_budget() {
    let lost = game(
        "9x9 k=5 7,3 7,5 2,3 7,0 1,0 1,8 8,5 6,3 1,4 3,7 8,7 0,4 6,2 3,0 5,0 2,5 4,6 2,4 8,2 5,7 \
         4,1 2,6 4,5 8,1 2,7 7,7 4,2",
    );
    let top = Engine::new(hard()).top_moves(&lost, 2);
    assert_eq!(top[0].best_move(), Coord::from((3, 2)));
    assert_eq!(top[1].line()[1..], [Coord::from((3, 2))]);

    let mut hasty = Engine::new(hard().with_budget(Budget::nodes(0)));
    let top = hasty.top_moves(&game("3x3 1,0 2,1 2,2 2,0 0,2"), 1);
    assert_eq!(top[0].best_move(), Coord::from((1, 2)));
}

#[test]
fn against_two_threats_the_line_blocks_one_and_ends_with_the_other() {
    let bot = hard().with_budget(Budget::nodes(2));
    let advice = bot.advise(&game("4x4 k=3 0,2 3,2 0,3 1,1 2,1")).unwrap();
    assert_eq!(advice.line(), [(0, 1), (1, 2)].map(Coord::from));
}

/// O is to move. The top rows have `count` copies of `crowd`, and far below them is the `threat`,
/// which may have several rows.
fn crowded(side: usize, crowd: &str, count: usize, threat: &str) -> Game {
    let mut board = Board::with_rules(Rules::new(side, side, 5).unwrap());
    let mut draw = |top: usize, left: usize, marks: &str| {
        for (row, line) in marks.split('/').enumerate() {
            for (col, mark) in line.split("").skip(1).enumerate() {
                if let Ok(player) = mark.parse() {
                    board.make_move((top + row, left + col), player).unwrap();
                }
            }
        }
    };
    // Five rows apart, no two copies share a line.
    let per_row = side / 10;
    (0..count).for_each(|n| draw(n / per_row * 5, n % per_row * 10, crowd));
    draw(side - 20, side / 2, threat);
    Game::from_setup(board, Player::O).unwrap()
}

#[test]
fn no_crowd_of_closed_threes_hides_a_fork() {
    let threats = ["XXX", "X/./X/X", "..X/.X/X", "O/X/X/X/..XXXO"];
    // The second has more lines than a bot lists, and the third has two for each pair of cells.
    for (side, crowd, count) in [
        (200, "OXXX..O", 300),
        (600, "OXXX..O", 5000),
        (200, "OXX..XXO", 300),
    ] {
        for (threat, nodes) in threats.into_iter().zip([0, 3000, 300, 30_000]) {
            let game = crowded(side, crowd, count, threat);
            let mut engine = Engine::new(hard().with_budget(Budget::nodes(nodes)));
            for advice in [
                engine.advise(&game).unwrap(),
                engine.top_moves(&game, 1).remove(0),
            ] {
                let mut after = game.board().clone();
                after.make_move(advice.best_move(), Player::O).unwrap();
                assert!(game.board().forks(Player::X).next().is_some());
                assert_eq!(
                    after.forks(Player::X).next(),
                    None,
                    "{crowd} {threat}: {advice:?}"
                );
            }
        }
    }
}

#[test]
fn in_a_crowd_hard_sees_its_own_open_three_and_two_of_the_opponents_to_come() {
    let game = crowded(200, "OXXX..O", 300, "OOO");
    let at = hard().choose_move(&game).unwrap();
    assert!(game.board().forks(Player::O).any(|fork| fork == at), "{at}");

    // At 182,102 X would make two open threes.
    let game = crowded(200, "OXXX..O", 300, "..X/..X/XX");
    let at = hard().choose_move(&game).unwrap();
    assert!(at.row.abs_diff(182).max(at.col.abs_diff(102)) <= 3, "{at}");
}

#[test]
fn no_crowd_of_forbidden_wins_hides_the_block() {
    let game = crowded(200, "XOOOO.X", 600, "O/X/X/X/X");
    let wins = BTreeSet::from_iter(game.board().winning_moves(Player::O));
    let others = Vec::from_iter(game.legal_moves().filter(|at| !wins.contains(at)));
    let advice = Engine::new(hard()).advise_among(&game, &others).unwrap();
    assert_eq!(advice.best_move(), Coord::from((185, 100)));
}
