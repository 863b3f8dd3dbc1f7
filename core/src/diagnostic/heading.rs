//! Saying which board of a text an error is about.

use alloc::string::String;
use core::fmt::{self, Display, Formatter};

use super::excerpt::escaped;
use crate::notation::settings::Settings;

const MAX_TITLE_SHOWN: usize = 40;

/// The name of a board in an error, such as "level 2 (`Too easy`)".
pub struct Heading {
    /// "board" or "level".
    pub noun: &'static str,
    /// Its number from 1, if it is in a pack.
    pub number: Option<usize>,
    title: Option<String>,
}

impl Heading {
    pub(crate) fn new(settings: &Settings, number: Option<usize>, title: Option<&str>) -> Self {
        let noun = if settings.is_puzzle { "level" } else { "board" };
        Self { noun, number, title: title.map(String::from) }
    }
}

impl Display for Heading {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self.noun)?;
        if let Some(number) = self.number {
            write!(f, " {number}")?;
        }
        let Some(title) = &self.title else { return Ok(()) };
        write!(f, " (`{}`)", escaped(title.trim(), MAX_TITLE_SHOWN))
    }
}
