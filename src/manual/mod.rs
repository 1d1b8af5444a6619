//! Reference pages: the notation, the stored formats, proofs and the glossary.
//!
//! These modules hold only text. To learn how to use the crate, start at the [front page](crate).

#[doc = include_str!("glossary.md")]
pub mod glossary {}

#[doc = include_str!("notation.md")]
pub mod notation {}

#[doc = include_str!("proofs.md")]
pub mod proofs {}

#[doc = include_str!("stored_formats.md")]
pub mod stored_formats {}

/// This makes `cargo test` compile and run the code in the README.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;
