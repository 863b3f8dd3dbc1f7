//! Stored format 2: `{"size":8,"givens":[[3,3],[4,1]],"blocked":[]}`, checked on the way in.

use core::fmt;

use serde_core::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{DeserializeSeed, Error, MapAccess, SeqAccess, Visitor},
    ser::{SerializeSeq, SerializeStruct},
};

#[cfg(feature = "alloc")]
use super::dynamic::DynPuzzle;
use super::{constraints::Constraints, fixed::Puzzle};
use crate::{
    board::serde::{FieldName, List},
    check::{line::Square, rules::narrow, violation::Violation},
    search::complete::MAX_PUZZLE_SIZE,
};

/// Both puzzle types go by this name, so that each reads what the other wrote.
const NAME: &str = "Puzzle";
const FIELDS: &[&str] = &["size", "givens", "blocked"];

/// Stores the puzzle as `{"size":8,"givens":[[3,3],[4,1]],"blocked":[]}`. Needs the `serde`
/// feature.
#[cfg_attr(docsrs, doc(cfg(feature = "serde")))]
impl<const N: usize> Serialize for Puzzle<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize(&self.constraints(), serializer)
    }
}

/// Checks the puzzle on the way in, by the bounded search. Needs the `serde` feature.
///
/// An unknown field is an error, except under `#[serde(flatten)]`, where serde does not pass it on.
#[cfg_attr(docsrs, doc(cfg(feature = "serde")))]
impl<'de, const N: usize> Deserialize<'de> for Puzzle<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let constraints = deserializer.deserialize_struct(NAME, FIELDS, Fields::EMPTY)?;
        match constraints.size {
            found if found == N => Self::solved(&constraints).map_err(Error::custom),
            found => Err(Error::custom(Violation::WrongRowCount { found, expected: N })),
        }
    }
}

/// Stores the puzzle as [`Puzzle`] does. Needs the `serde` feature.
#[cfg(feature = "alloc")]
#[cfg_attr(docsrs, doc(cfg(feature = "serde")))]
impl Serialize for DynPuzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize(&self.constraints(), serializer)
    }
}

/// Checks the puzzle on the way in, as [`Puzzle`] does. Needs the `serde` feature.
#[cfg(feature = "alloc")]
#[cfg_attr(docsrs, doc(cfg(feature = "serde")))]
impl<'de> Deserialize<'de> for DynPuzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let constraints = deserializer.deserialize_struct(NAME, FIELDS, Fields::EMPTY)?;
        Self::solved(&constraints).map_err(Error::custom)
    }
}

fn serialize<S: Serializer>(constraints: &Constraints, serializer: S) -> Result<S::Ok, S::Error> {
    let mut puzzle = serializer.serialize_struct(NAME, FIELDS.len())?;
    puzzle.serialize_field(FIELDS[0], &narrow(constraints.size))?;
    puzzle.serialize_field(FIELDS[1], &Pairs(constraints.givens()))?;
    puzzle.serialize_field(FIELDS[2], &Pairs(constraints.blocked()))?;
    puzzle.end()
}

/// Writes squares with their number first, which compact formats need.
struct Pairs<I>(I);

impl<I: Iterator<Item = Square> + Clone> Serialize for Pairs<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(Some(self.0.clone().count()))?;
        for (row, column) in self.0.clone() {
            list.serialize_element(&(narrow(row), narrow(column)))?;
        }
        list.end()
    }
}

/// The fields read so far. They come in any order, so none is checked until the end.
struct Fields {
    size: u16,
    givens: Squares<MAX_PUZZLE_SIZE>,
    blocked: Squares<{ MAX_PUZZLE_SIZE * MAX_PUZZLE_SIZE }>,
}

impl Fields {
    const EMPTY: Self = Self { size: 0, givens: Squares::EMPTY, blocked: Squares::EMPTY };

    fn check<E: Error>(&self) -> Result<Constraints, E> {
        Constraints::of_squares(self.size.into(), self.givens.iter(), self.blocked.iter())
            .map_err(E::custom)
    }
}

/// Compact formats store the struct as a sequence.
impl<'de> Visitor<'de> for Fields {
    type Value = Constraints;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a puzzle with `size`, `givens` and `blocked` fields")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut fields: A) -> Result<Constraints, A::Error> {
        for (index, name) in FIELDS.iter().enumerate() {
            let value = fields.next_element_seed(Field(index, &mut self))?;
            value.ok_or_else(|| Error::missing_field(name))?;
        }
        self.check()
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<Constraints, A::Error> {
        let mut is_read = [false; FIELDS.len()];
        while let Some(index) = fields.next_key_seed(FieldName(FIELDS))? {
            if core::mem::replace(&mut is_read[index], true) {
                return Err(Error::duplicate_field(FIELDS[index]));
            }
            fields.next_value_seed(Field(index, &mut self))?;
        }
        match is_read.iter().position(|is_read| !is_read) {
            Some(index) => Err(Error::missing_field(FIELDS[index])),
            None => self.check(),
        }
    }
}

/// Reads the value of one of [`FIELDS`].
struct Field<'a>(usize, &'a mut Fields);

impl<'de> DeserializeSeed<'de> for Field<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        match self {
            Self(0, fields) => u16::deserialize(deserializer).map(|size| fields.size = size),
            Self(1, fields) => fields.givens.read(deserializer, "givens"),
            Self(_, fields) => fields.blocked.read(deserializer, "blocked squares"),
        }
    }
}

/// A list of squares that needs no heap.
struct Squares<const LIMIT: usize> {
    /// A number over 255 is stored as 255. Both are off every board.
    pairs: [[u8; 2]; LIMIT],
    length: usize,
}

impl<const LIMIT: usize> Squares<LIMIT> {
    const EMPTY: Self = Self { pairs: [[0; 2]; LIMIT], length: 0 };

    fn read<'de, D: Deserializer<'de>>(
        &mut self,
        from: D,
        noun: &'static str,
    ) -> Result<(), D::Error> {
        let mut push = |pair: [u16; 2]| {
            self.pairs[self.length] = pair.map(|number| number.try_into().unwrap_or(u8::MAX));
            self.length += 1;
        };
        List { of: "`[row, column]` pairs", limit: (LIMIT, noun), push: &mut push }
            .deserialize(from)
    }

    fn iter(&self) -> impl Iterator<Item = Square> {
        self.pairs[..self.length].iter().map(|&[row, column]| (row.into(), column.into()))
    }
}
