//! Getting from the flags to a game, and the questions that a terminal adds.

use std::io::{self, BufRead, Write};

use xtreme_tictactoe::{Game, Rules};

use crate::{
    common::{Cause, Console},
    options::Options,
    saves,
    size::Size,
    skill::Skill,
};

/// `rules` are those of `--size`.
pub fn set_up_game(
    console: &mut Console<impl BufRead, impl Write>,
    options: &Options,
    rules: Option<Rules>,
) -> io::Result<Game> {
    match (&options.load, rules) {
        (Some(path), _) => saves::load(path).map_err(io::Error::other),
        (None, Some(rules)) => Ok(Game::with_rules(rules)),
        (None, None) if console.is_terminal() && options.win.is_none() => {
            ask_rules(console, options).map(Game::with_rules)
        }
        (None, None) => console
            .ask_size(|text| options.rules_for(text))
            .map(Game::with_rules),
    }
}

fn ask_rules(
    console: &mut Console<impl BufRead, impl Write>,
    options: &Options,
) -> io::Result<Rules> {
    let (size, rules) = console.ask_size(|text| {
        let size: Size = text.parse()?;
        let win = size.win.unwrap_or(usual_win_length(size));
        Ok((size, options.rules_with(size, Some(win))?))
    })?;
    if size.win.is_some() || (size.rows, size.cols) == (1, 1) {
        return Ok(rules);
    }
    let usual = rules.win_length().to_string();
    if !rules.has_exact_length() && rules.win_length() < size.rows.max(size.cols) {
        writeln!(
            console.output,
            "A longer run wins too, unless you answer as in: {usual} exact"
        )?;
    }
    ask_or(console, "How many in a row", &usual, |text| {
        let text = text.to_ascii_lowercase();
        let number = text.strip_suffix("exact");
        let win = (number.unwrap_or(&text).trim().parse())
            .map_err(|_| format!("expected a number such as {usual}, or {usual} exact"))?;
        let is_exact = size.is_exact || number.is_some();
        options.rules_with(Size { is_exact, ..size }, Some(win))
    })
}

fn usual_win_length(Size { rows, cols, .. }: Size) -> usize {
    match rows.min(cols) {
        ..=3 => 3.min(rows.max(cols)),
        4..=6 => 4,
        _ => 5,
    }
}

/// `None` means another person.
pub fn ask_opponent(console: &mut Console<impl BufRead, impl Write>) -> io::Result<Option<Skill>> {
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

pub fn ask_to_move_first(console: &mut Console<impl BufRead, impl Write>) -> io::Result<bool> {
    ask_or(
        console,
        "Do you move first or second",
        "first",
        |text| match text.to_ascii_lowercase().as_str() {
            "first" | "1" => Ok(true),
            "second" | "2" => Ok(false),
            _ => Err("type first or second".into()),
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
