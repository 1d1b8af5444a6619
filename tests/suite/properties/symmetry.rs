//! Rotations, reflections and the canonical form.

use proptest::prelude::*;

use crate::support::arbitrary;

proptest! {
    #![proptest_config(arbitrary::seeded(300))]

    #[test]
    fn canonical_is_the_image_that_sorts_first(edits in arbitrary::edits()) {
        let (board, rules) = (edits.board(), edits.rules);
        let images: Vec<_> = rules.symmetries().map(|s| board.transformed(s)).collect();
        prop_assert_eq!(images.len(), if rules.rows() == rules.cols() { 8 } else { 4 });
        let first = images.iter().min_by_key(|image| image.notation().to_string()).unwrap();
        for image in &images {
            prop_assert_eq!(&image.canonical(), first);
        }
    }

    #[test]
    fn a_move_maps_there_and_back(edits in arbitrary::edits()) {
        let board = edits.board();
        let (symmetry, canonical) = (board.canonical_symmetry(), board.canonical());
        for (at, mark) in board.cells() {
            let image = symmetry.apply(at, board.rules()).unwrap();
            prop_assert_eq!(canonical.get(image), Some(mark));
            prop_assert_eq!(symmetry.inverse().apply(image, canonical.rules()), Some(at));
        }
    }
}
