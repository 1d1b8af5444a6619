//! The rules of the game, as properties that `Board` and `Game` have on a board of any size.
//!
//! Most compare the library with `Naive`, a plain grid that answers every question by scanning.
//!
//! ```sh
//! cargo test properties
//! PROPTEST_CASES=20000 PROPTEST_RNG_SEED=7 cargo test --release properties
//! ```

mod board;
mod dead;
mod every_size;
mod game;
mod purpose;
mod symmetry;
mod text;
mod threats;
