//! Getting from the flags, and the answers to some questions, to a game and its players.

use std::io::{self, BufRead, Write};

use xtreme_tictactoe::{Game, Player, Rules};

use crate::{
    common::{Cause, Console},
    options::{Options, Side},
    saves,
    skill::Skill,
};

/// `rules` are those of `--size`. On a terminal, an answer may add a computer to the options.
pub fn set_up_game(
    console: &mut Console<impl BufRead, impl Write>,
    options: &mut Options,
    rules: Option<Rules>,
) -> io::Result<Game> {
    let game = match (&options.load, rules) {
        (Some(path), _) => saves::load(path)
            .map_err(|cause| io::Error::other(format!("cannot load {path:?}: {cause}")))?,
        (None, Some(rules)) => return Ok(Game::with_rules(rules)),
        (None, None) if console.is_terminal() => Game::with_rules(ask_rules(console, options)?),
        (None, None) => {
            Game::with_rules(console.ask_size(|text| options.rules_for(text, options.win))?)
        }
    };
    if console.is_terminal()
        && options.computer.is_none()
        && let Some(level) = ask_opponent(console)?
    {
        let person = game.turn().unwrap_or(game.rules().first_player());
        options.computer = Some(if person == Player::X {
            Side::O
        } else {
            Side::X
        });
        options.level = level;
    }
    Ok(game)
}

fn ask_rules(
    console: &mut Console<impl BufRead, impl Write>,
    options: &Options,
) -> io::Result<Rules> {
    // A size that leaves the win length open takes any, and one that states it takes only that.
    let takes_any = |text: &str| {
        options
            .rules_for(text, Some(2))
            .and(options.rules_for(text, Some(1)))
    };
    let (size, rules, is_open) = console.ask_size(|text| match takes_any(text) {
        Ok(rules) if options.win.is_none() => Ok((text.to_owned(), rules, true)),
        _ => Ok((
            text.to_owned(),
            options.rules_for(text, options.win)?,
            false,
        )),
    })?;
    if !is_open {
        return Ok(rules);
    }
    let usual = match rules.rows().min(rules.cols()) {
        ..=3 => 3.min(rules.rows().max(rules.cols())),
        4..=6 => 4,
        _ => 5,
    };
    ask_or(console, "How many in a row", &usual.to_string(), |text| {
        let win = text
            .parse()
            .map_err(|_| format!("expected a number such as {usual}"))?;
        options.rules_for(&size, Some(win))
    })
}

fn ask_opponent(console: &mut Console<impl BufRead, impl Write>) -> io::Result<Option<Skill>> {
    const PERSON: &str = "person";
    ask_or(
        console,
        "Opponent: person, easy, medium, hard or 0 to 100",
        PERSON,
        |text| {
            if text.eq_ignore_ascii_case(PERSON) {
                return Ok(None);
            }
            Ok(Some(text.parse().map_err(
                |_| "type person, easy, medium, hard, or a whole number from 0 to 100",
            )?))
        },
    )
}

/// Asks until `accept` takes the answer. A blank one means `usual`.
fn ask_or<T>(
    console: &mut Console<impl BufRead, impl Write>,
    question: &str,
    usual: &str,
    accept: impl Fn(&str) -> Result<T, Cause>,
) -> io::Result<T> {
    loop {
        let answer = console
            .ask_once(&format!("{question} [{usual}]: "))?
            .map_err(Cause::from);
        match answer.and_then(|text| accept(if text.is_empty() { usual } else { &text })) {
            Ok(accepted) => return Ok(accepted),
            Err(cause) => console.complain(cause)?,
        }
    }
}
