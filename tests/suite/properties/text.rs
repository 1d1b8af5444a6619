//! What is printed and stored.

use proptest::prelude::*;
use xtreme_tictactoe::Player;

use crate::support::arbitrary;

proptest! {
    #![proptest_config(arbitrary::seeded(1000))]

    #[test]
    fn the_grid_has_three_lines_for_each_row_and_dashes_between(edits in arbitrary::edits()) {
        let line = |marks: &[Option<Player>]| {
            let cell = |mark: &Option<_>| mark.map_or("   ".into(), |it| format!(" {it} "));
            format!("{}\n", Vec::from_iter(marks.iter().map(cell)).join("|").trim_end())
        };
        let cols = edits.rules.cols();
        let (blank, dashes) = (line(&vec![None; cols]), "-".repeat(4 * cols - 1) + "\n");
        let rows = edits.naive().rows;
        let rows = Vec::from_iter(rows.iter().map(|row| format!("{blank}{}{blank}", line(row))));
        prop_assert_eq!(edits.board().to_string(), rows.join(&dashes));
    }

    #[test]
    fn a_board_reads_back_from_its_notation(edits in arbitrary::edits()) {
        let board = edits.board();
        prop_assert_eq!(edits.rules.to_string().parse(), Ok(edits.rules));
        prop_assert_eq!(board.notation().to_string().parse(), Ok(board.clone()));
    }

    #[test]
    fn a_game_reads_back_from_its_notation(moves in arbitrary::moves()) {
        let game = moves.game();
        prop_assert_eq!(game.notation().to_string().parse(), Ok(game.clone()));
    }

    #[test]
    #[cfg(feature = "serde")]
    fn serde_reads_back_what_it_wrote(moves in arbitrary::moves(), edits in arbitrary::edits()) {
        let game = moves.game();
        let all = (Vec::from_iter(game.winning_lines()), game, edits.board());
        let read = serde_json::from_str(&serde_json::to_string(&all)?)?;
        prop_assert_eq!(all, read);
    }
}
