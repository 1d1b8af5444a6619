//! Rotations, reflections and the canonical form.

use proptest::prelude::*;
use xtreme_tictactoe::{Board, Symmetry::*};

use crate::support::arbitrary;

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

proptest! {
    #![proptest_config(arbitrary::seeded(300))]

    #[test]
    fn canonical_is_the_image_that_sorts_first((board, _) in arbitrary::board()) {
        let rules = board.rules();
        let images: Vec<_> = rules.symmetries().map(|s| board.transformed(s)).collect();
        prop_assert_eq!(images.len(), if rules.rows() == rules.cols() { 8 } else { 4 });
        let first = images.iter().min_by_key(|image| image.notation().to_string()).unwrap();
        for image in &images {
            prop_assert_eq!(&image.canonical(), first);
        }
    }

    #[test]
    fn a_move_maps_there_and_back((board, _) in arbitrary::board()) {
        let (symmetry, canonical) = (board.canonical_symmetry(), board.canonical());
        for (at, mark) in board.cells() {
            let image = symmetry.apply(at, board.rules()).unwrap();
            prop_assert_eq!(canonical.get(image), Some(mark));
            prop_assert_eq!(symmetry.inverse().apply(image, canonical.rules()), Some(at));
        }
    }
}
