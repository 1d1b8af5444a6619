//! Rotations and reflections.

use xtreme_tictactoe::{Board, Symmetry::*};

#[test]
fn each_symmetry_does_what_its_name_says() {
    let board: Board = "XO./... k=2".parse().unwrap();
    for (symmetry, rows) in [
        (Identity, "XO./..."),
        (Rotate90, ".X/.O/.."),
        (Rotate180, ".../.OX"),
        (Rotate270, "../O./X."),
        (FlipLeftRight, ".OX/..."),
        (FlipTopBottom, ".../XO."),
        (FlipDownDiag, "X./O./.."),
        (FlipUpDiag, "../.O/.X"),
    ] {
        let image = board.transformed(symmetry);
        assert_eq!(image.notation().to_string(), format!("{rows} k=2"));
        assert_eq!(image.transformed(symmetry.inverse()), board);
        assert_eq!(symmetry.apply((2, 0), board.rules()), None);
    }
}
