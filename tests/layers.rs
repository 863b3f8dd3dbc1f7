//! Each module of core, and of its text reader, uses only those that are declared above it.

use std::{fs, path::Path};

fn without_comments(file: &Path) -> String {
    let source = fs::read_to_string(file).unwrap();
    let lines = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    lines.collect::<Vec<_>>().join("\n")
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// The modules that some code declares, in order and with any visibility.
fn modules(code: &str) -> Vec<&str> {
    let names = code.lines().filter_map(|line| line.strip_suffix(';')?.split_once("mod "));
    names.map(|(_, name)| name).collect()
}

/// The names that come just after a path. For `a::`, the code `a::{b::c, D}` gives `b` and `D`.
fn names_after<'a>(code: &'a str, path: &str) -> Vec<&'a str> {
    let mut names = Vec::new();
    for (start, _) in code.match_indices(path) {
        if code[..start].ends_with(is_in_name) {
            continue;
        }
        let (rest, mut depth) = (&code[start + path.len()..], 0);
        let first_name =
            |rest: &'a str| rest.trim_start().split(|c| !is_in_name(c) && c != '*').next();
        names.extend(first_name(rest));
        for (offset, character) in rest.char_indices() {
            depth += i32::from(character == '{') - i32::from(character == '}');
            match (depth, character) {
                (0, _) => break,
                (1, '{' | ',') => names.extend(first_name(&rest[offset + 1..])),
                _ => {}
            }
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

/// A module whose own modules are layers.
struct Root<'a> {
    code: &'a str,
    /// How other code names it, such as `crate::`.
    path: &'a str,
}

impl Root<'_> {
    /// What a file of a layer takes from the root, other than that layer and those above it. The
    /// root's re-exports count, since they hide which layer a name comes from.
    fn forbidden<'a>(&self, layer: &str, code: &'a str, depth: usize) -> Vec<&'a str> {
        let layers = modules(self.code);
        let allowed = &layers[..=layers.iter().position(|&other| other == layer).unwrap()];
        let mut names =
            [self.path, &"super::".repeat(depth)].map(|path| names_after(code, path)).concat();
        let is_in_root = |name: &str| {
            name == "*" || self.code.split(|c| !is_in_name(c)).any(|word| word == name)
        };
        names.retain(|&name| name != "super" && is_in_root(name) && !allowed.contains(&name));
        names
    }

    fn assert_layer(&self, layer: &str, module: &Path, depth: usize) {
        let code = without_comments(&module.with_extension("rs"));
        assert_eq!(self.forbidden(layer, &code, depth), [""; 0], "in {}", module.display());
        for inner in modules(&code) {
            self.assert_layer(layer, &module.join(inner), depth + 1);
        }
    }
}

fn assert_layered(file: &str, folder: &str, path: &str) {
    let sources = Path::new(env!("CARGO_MANIFEST_DIR")).join("core/src");
    let root = Root { code: &without_comments(&sources.join(file)), path };
    assert!(modules(root.code).len() > 5);
    for layer in modules(root.code) {
        root.assert_layer(layer, &sources.join(folder).join(layer), 1);
    }
}

#[test]
fn core_is_layered() {
    assert_layered("lib.rs", "", "crate::");
}

#[test]
fn the_text_reader_is_layered() {
    assert_layered("notation/text.rs", "notation/text", "text::");
}

#[test]
fn each_way_to_reach_a_lower_layer_is_noticed() {
    let code = "mod top;\nmod middle;\npub(crate) mod bottom;\npub use crate::bottom::Board;";
    let root = Root { code, path: "crate::" };
    for (code, name) in [
        ("fn f(_: crate::Board) {}", "Board"),
        ("use crate::{top::{A, B}, Board};", "Board"),
        ("use crate::bottom as other;", "bottom"),
        ("use super::super::{middle, bottom::Board};", "bottom"),
        ("use crate::*;", "*"),
    ] {
        assert_eq!(root.forbidden("middle", code, 2), [name]);
    }
    assert!(root.forbidden("middle", "use crate::{middle::A, top::{B, Board}};", 2).is_empty());
}

/// Each pair of a folder's modules that name each other through `super::`.
fn mutual_imports(folder: &str) -> Vec<(String, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("core/src").join(folder);
    let imports = |one: &str, other| {
        let code = without_comments(&folder.join(one).with_extension("rs"));
        names_after(&code, "super::").contains(&other)
    };
    let root = without_comments(&folder.with_extension("rs"));
    let (names, mut pairs) = (modules(&root), Vec::new());
    for (index, &one) in names.iter().enumerate() {
        let tied = names[..index].iter().filter(|other| imports(one, other) && imports(other, one));
        pairs.extend(tied.map(|&other| (other.into(), one.into())));
    }
    pairs
}

#[test]
fn modules_do_not_import_each_other() {
    assert_eq!(mutual_imports("diagnostic"), []);
    assert_eq!(mutual_imports("board"), []);
    assert_eq!(mutual_imports("testing"), []);
}
