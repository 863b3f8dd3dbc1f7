//! Stored format 1: `{"columns":[1,3,0,2]}`, checked on the way in.

use core::fmt;

use serde_core::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{DeserializeSeed, Error, MapAccess, SeqAccess, Unexpected, Visitor},
    ser::SerializeStruct,
};

#[cfg(feature = "alloc")]
use super::dynamic::DynBoard;
use super::valid::ValidBoard;
use crate::diagnostic::{excerpt::excerpt, wording::listed};

/// Both board types go by this name, so that each reads what the other wrote.
const NAME: &str = "Board";
const FIELD: &str = "columns";

fn serialize<S: Serializer>(columns: &[u16], serializer: S) -> Result<S::Ok, S::Error> {
    let mut board = serializer.serialize_struct(NAME, 1)?;
    board.serialize_field(FIELD, columns)?;
    board.end()
}

/// Stores the board as `{"columns":[1,3,0,2]}`. Needs the `serde` feature.
#[cfg_attr(docsrs, doc(cfg(feature = "serde")))]
impl<const N: usize> Serialize for ValidBoard<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize(&self.columns, serializer)
    }
}

/// Checks the board on the way in. Needs the `serde` feature.
///
/// An unknown field is an error, except under `#[serde(flatten)]`, where serde does not pass it on.
#[cfg_attr(docsrs, doc(cfg(feature = "serde")))]
impl<'de, const N: usize> Deserialize<'de> for ValidBoard<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (mut columns, mut length) = ([0; N], 0);
        let mut push = |column| {
            columns[length] = column;
            length += 1;
        };
        let list = List { of: FIELD, limit: (N, "rows"), push: &mut push };
        deserializer.deserialize_struct(NAME, &[FIELD], BoardVisitor(list))?;
        Self::try_from(&columns[..length]).map_err(Error::custom)
    }
}

/// Stores the board as `{"columns":[1,3,0,2]}`. Needs the `serde` feature.
#[cfg(feature = "alloc")]
#[cfg_attr(docsrs, doc(cfg(feature = "serde")))]
impl Serialize for DynBoard {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize(&self.columns, serializer)
    }
}

/// Checks the board on the way in. Needs the `serde` feature.
///
/// An unknown field is an error, except under `#[serde(flatten)]`, where serde does not pass it on.
#[cfg(feature = "alloc")]
#[cfg_attr(docsrs, doc(cfg(feature = "serde")))]
impl<'de> Deserialize<'de> for DynBoard {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut columns = alloc::vec::Vec::new();
        let mut push = |column| columns.push(column);
        let list =
            List { of: FIELD, limit: (crate::check::rules::MAX_SIZE, "rows"), push: &mut push };
        deserializer.deserialize_struct(NAME, &[FIELD], BoardVisitor(list))?;
        Self::from_columns(columns).map_err(Error::custom)
    }
}

/// Reads the struct, which compact formats store as a sequence.
struct BoardVisitor<'a>(List<'a, u16>);

impl<'de> Visitor<'de> for BoardVisitor<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a board with a `columns` field")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        fields.next_element_seed(self.0)?.ok_or_else(|| Error::missing_field(FIELD))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        fields.next_key_seed(FieldName(&[FIELD]))?.ok_or_else(|| Error::missing_field(FIELD))?;
        fields.next_value_seed(self.0)?;
        match fields.next_key_seed(FieldName(&[FIELD]))? {
            Some(_) => Err(Error::duplicate_field(FIELD)),
            None => Ok(()),
        }
    }
}

/// Reads a field's name as its index among these. Any other name is an error, since a field such as
/// `base` would change what a list means.
pub(crate) struct FieldName(pub(crate) &'static [&'static str]);

impl FieldName {
    fn names(&self) -> impl fmt::Display {
        listed(self.0, "or", |name, f| write!(f, "`{name}`"))
    }
}

impl<'de> DeserializeSeed<'de> for FieldName {
    type Value = usize;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<usize, D::Error> {
        deserializer.deserialize_identifier(self)
    }
}

impl Visitor<'_> for FieldName {
    type Value = usize;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the field {}", self.names())
    }

    /// Packed formats number the fields.
    fn visit_u64<E: Error>(self, number: u64) -> Result<usize, E> {
        let index = number.try_into().ok().filter(|&index| index < self.0.len());
        index.ok_or_else(|| E::invalid_value(Unexpected::Unsigned(number), &self))
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<usize, E> {
        self.0.iter().position(|&field| field == name).ok_or_else(|| {
            E::custom(format_args!("unknown field `{}`, expected {}", excerpt(name), self.names()))
        })
    }

    fn visit_bytes<E: Error>(self, name: &[u8]) -> Result<usize, E> {
        match str::from_utf8(name) {
            Ok(name) => self.visit_str(name),
            Err(_) => Err(E::invalid_value(Unexpected::Bytes(name), &self)),
        }
    }
}

/// Reads a list without trusting the length it claims.
pub(crate) struct List<'a, T> {
    /// What it holds.
    pub(crate) of: &'static str,
    /// The longest list allowed, and the noun for its items.
    pub(crate) limit: (usize, &'static str),
    pub(crate) push: &'a mut dyn FnMut(T),
}

impl<'de, T: Deserialize<'de>> DeserializeSeed<'de> for List<'_, T> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for List<'_, T> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a list of {}", self.of)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        let ((limit, noun), mut length) = (self.limit, 0);
        while let Some(item) = list.next_element()? {
            if length == limit {
                return Err(Error::custom(format_args!("the board has more than {limit} {noun}")));
            }
            (self.push)(item);
            length += 1;
        }
        Ok(())
    }
}
