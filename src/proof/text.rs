//! Writing and reading the [text of a proof](crate::manual::proofs). Only the grammar is checked.

use alloc::{
    collections::BTreeMap,
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt;

use super::{Case, Listed, Plan, Strategy};
use crate::{Coord, Game, Player, Symmetry, text::excerpt};

const TITLE: &str = "xtreme-tictactoe proof 1";

pub(super) fn write(f: &mut fmt::Formatter, game: &Game, strategies: &[Strategy]) -> fmt::Result {
    write!(f, "{TITLE}\n{}", game.notation())?;
    for strategy in strategies {
        let goal = if strategy.must_win { "wins" } else { "holds" };
        write!(f, "\n{} {goal}\npairs", strategy.player)?;
        (strategy.pairs.iter()).try_for_each(|[a, b]| write!(f, " {a}={b}"))?;
        f.write_str("\ncells")?;
        (strategy.cells.iter()).try_for_each(|at| write!(f, " {at}"))?;
        let mut names = Vec::from_iter(strategy.cells.iter().map(Coord::to_string));
        names.push("*".into());
        (strategy.plans.iter()).try_for_each(|plan| write_plan(f, plan, &names))?;
    }
    writeln!(f)
}

fn write_plan(f: &mut fmt::Formatter, plan: &Plan, names: &[String]) -> fmt::Result {
    match plan {
        Plan::Potential => f.write_str("\npotential"),
        Plan::Pairing(pairs) => {
            f.write_str("\npairing")?;
            (pairs.iter()).try_for_each(|&[a, b]| write!(f, " {}={}", names[a], names[b]))
        }
        Plan::Cases(cases) => cases.iter().enumerate().try_for_each(|(n, case)| {
            let gap = if n == 0 { '\n' } else { ' ' };
            write!(f, "{gap}{}", names[case.reply])?;
            (case.others.iter()).try_for_each(|&it| write!(f, "|{}", names[it]))?;
            write!(f, ">{}", names[case.answer])?;
            match case.next {
                None => Ok(()),
                Some((index, Symmetry::Identity)) => write!(f, ":{index}"),
                Some((index, symmetry)) => write!(f, ":{index}:{symmetry:?}"),
            }
        }),
    }
}

/// The error is a cause, in words.
type Read<T> = Result<T, String>;

pub(super) fn read(text: &str) -> Read<(Game, Vec<Strategy>)> {
    let mut number = 0;
    let lines = text.trim_start_matches('\u{feff}').lines();
    let lines = lines.flat_map(|it| it.split('\r')).inspect(|_| number += 1);
    let is_used = |line: &&str| !line.is_empty() && !line.starts_with('#');
    let result = read_lines(lines.map(str::trim).filter(is_used));
    result.map_err(|cause| format!("line {}: {cause}", number.max(1usize)))
}

fn read_lines<'a>(mut lines: impl Iterator<Item = &'a str>) -> Read<(Game, Vec<Strategy>)> {
    let title = lines.next().unwrap_or_default();
    if !title.split_whitespace().eq(TITLE.split(' ')) {
        return Err(expected(&format!("{TITLE:?}"), title));
    }
    let game = lines.next().unwrap_or_default().parse::<Game>();
    let game = game.map_err(|cause| format!("the position cannot be read: {cause}"))?;
    let (mut strategies, mut numbers) = (Vec::<Strategy>::new(), BTreeMap::new());
    while let Some(line) = lines.next() {
        if let Some((player, goal @ ("wins" | "holds"))) = line.rsplit_once(char::is_whitespace) {
            let player = player.parse::<Player>().map_err(|it| it.to_string())?;
            let pairs = list(lines.next(), "pairs", |it| pair(it, coord))?;
            let cells: Vec<_> = list(lines.next(), "cells", coord)?;
            numbers = cells.iter().copied().zip(0..).collect();
            strategies.push(Strategy {
                player,
                must_win: goal == "wins",
                pairs,
                cells,
                plans: Vec::new(),
            });
            continue;
        }
        let strategy = strategies.last_mut();
        let strategy = strategy.ok_or_else(|| expected("a goal, such as \"X wins\"", line))?;
        let listed = |word: &str| match word {
            "*" => Ok(strategy.cells.len()),
            _ => {
                (numbers.get(&coord(word)?).copied()).ok_or_else(|| expected("a listed cell", word))
            }
        };
        let plan = if line == "potential" {
            Plan::Potential
        } else if line.starts_with("pairing") {
            Plan::Pairing(list(Some(line), "pairing", |it| pair(it, listed))?.into())
        } else {
            let cases = line.split_whitespace().map(|it| case(it, listed));
            Plan::Cases(cases.collect::<Read<_>>()?)
        };
        strategy.plans.push(plan);
    }
    Ok((game, strategies))
}

/// A line with a keyword and then some items.
fn list<T>(line: Option<&str>, keyword: &str, item: impl Fn(&str) -> Read<T>) -> Read<Vec<T>> {
    let mut words = line.unwrap_or_default().split_whitespace();
    match words.next().unwrap_or_default() {
        first if first == keyword => words.map(item).collect(),
        first => Err(expected(&format!("{keyword:?}"), first)),
    }
}

fn case(word: &str, listed: impl Fn(&str) -> Read<Listed>) -> Read<Case> {
    let wrong = || expected("a case, such as 1,2>0,0:5", word);
    let next = |text: &str| {
        let (index, name) = text.split_once(':').unzip();
        let named = |name| (Symmetry::ALL.into_iter()).find(|it| format!("{it:?}") == name);
        let symmetry = name.map_or(Some(Symmetry::Identity), named);
        (index.unwrap_or(text).parse().ok().zip(symmetry)).ok_or_else(wrong)
    };
    let (replies, rest) = word.split_once('>').ok_or_else(wrong)?;
    let (mut replies, mut rest) = (replies.split('|').map(&listed), rest.splitn(2, ':'));
    Ok(Case {
        reply: replies.next().ok_or_else(wrong)??,
        others: replies.collect::<Read<_>>()?,
        answer: listed(rest.next().ok_or_else(wrong)?)?,
        next: rest.next().map(next).transpose()?,
    })
}

fn pair<T>(word: &str, cell: impl Fn(&str) -> Read<T>) -> Read<[T; 2]> {
    let (a, b) = (word.split_once('=')).ok_or_else(|| expected("a pair, such as 0,1=0,2", word))?;
    Ok([cell(a)?, cell(b)?])
}

fn coord(word: &str) -> Read<Coord> {
    word.parse::<Coord>().map_err(|it| it.to_string())
}

fn expected(wanted: &str, found: &str) -> String {
    format!("expected {wanted}, but found {:?}", excerpt(found))
}
