//! The lines that the opponent could still complete. No search shares this code.

use alloc::{vec, vec::Vec};

use crate::{Board, Coord, Line, Player};

/// The weight of a complete line. The sum over every line of the largest board fits a `u64`.
pub(crate) const COMPLETE: u64 = 1 << 36;

/// The weight halves with each mark that a line needs. It is rounded up to 1, which is safe.
pub(crate) fn weight(need: usize) -> u64 {
    COMPLETE >> need.min(COMPLETE.ilog2() as usize)
}

/// Visits each line that has no mark of the player's and no whole pair. Under the exact rule, it
/// skips a line that the opponent could only complete as an overline.
///
/// `visit` gets the line, the number of its *plain* cells, and whether it has a listed cell. A cell
/// is plain if it is empty, and is neither paired nor listed.
pub(crate) fn open_lines(
    board: &Board,
    player: Player,
    pairs: &[[Coord; 2]],
    listed: &[Coord],
    mut visit: impl FnMut(Line, usize, bool),
) {
    let (rules, length) = (board.rules(), board.rules().win_length());
    // For each paired cell, the number of its pair, from 1.
    let mut numbers = vec![0u32; rules.area()];
    for (pair, number) in pairs.iter().zip(1..) {
        for index in pair.iter().filter_map(|&at| rules.index_of(at)) {
            numbers[index] = number;
        }
    }
    let pair_at = |at: Coord| Some(pairs[numbers[rules.index_of(at)?].checked_sub(1)? as usize]);
    // A board is the quickest set of cells.
    let mut named = Board::with_rules(rules);
    (pairs.iter().flatten().chain(listed)).for_each(|at| _ = named.make_move(at, player));
    let overruns = |at| rules.has_exact_length() && board.get(at) == Some(Some(!player));
    for (direction, number) in rules.all_winnable_lanes() {
        let lane = rules.lane(direction, number);
        let (mut first_open, mut after_listed) = (0, 0);
        let mut plain_before = Vec::from([0]);
        for (place, at) in lane.coords().enumerate() {
            let (mark, is_named) = (board.cell(at), named.cell(at).is_some());
            plain_before.push(plain_before[place] + usize::from(mark.is_none() && !is_named));
            if mark == Some(player) {
                first_open = place + 1;
            } else if is_named {
                let partner = pair_at(at).map(|[a, b]| if a == at { b } else { a });
                match partner.map(|it| rules.locate(direction, it)) {
                    Some((other_lane, other)) if other_lane != number || other > place => {}
                    Some((_, other)) => first_open = first_open.max(other + 1),
                    None => after_listed = place + 1,
                }
            }
            if first_open + length > lane.len() {
                break;
            } else if let Some(start) = (place + 1).checked_sub(length)
                && start >= first_open
                && let line = lane.part(start, length)
                && !line.flanks().into_iter().any(overruns)
            {
                let plain = plain_before[place + 1] - plain_before[start];
                visit(line, plain, after_listed > start);
            }
        }
    }
}
