//! The open lines and threats of a position, which the solver and the bot both start from.

mod open;
pub(crate) mod potential;
mod region;
mod survey;

pub(crate) use self::{open::OpenLine, region::Region, survey::Survey};
