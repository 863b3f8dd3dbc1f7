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
use crate::diagnostic::excerpt::excerpt;

/// Both board types go by this name, so that each reads what the other wrote.
const NAME: &str = "Board";
const FIELD: &str = "columns";

fn serialize<S: Serializer>(columns: &[u16], serializer: S) -> Result<S::Ok, S::Error> {
    let mut board = serializer.serialize_struct(NAME, 1)?;
    board.serialize_field(FIELD, columns)?;
    board.end()
}

/// Stores the board as `{"columns":[1,3,0,2]}`. Needs the `serde` feature.
impl<const N: usize> Serialize for ValidBoard<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize(&self.columns, serializer)
    }
}

/// Checks the board on the way in. Needs the `serde` feature.
impl<'de, const N: usize> Deserialize<'de> for ValidBoard<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (mut columns, mut length) = ([0; N], 0);
        let mut push = |column| {
            columns[length] = column;
            length += 1;
        };
        let list = Columns { limit: N, push: &mut push };
        deserializer.deserialize_struct(NAME, &[FIELD], Board(list))?;
        Self::try_from(&columns[..length]).map_err(Error::custom)
    }
}

/// Stores the board as `{"columns":[1,3,0,2]}`. Needs the `serde` feature.
#[cfg(feature = "alloc")]
impl Serialize for DynBoard {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize(&self.columns, serializer)
    }
}

/// Checks the board on the way in. Needs the `serde` feature.
#[cfg(feature = "alloc")]
impl<'de> Deserialize<'de> for DynBoard {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut columns = alloc::vec::Vec::new();
        let mut push = |column| columns.push(column);
        let list = Columns { limit: crate::check::rules::MAX_SIZE, push: &mut push };
        deserializer.deserialize_struct(NAME, &[FIELD], Board(list))?;
        Self::from_columns(columns).map_err(Error::custom)
    }
}

/// Reads the struct, which compact formats store as a sequence.
struct Board<'a>(Columns<'a>);

impl<'de> Visitor<'de> for Board<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a board with a `columns` field")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        fields.next_element_seed(self.0)?.ok_or_else(|| Error::missing_field(FIELD))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        fields.next_key_seed(FieldName)?.ok_or_else(|| Error::missing_field(FIELD))?;
        fields.next_value_seed(self.0)?;
        match fields.next_key_seed(FieldName)? {
            Some(()) => Err(Error::duplicate_field(FIELD)),
            None => Ok(()),
        }
    }
}

/// Refuses every field but `columns`: one such as `base` would change what the list means.
struct FieldName;

impl<'de> DeserializeSeed<'de> for FieldName {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_identifier(self)
    }
}

impl Visitor<'_> for FieldName {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the field `columns`")
    }

    /// Packed formats number the fields.
    fn visit_u64<E: Error>(self, index: u64) -> Result<(), E> {
        if index == 0 { Ok(()) } else { Err(E::invalid_value(Unexpected::Unsigned(index), &self)) }
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<(), E> {
        if name == FIELD {
            return Ok(());
        }
        let name = excerpt(name);
        Err(E::custom(format_args!("unknown field `{name}`, expected `{FIELD}`")))
    }
}

/// Reads the list without trusting the length it claims.
struct Columns<'a> {
    limit: usize,
    push: &'a mut dyn FnMut(u16),
}

impl<'de> DeserializeSeed<'de> for Columns<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for Columns<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of columns")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        let mut length = 0;
        while let Some(column) = list.next_element()? {
            if length == self.limit {
                return Err(Error::custom(format_args!("the board has more than {length} rows")));
            }
            (self.push)(column);
            length += 1;
        }
        Ok(())
    }
}
