//! Loading the file of an include macro.

use std::{
    borrow::Cow,
    fs,
    io::{self, Read},
    path::Path,
};

use queens_board_core::__private::{decode, escaped};

use super::path::WrittenPath;
use crate::error::{Error, Underline};

const MAX_MEBIBYTES: usize = 16;

/// How much of a path an error shows. It is enough for any real one.
pub const MAX_PATH_SHOWN: usize = 300;

pub struct File {
    pub text: String,
    /// If it is not, a U+FFFD in the text stands for bytes that could not be decoded.
    pub is_utf8: bool,
    /// Its path as the user wrote it, fit to be shown.
    pub name: String,
    /// Where they wrote it.
    pub underline: Underline,
}

impl File {
    pub fn load(path: &Path, written: &WrittenPath) -> Result<Self, Error> {
        let bytes = bytes(path).map_err(|cause| {
            let path = path.to_string_lossy();
            let message = format!("cannot read {}: {cause}", escaped(&path, MAX_PATH_SHOWN));
            let error = Error::new(written.underline, &message);
            if Path::new(&written.text).is_absolute() {
                return error;
            }
            error.note("the path is relative to the source file that it is written in")
        })?;
        let name = escaped(&written.text, MAX_PATH_SHOWN).to_string();
        let text = decode(&bytes);
        let is_utf8 = matches!(text, Cow::Borrowed(_));
        Ok(Self { text: text.into_owned(), is_utf8, name, underline: written.underline })
    }
}

/// The file's bytes, or the reason why not.
fn bytes(path: &Path) -> Result<Vec<u8>, String> {
    let reason = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound => "there is no such file".into(),
        _ => error.to_string(),
    };
    // Check the kind of file before opening it, because opening a pipe would block.
    let metadata = fs::metadata(path).map_err(reason)?;
    if !metadata.is_file() {
        return Err("it is not a regular file".into());
    }
    let length = usize::try_from(metadata.len()).unwrap_or(usize::MAX);
    if length > MAX_MEBIBYTES << 20 {
        return Err(format!("it is over the limit of {MAX_MEBIBYTES} MiB"));
    }
    // Some files, such as those under /proc or still being written, are longer than they claim.
    let mut bytes = vec![0; length];
    fs::File::open(path).map_err(reason)?.read_exact(&mut bytes).map_err(reason)?;
    Ok(bytes)
}
