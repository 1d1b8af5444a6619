//! The search against minimax, on sets of lines that tangle far more than a small board's do.

use std::{vec, vec::Vec};

use fastrand::Rng;

use super::{terms::Terms, *};
use crate::Budget;

const CELLS: usize = 10;
const ALL: u16 = (1 << CELLS) - 1;
const NO_WIN: u8 = 100;
const ATTACKER: Player = Player::X;
const DEFENDER: Player = Player::O;

/// Each player's marks, as bits.
type Marks = [u16; 2];

fn cells(bits: u16) -> impl Iterator<Item = usize> + Clone {
    let rest = core::iter::successors(Some(bits), |bits| Some(bits & bits.wrapping_sub(1)));
    rest.take_while(|&bits| bits != 0)
        .map(|bits| bits.trailing_zeros() as usize)
}

fn with(mut marks: Marks, player: Player, cell: usize) -> Marks {
    marks[player.index()] |= 1 << cell;
    marks
}

fn mirrored(bits: u16) -> u16 {
    bits.reverse_bits() >> (16 - CELLS)
}

fn empty(marks: Marks) -> u16 {
    ALL & !marks[0] & !marks[1]
}

/// A game on any lines at all, and its solution by trying every move.
struct Tangle {
    lines: Vec<(u16, Option<Player>)>,
    /// For each line, the cells that overrun it. There are none without overlines.
    flanks: Vec<u16>,
    /// Where each cell goes in a mirror that leaves the lines as they are.
    mirror: Option<[usize; CELLS]>,
    /// The search is not told of these cells, nor of the lines through them.
    hidden: u16,
    /// By player and set of marks, whether they fill a line.
    wins: [Vec<bool>; 2],
    /// By position and mover, one more than the moves to win, or zero.
    memo: Vec<u8>,
}

impl Tangle {
    fn new(has_overlines: bool, rng: &mut Rng) -> Self {
        let mut lines = Vec::new();
        let is_mirrored = rng.u8(..4) == 0;
        // Cells that only the defender can use make positions that differ only for the defender.
        let reach = CELLS - rng.usize(..5);
        for (owner, counts, reach) in [
            (Some(ATTACKER), 4..16, reach),
            (Some(DEFENDER), 0..12, CELLS),
            (None, 0..4, reach),
        ] {
            let mut line = 0u16;
            for _ in 0..rng.usize(counts) / (1 + usize::from(is_mirrored)) {
                // A line is often the last one moved along, as in a lane.
                line = if line != 0 && line < 1 << (reach - 1) && rng.u8(..3) == 0 {
                    line << 1
                } else {
                    let len = [2, 2, 3, 3, 3, 3, 3, 3, 4, 4, 4, 5][rng.usize(..12)];
                    rng.choose_multiple(0..reach, len)
                        .iter()
                        .map(|cell| 1 << cell)
                        .sum()
                };
                lines.push((line, owner));
            }
        }
        let mirror = is_mirrored.then(|| core::array::from_fn(|cell| CELLS - 1 - cell));
        if is_mirrored {
            let images = lines.iter().map(|&(line, owner)| (mirrored(line), owner));
            lines.extend(Vec::from_iter(images));
        }
        let hidden = if !is_mirrored && rng.u8(..3) == 0 {
            ALL << (CELLS - rng.usize(1..4)) & ALL
        } else {
            0
        };
        if hidden != 0 {
            // Short lines outside would leave nothing to prove.
            let least = rng.u32(2..5);
            lines.retain(|(line, _)| line & hidden == 0 || line.count_ones() >= least);
        }
        let mut flanks = vec![0; lines.len()];
        if has_overlines {
            // In some tangles few cells are flanks, so that moves still dominate one another.
            let allowed = if rng.bool() { ALL } else { rng.u16(..) };
            for (flanks, (line, _)) in flanks.iter_mut().zip(&lines) {
                *flanks = (1 << rng.usize(..CELLS) | 1 << rng.usize(..CELLS)) & allowed & !line;
            }
        }
        if is_mirrored {
            let (originals, images) = flanks.split_at_mut(lines.len() / 2);
            (images.iter_mut().zip(originals)).for_each(|(image, it)| *image = mirrored(*it));
        }
        Self {
            mirror,
            hidden,
            ..Self::of(lines, flanks)
        }
    }

    fn of(lines: Vec<(u16, Option<Player>)>, flanks: Vec<u16>) -> Self {
        let wins = Player::BOTH.map(|player| {
            let own = (lines.iter().zip(&flanks))
                .filter(|((_, owner), _)| *owner != Some(player.opponent()));
            let wins = |marks| {
                own.clone()
                    .any(|(&(line, _), flanks)| marks & (line | flanks) == line)
            };
            (0..=ALL).map(wins).collect()
        });
        Self {
            lines,
            flanks,
            mirror: None,
            hidden: 0,
            wins,
            memo: vec![0; 2 << (2 * CELLS)],
        }
    }

    fn has_won(&self, marks: Marks, player: Player) -> bool {
        self.wins[player.index()][usize::from(marks[player.index()])]
    }

    /// The moves that the attacker needs to force a win, or `NO_WIN`.
    fn moves_to_win(&mut self, marks: Marks, mover: Player) -> u8 {
        let place = (usize::from(marks[0]) << CELLS | usize::from(marks[1])) << 1 | mover.index();
        if let Some(moves) = self.memo[place].checked_sub(1) {
            return moves;
        }
        let best = if self.has_won(marks, ATTACKER) {
            Some(0)
        } else if self.has_won(marks, DEFENDER) {
            None
        } else {
            let results = cells(empty(marks))
                .map(|cell| self.moves_to_win(with(marks, mover, cell), mover.opponent()));
            if mover == ATTACKER {
                results.min().map(|moves| moves + 1)
            } else {
                results.max()
            }
        };
        let best = best.unwrap_or(NO_WIN).min(NO_WIN);
        self.memo[place] = best + 1;
        best
    }

    fn wins(&mut self, marks: Marks, mover: Player, horizon: u16) -> bool {
        u16::from(self.moves_to_win(marks, mover)) <= horizon.min(CELLS as u16)
    }
}

/// A search of a tangle whose cells are scattered over all of its words.
struct Trial<const W: usize> {
    tangle: Tangle,
    places: Vec<usize>,
    search: Search<W>,
}

impl<const W: usize> Trial<W> {
    /// With many `copies` of each line, the search takes the short cuts that it has for wide boards.
    fn new(tangle: Tangle, copies: usize, rng: &mut Rng) -> Self {
        let mut places = rng.choose_multiple(0..64 * W, CELLS);
        rng.shuffle(&mut places);
        let spread = |bits: u16| {
            CellSet::<W>::from_iter(cells(bits & !tangle.hidden).map(|cell| places[cell]))
        };
        let (unlisted, listed): (Vec<_>, Vec<_>) = tangle
            .lines
            .iter()
            .copied()
            .partition(|(line, _)| line & tangle.hidden != 0);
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
        graph.unlisted_need = unlisted
            .iter()
            .map(|(line, _)| line.count_ones() as usize)
            .min();
        graph.frontier = unlisted.iter().map(|&(line, _)| spread(line)).sum();
        graph.mirrors.extend(tangle.mirror.map(|mirror| {
            let mut images = Vec::from_iter(0..64 * W as u16);
            (0..CELLS).for_each(|cell| images[places[cell]] = places[mirror[cell]] as u16);
            images
        }));
        Self {
            tangle,
            places,
            search: Search::new(graph, 4 << 20),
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
                moves.push(Some(self.places[cell]));
                (marks, mover) = (with(marks, mover, cell), mover.opponent());
            }
        }
        let horizon = if rng.bool() {
            NO_HORIZON
        } else {
            rng.u16(1..6)
        };
        let question = Question {
            mover: first,
            moves: &moves,
            attacker: ATTACKER,
            horizon,
        };
        let (meter, mut allowance) = (&mut Meter::new(Budget::unlimited()), 0);
        let approach = Approach {
            hero: Player::BOTH[rng.usize(..2)],
            is_strict: self.search.can_be_strict() && rng.u8(..3) == 0,
        };
        let terms = self.search.terms_for(approach);
        let (wins, best) = loop {
            match self
                .search
                .ask(question, approach, allowance, meter)
                .unwrap()
            {
                Answer::Needs(NEVER) if matches!(terms, Terms::GenerousTo(_)) => return None,
                Answer::Needs(price) => {
                    assert!(price > allowance && price != NEVER);
                    allowance = price;
                }
                Answer::Wins { best, .. } => break (true, best),
                Answer::Holds { best } => break (false, best),
                Answer::CannotSay => {
                    assert_ne!(self.tangle.hidden, 0);
                    return None;
                }
            }
        };
        assert_eq!(wins, self.tangle.wins(marks, mover, horizon));

        if wins == (mover == ATTACKER) {
            let later = if wins && horizon != NO_HORIZON {
                horizon - 1
            } else {
                horizon
            };
            let cell = best.and_then(|best| self.places.iter().position(|&place| place == best));
            let after = cell
                .filter(|cell| self.tangle.hidden >> cell & 1 == 0)
                .map_or(marks, |cell| with(marks, mover, cell));
            assert_eq!(
                wins,
                self.tangle.wins(after, mover.opponent(), later),
                "the move"
            );
        }
        if horizon == NO_HORIZON && terms != Terms::Strict {
            let node = self.search.node_for(question, terms).continue_value()?;
            let Verdict::Solved(Solved { proof, .. }) =
                self.search.visit(&node, NEVER - 1, meter).unwrap()
            else {
                panic!("an allowance without limit must settle it");
            };
            self.check_zones(proof, marks, mover);
        }
        Some(wins)
    }

    fn check_zones(&mut self, proof: Proof<W>, marks: Marks, mover: Player) {
        match proof {
            Proof::Holds(_) if self.tangle.hidden != 0 => {}
            Proof::Holds(zone) => {
                let gift = empty(marks) & !self.gather(zone);
                assert!(
                    !self
                        .tangle
                        .wins([marks[0] | gift, marks[1]], mover, NO_HORIZON),
                    "the zone"
                );
            }
            Proof::Wins(zones) => {
                let mut gifted = vec![marks];
                for zone in (0..).map_while(|level| zones.get(level)) {
                    let zone = self.gather(zone);
                    let one_more = |&marks: &Marks| {
                        cells(empty(marks) & !zone).map(move |cell| with(marks, DEFENDER, cell))
                    };
                    gifted = gifted.iter().flat_map(one_more).collect();
                    gifted.retain(|&marks| !self.tangle.has_won(marks, DEFENDER));
                    assert!(
                        gifted
                            .iter()
                            .all(|&marks| self.tangle.wins(marks, mover, NO_HORIZON)),
                        "the zones"
                    );
                }
            }
        }
    }
}

fn check_tangles<const W: usize>(tangles: u64, has_overlines: bool) {
    let mut counts = [0; 2];
    for seed in 0..tangles {
        std::println!("seed {seed}");
        let mut rng = Rng::with_seed(seed << 8 | W as u64);
        let copies = if seed % 8 == 0 { rng.usize(20..80) } else { 1 };
        let mut trial = Trial::<W>::new(Tangle::new(has_overlines, &mut rng), copies, &mut rng);
        // One search answers them all, so a table key that leaves something out is found out.
        for wins in (0..60).filter_map(|_| trial.check_a_question(&mut rng)) {
            counts[usize::from(wins)] += 1;
        }
    }
    assert!(
        counts
            .iter()
            .all(|&count| count > (if has_overlines { 5 } else { 10 }) * tangles),
        "too little variety: {counts:?}"
    );
}

#[test]
fn one_word_agrees_with_minimax() {
    check_tangles::<1>(3000, false);
}

#[test]
fn every_wider_search_agrees_with_minimax() {
    check_tangles::<2>(200, false);
    check_tangles::<4>(200, false);
    check_tangles::<16>(200, false);
}

#[test]
fn with_overlines_every_answer_agrees_with_minimax() {
    check_tangles::<1>(4000, true);
    check_tangles::<4>(200, true);
}

/// Whoever has to move first among cells 0 to 5 does worse, so the game turns on the four idle
/// ones. No board is known to do this, since a line there has only two flanks.
#[test]
fn a_player_can_lose_only_by_having_to_move() {
    let bits = |cells: &str| cells.bytes().map(|cell| 1 << (cell - b'0')).sum::<u16>();
    let attack = "124/3 135/02 23/014 04/235 015/2 012/345 345/01 035/24 125/034 145/023";
    let lines = [(attack, ATTACKER), ("02/134 34/025", DEFENDER)].map(|(lines, owner)| {
        let lines = lines.split(' ').filter_map(|line| line.split_once('/'));
        lines.map(move |(cells, flanks)| ((bits(cells), Some(owner)), bits(flanks)))
    });
    let (lines, flanks) = lines.into_iter().flatten().unzip();
    let mut tangle = Tangle::of(lines, flanks);
    assert!(
        tangle.wins([0; 2], DEFENDER, NO_HORIZON) && !tangle.wins([0; 2], ATTACKER, NO_HORIZON)
    );

    let rng = &mut Rng::with_seed(1);
    let mut trial = Trial::<1>::new(tangle, 1, rng);
    let answers = Vec::from_iter((0..5000).filter_map(|_| trial.check_a_question(rng)));
    assert!(answers.contains(&true) && answers.contains(&false));
}
