//! Serde goes through the notation, so there is one stored format and one validator.

use alloc::string::String;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{Board, Game, Rules};

macro_rules! through_text {
    ($stored:ty, $text:expr) => {
        impl Serialize for $stored {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(&$text(self))
            }
        }

        impl<'de> Deserialize<'de> for $stored {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text = String::deserialize(deserializer)?;
                text.parse().map_err(Error::custom)
            }
        }
    };
}

through_text!(Rules, core::convert::identity);
through_text!(Board, Board::notation);
through_text!(Game, Game::notation);
