//! Tests of the public interface and of the examples, in one binary so that they share `support`.

mod advice;
mod analysis;
mod board;
mod bot;
mod comparing;
mod counts;
mod engine;
mod exact;
mod examples;
mod game;
mod judging;
mod letters;
mod matches;
mod memory;
mod notation;
mod pictures;
mod pressing;
mod proofs;
mod properties;
mod psq;
mod reasons;
mod released;
mod reviewing;
#[cfg(feature = "serde")]
mod serde;
mod setups;
mod sgf;
mod signature;
mod solver;
mod spare_fours;
mod stopping;
mod strength;
mod support;
mod symmetry;
mod tilings;
mod values;
