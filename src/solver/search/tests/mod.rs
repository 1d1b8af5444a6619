//! Tests of the search against minimax. They use *tangles*: random sets of lines that cross far
//! more than those of a small board.

mod boards;
mod tangle;

use std::{vec, vec::Vec};

use fastrand::Rng;

use self::tangle::*;
use super::{
    cell_set::CellSet,
    graph::Graph,
    node::{NOTHING_OUTSIDE, Node},
    numbers::Numbers,
    terms::Terms,
    visit::{NodeResult, ProofSearch},
    zones::{Solved, ZoneProof},
    *,
};
use crate::{Budget, Meter, Player};

/// A debug build tries only one in this many tangles, except in the simplest test.
const THINNING: u64 = if cfg!(debug_assertions) { 5 } else { 1 };

/// A search of a tangle whose cells are scattered over all of its words.
struct Trial<const W: usize> {
    tangle: Tangle,
    places: Vec<usize>,
    search: ProofSearch<W>,
}

impl<const W: usize> Trial<W> {
    /// With many `copies` of each line, the search uses the shortcuts that it has for wide boards.
    fn new(tangle: Tangle, copies: usize, rng: &mut Rng) -> Self {
        let mut places = rng.choose_multiple(0..64 * W, CELLS);
        rng.shuffle(&mut places);
        let spread = |bits: u16| {
            CellSet::<W>::from_iter(cells(bits & !tangle.hidden).map(|cell| places[cell]))
        };
        let is_hidden = |(line, _): &(u16, _)| line & tangle.hidden != 0;
        let (unlisted, listed): (Vec<_>, Vec<_>) =
            tangle.lines.iter().copied().partition(is_hidden);
        let lines = listed
            .iter()
            .flat_map(|&(line, owner)| core::iter::repeat_n((spread(line), owner), copies));
        let mut graph = Graph::new(64 * W, lines);
        if tangle.flanks.iter().any(|&flanks| flanks != 0) {
            let listed = (tangle.lines.iter().zip(&tangle.flanks))
                .filter(|((line, _), _)| line & tangle.hidden == 0);
            let flanks = listed.flat_map(|(_, &it)| core::iter::repeat_n(spread(it), copies));
            graph.add_overlines(flanks, spread(ALL));
        }
        let needs = unlisted.iter().map(|(line, _)| line.count_ones() as usize);
        graph.unlisted_need = needs.min();
        graph.frontier = unlisted.iter().map(|&(line, _)| spread(line)).sum();
        graph.mirrors.extend(tangle.mirror.map(|mirror| {
            let mut images = Vec::from_iter(0..64 * W as u16);
            (0..CELLS).for_each(|cell| images[places[cell]] = places[mirror[cell]] as u16);
            images
        }));
        Self {
            tangle,
            places,
            search: ProofSearch::new(graph, None, 4 << 20),
        }
    }

    fn gather(&self, zone: CellSet<W>) -> u16 {
        cells(ALL)
            .filter(|&cell| zone.contains(self.places[cell]))
            .map(|cell| 1 << cell)
            .sum::<u16>()
            & !self.tangle.hidden
    }

    /// Asks about the position after a few random moves, and checks all that the answer claims.
    /// Returns whether the attacker wins, if the search could say.
    fn check_a_question(&mut self, rng: &mut Rng) -> Option<bool> {
        let first = Player::BOTH[rng.usize(..2)];
        let (mut marks, mut mover, mut moves) = ([0; 2], first, Vec::new());
        for _ in 0..rng.usize(..5) {
            let cell = rng.choice(Vec::from_iter(cells(empty(marks) & !self.tangle.hidden)))?;
            if !self.tangle.has_won(with(marks, mover, cell), mover) {
                moves.push(Move::At(self.places[cell]));
                (marks, mover) = (with(marks, mover, cell), mover.opponent());
            }
        }
        let horizon = if rng.bool() {
            NO_HORIZON
        } else {
            rng.u16(1..6)
        };
        let mut question = Question {
            mover: first,
            moves: &moves,
            attacker: ATTACKER,
            horizon,
            proving_side: Player::BOTH[rng.usize(..2)],
            is_strict: self.search.can_be_strict() && rng.u8(..3) == 0,
            concedes: false,
            is_watched: false,
            is_hurried: false,
        };
        let can_concede = horizon == NO_HORIZON && question.proving_side == ATTACKER;
        question.concedes = can_concede && !question.is_strict && rng.bool();
        let (meter, mut threshold) = (&mut Meter::new(Budget::unlimited()), 0);
        let terms = self.search.terms_for(question);
        let (wins, best) = loop {
            match self.search.ask(question, threshold, meter).unwrap() {
                Answer::Needs(INFINITE) if matches!(terms, Terms::GenerousTo(_)) => return None,
                Answer::Needs(INFINITE) if question.concedes => return None,
                Answer::Needs(cost) => {
                    assert!(cost > threshold && cost != INFINITE);
                    threshold = cost;
                }
                Answer::Wins { best, zone } => {
                    if let Some(zone) = zone {
                        let outside = empty(marks) & !self.gather(zone.into_iter().collect());
                        let mut with_stones =
                            cells(outside).map(|cell| with(marks, DEFENDER, cell));
                        assert!(
                            with_stones.all(|it| self.tangle.wins(it, mover, horizon)),
                            "the zone"
                        );
                    }
                    break (true, best);
                }
                Answer::Holds { best } => break (false, best),
                Answer::CannotSay => {
                    assert_ne!(self.tangle.hidden, 0);
                    return None;
                }
            }
        };
        assert_eq!(wins, self.tangle.wins(marks, mover, horizon));

        if wins == (mover == ATTACKER) {
            let later = horizon - u16::from(wins && horizon != NO_HORIZON);
            let cell = best.and_then(|best| self.places.iter().position(|&place| place == best));
            let after = cell
                .filter(|cell| self.tangle.hidden >> cell & 1 == 0)
                .map_or(marks, |cell| with(marks, mover, cell));
            let still_wins = self.tangle.wins(after, mover.opponent(), later);
            assert_eq!(wins, still_wins, "the move");
        }
        if terms != Terms::Strict && !question.concedes {
            let node = self.search.node_for(question, terms).continue_value()?;
            let ignores_lines = self.tangle.hidden != 0 && node.outside_need == NOTHING_OUTSIDE;
            if !ignores_lines {
                let proof = proof_of(&mut self.search, &node);
                self.check_zones(proof, marks, mover, horizon);
            }
        }
        Some(wins)
    }

    fn check_zones(&mut self, proof: ZoneProof<W>, marks: Marks, mover: Player, horizon: u16) {
        match proof {
            ZoneProof::Unproved(_) => assert_ne!(self.tangle.hidden, 0),
            ZoneProof::Holds(_) if self.tangle.hidden != 0 || horizon != NO_HORIZON => {}
            ZoneProof::Holds(zone) => {
                let stones = empty(marks) & !self.gather(zone);
                let marks = [marks[0] | stones, marks[1]];
                assert!(!self.tangle.wins(marks, mover, NO_HORIZON), "the zone");
            }
            ZoneProof::Wins(zones) => {
                let mut with_stones = vec![marks];
                for zone in (0..).map_while(|level| zones.get(level)) {
                    let zone = self.gather(zone);
                    let one_more = |&marks: &Marks| {
                        cells(empty(marks) & !zone).map(move |cell| with(marks, DEFENDER, cell))
                    };
                    with_stones = with_stones.iter().flat_map(one_more).collect();
                    with_stones.retain(|&marks| !self.tangle.has_won(marks, DEFENDER));
                    for &marks in &with_stones {
                        assert!(self.tangle.wins(marks, mover, horizon), "the zones");
                    }
                }
            }
        }
    }
}

fn proof_of<const W: usize>(search: &mut ProofSearch<W>, node: &Node<W>) -> ZoneProof<W> {
    let thresholds = Numbers::new(INFINITE - 1, INFINITE - 1);
    match search.visit(node, thresholds, &mut Meter::new(Budget::unlimited())) {
        Ok(NodeResult::Solved(Solved { proof, .. })) => proof,
        _ => panic!("a threshold without limit must settle it"),
    }
}

fn check_tangles<const W: usize>(tangles: u64, has_overlines: bool) {
    let mut counts = [0; 2];
    for seed in 0..tangles {
        std::println!("seed {seed}");
        let mut rng = Rng::with_seed(seed << 8 | W as u64);
        let copies = if seed % 8 == 0 { rng.usize(20..80) } else { 1 };
        let mut trial = Trial::<W>::new(Tangle::new(has_overlines, &mut rng), copies, &mut rng);
        // One search answers all of the questions, so the test fails if a table key leaves
        // something out.
        for wins in (0..60).filter_map(|_| trial.check_a_question(&mut rng)) {
            counts[usize::from(wins)] += 1;
        }
    }
    let least = if has_overlines { 5 } else { 10 } * tangles;
    assert!(counts[0].min(counts[1]) > least, "too alike: {counts:?}");
}

#[test]
fn one_word_agrees_with_minimax() {
    check_tangles::<1>(3000, false);
}

#[test]
fn every_wider_search_agrees_with_minimax() {
    check_tangles::<2>(200 / THINNING, false);
    check_tangles::<4>(200 / THINNING, false);
    check_tangles::<16>(200 / THINNING, false);
}

#[test]
fn with_overlines_every_answer_agrees_with_minimax() {
    check_tangles::<1>(4000 / THINNING, true);
    check_tangles::<4>(200 / THINNING, true);
}

#[test]
fn a_win_after_conceding_fours_agrees_with_minimax() {
    let mut conceded = 0;
    for seed in 0..3000 {
        std::println!("seed {seed}");
        let rng = &mut Rng::with_seed(seed);
        let mut trial = Trial::<1>::new(Tangle::with_spare_fours(rng), 1, rng);
        (0..60).for_each(|_| _ = trial.check_a_question(rng));
        conceded += trial.search.concessions.len() - 1;
    }
    assert!(conceded > 1000, "{conceded}");
}

/// The defender plays both fours, and then has two winning moves. One of those is hidden.
#[test]
fn a_four_that_helps_a_hidden_line_is_not_conceded() {
    let lines = [
        ("12/ 23/ 34/ 45/ 15/", ATTACKER),
        ("67/ 89/ 068/", DEFENDER),
    ];
    let (mut tangle, rng) = (Tangle::written(lines), &mut Rng::with_seed(1));
    tangle.hidden = 1;
    let mut trial = Trial::<1>::new(tangle, 1, rng);
    assert!((0..999).filter_map(|_| trial.check_a_question(rng)).count() > 99);
}

#[test]
fn a_player_can_lose_only_by_having_to_move() {
    let mut tangle = Tangle::zugzwang(ATTACKER);
    assert!(tangle.wins([0; 2], DEFENDER, NO_HORIZON));
    assert!(!tangle.wins([0; 2], ATTACKER, NO_HORIZON));

    let mut counts = [0; 2];
    for seed in 0..1500 / THINNING {
        std::println!("seed {seed}");
        let rng = &mut Rng::with_seed(seed);
        let mut trial = Trial::<1>::new(Tangle::near_zugzwang(rng), 1, rng);
        for wins in (0..60).filter_map(|_| trial.check_a_question(rng)) {
            counts[usize::from(wins)] += 1;
        }
    }
    assert!(counts.iter().all(|&n| n > 3000 / THINNING), "{counts:?}");
}

/// The attacker wins only by a waiting move, which must be on cell 6. The defender's line through
/// that cell needs every move that the horizon leaves.
#[test]
fn a_line_that_the_defender_has_just_time_for_counts() {
    let mut tangle = Tangle::zugzwang_with("0356/");
    let marks = [0, 1 << 9];
    assert!(tangle.wins(marks, ATTACKER, 5));
    assert!(!tangle.wins(with(marks, ATTACKER, 7), DEFENDER, 4));
    for seed in 0..20 {
        let mut trial =
            Trial::<1>::new(Tangle::zugzwang_with("0356/"), 1, &mut Rng::with_seed(seed));
        let answer = settle(&mut trial.search, &[Move::At(trial.places[9])], 5, true);
        assert!(matches!(answer, Answer::Wins { best, .. } if best == Some(trial.places[6])));
    }
}

/// The defender makes the first of the moves.
fn question_after(moves: &[Move], horizon: u16, is_strict: bool) -> Question<'_> {
    Question {
        mover: DEFENDER,
        moves,
        attacker: ATTACKER,
        horizon,
        proving_side: ATTACKER,
        is_strict,
        concedes: false,
        is_watched: false,
        is_hurried: false,
    }
}

fn settle(search: &mut ProofSearch<1>, moves: &[Move], horizon: u16, is_strict: bool) -> Answer {
    let question = question_after(moves, horizon, is_strict);
    let meter = &mut Meter::new(Budget::unlimited());
    search.ask(question, INFINITE - 1, meter).unwrap()
}
