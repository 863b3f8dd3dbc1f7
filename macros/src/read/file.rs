//! Finding and loading the file of `include_board!`.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{self, Path, PathBuf},
};

use proc_macro2::Span;

const MAX_MEBIBYTES: u64 = 16;

/// The absolute path, or `None` where the compiler does not say which file is calling.
///
/// The span must be the literal's own: the call site is in the facade crate.
pub fn locate(written: &str, literal: Span) -> Option<PathBuf> {
    let written = Path::new(written);
    if written.is_absolute() {
        return Some(written.into());
    }
    // proc-macro2 has `local_file` only with a feature that would slow every other macro too.
    let caller = proc_macro::is_available().then(|| literal.unwrap().local_file())??;
    path::absolute(caller.parent()?.join(written)).ok()
}

/// The file's bytes, or the reason why not.
pub fn load(path: &Path) -> Result<Vec<u8>, String> {
    let reason = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound => "there is no such file".into(),
        _ => error.to_string(),
    };
    // Before opening it, because opening a pipe blocks.
    let metadata = fs::metadata(path).map_err(reason)?;
    if !metadata.is_file() {
        return Err("it is not a regular file".into());
    }
    if metadata.len() > MAX_MEBIBYTES << 20 {
        return Err(format!("it is over the limit of {MAX_MEBIBYTES} MiB"));
    }
    // Some files, such as those under /proc or still being written, are longer than they claim.
    let mut bytes = Vec::new();
    File::open(path)
        .map_err(reason)?
        .take(metadata.len())
        .read_to_end(&mut bytes)
        .map_err(reason)?;
    Ok(bytes)
}
