//! Each module of core, and of its text reader, uses only those that are declared above it.

use std::{fs, path::Path};

/// The code of a module and of the modules in it, without comments.
fn code(module: &Path) -> String {
    let source = fs::read_to_string(module.with_extension("rs")).unwrap();
    let own = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    let files = fs::read_dir(module).into_iter().flatten().map(|entry| entry.unwrap().path());
    let inner = files.filter(|path| path.is_file()).map(|path| code(&path.with_extension("")));
    own.map(String::from).chain(inner).collect::<Vec<_>>().join("\n")
}

/// Whether code has a path that goes through a module.
fn uses(code: &str, module: &str) -> bool {
    // `#[diagnostic::…]` is the compiler's.
    let is_in_name = |character: char| character.is_alphanumeric() || "_[".contains(character);
    code.match_indices(&format!("{module}::"))
        .any(|(start, _)| !code[..start].ends_with(is_in_name))
}

fn assert_layered(root: &str, folder: &str) {
    let sources = Path::new(env!("CARGO_MANIFEST_DIR")).join("core/src");
    let source = fs::read_to_string(sources.join(root)).unwrap();
    let declared = |line: &str| {
        let name = line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';')?;
        Some(name.to_owned())
    };
    let modules: Vec<_> = source.lines().filter_map(declared).collect();
    assert!(modules.len() > 5);
    for (index, module) in modules.iter().enumerate() {
        let code = code(&sources.join(folder).join(module));
        for below in &modules[index + 1..] {
            assert!(!uses(&code, below), "`{module}` uses `{below}`");
        }
    }
}

#[test]
fn core_is_layered() {
    assert_layered("lib.rs", "");
}

#[test]
fn the_text_reader_is_layered() {
    assert_layered("notation/text.rs", "notation/text");
}
