//! The open lines and threats of a position, which the solver and the bot both start from.

pub(crate) mod potential;
mod survey;

pub(crate) use self::survey::{OpenLine, Survey};
