//! Random edits of true proofs. Whatever the checker still accepts must be true.

use fastrand::Rng;
use xtreme_tictactoe::{Budget, Game, Player, Proof, Solver};

use super::play_against_every_reply;
use crate::support::{
    cases,
    minimax::{self, Minimax},
    positions::random_game,
};

/// The same strategies in a position that differs in one cell, in its turn or in its rules.
fn edit_position(lines: &mut [String], game: &Game, rng: &mut Rng) {
    let (mut board, mut turn) = (game.board().clone(), game.turn().unwrap());
    let at = rng.choice(game.rules().coords()).unwrap();
    board.remove(at);
    if let Some(&player) = Player::BOTH.get(rng.usize(..3)) {
        board.make_move(at, player).unwrap();
        for line in lines.iter_mut().filter(|it| it.starts_with("cells")) {
            *line = line.replace(&format!(" {at}"), "");
        }
    }
    if rng.u8(..8) == 0 {
        turn = !turn;
    }
    let exact = if rng.u8(..4) == 0 { "exact" } else { "" };
    lines[1] = format!("{} turn={turn} {exact}", board.notation());
}

fn edit_strategy(lines: &mut [String], game: &Game, rng: &mut Rng) {
    let line = rng.usize(2..lines.len());
    let mut words = Vec::from_iter(lines[line].split(' ').map(String::from));
    let (word, cell) = (
        rng.usize(..words.len()),
        rng.choice(game.legal_moves()).unwrap(),
    );
    let old = words[word].clone();
    let mut parts = Vec::from_iter(old.split_inclusive(['|', '>', ':', '=']).map(String::from));
    let part = rng.usize(..parts.len());
    let separator = parts[part]
        .trim_start_matches(|c| !"|>:=".contains(c))
        .to_owned();
    let symmetry = rng
        .choice(Vec::from_iter(game.rules().symmetries()))
        .unwrap();
    match rng.u8(..9) {
        0 => parts.clear(),
        1 => parts[part].clear(),
        2 | 3 => parts[part] = format!("{cell}{separator}"),
        4 => parts[part] = format!("{}{separator}", rng.usize(..lines.len())),
        5 => parts.insert(part, format!("{cell}|")),
        6 => parts.push(format!(":{symmetry:?}")),
        7 => parts = vec![old.replace("holds", "wins")],
        _ => (words, parts) = (vec![String::new(); word + 1], vec!["potential".into()]),
    }
    words[word] = parts.concat();
    lines[line] = words.join(" ");
}

#[test]
fn an_edited_proof_that_is_accepted_is_true() {
    let (mut rng, mut minimax, mut counts) = (Rng::with_seed(1), Minimax::default(), [0; 2]);
    let boards = [
        ("3", 0),
        ("3x4 k=3", 3),
        ("4", 7),
        ("4 k=3", 6),
        ("5 k=4", 16),
        ("2x6 k=3", 3),
    ];
    for (case, (rules, moves)) in boards.into_iter().cycle().take(cases(3000)).enumerate() {
        let game = random_game(rules, moves + case / 6 % 3, &mut rng);
        let proof = Solver::new().prove(&game, Budget::unlimited()).unwrap();
        for _ in 0..40 {
            let mut lines = Vec::from_iter(proof.to_string().lines().map(String::from));
            match rng.bool() {
                true => edit_position(&mut lines, &game, &mut rng),
                false => edit_strategy(&mut lines, &game, &mut rng),
            }
            let edited = lines.join("\n").parse::<Proof>();
            counts[usize::from(edited.is_ok())] += 1;
            if let Some(edited) = edited.ok().filter(|it| *it != proof) {
                let mut game = edited.game().clone();
                let value = minimax::outcome(minimax.best_score(&mut game), game.turn().unwrap());
                assert_eq!(edited.outcome(), value, "{edited}");
                play_against_every_reply(&edited);
            }
        }
    }
    assert!(
        counts.iter().all(|&count| count > cases(3000) * 4),
        "{counts:?}"
    );
}
