//! The output shown in the docs is real: a snapshot test has seen it printed.

use std::{fs, path::PathBuf};

fn files(directory: impl Into<PathBuf>, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(directory.into()).unwrap().map(|entry| entry.unwrap().path());
    let expand = |path: PathBuf| if path.is_dir() { files(path, extension) } else { vec![path] };
    paths.flat_map(expand).filter(|path| path.extension() == Some(extension.as_ref())).collect()
}

/// Each error of each snapshot, as if its source were a user's `src/main.rs`.
fn real_errors() -> Vec<String> {
    let errors = |path: PathBuf| {
        let source = path.with_extension("rs").to_string_lossy().replace('\\', "/");
        let snapshot = fs::read_to_string(path).unwrap().replace(&source, "src/main.rs");
        snapshot.split("\n\n").map(|error| error.trim_end().to_owned()).collect::<Vec<_>>()
    };
    files("tests/ui", "stderr").into_iter().flat_map(errors).collect()
}

#[test]
fn errors_in_the_docs_are_real() {
    let (real, mut shown) = (real_errors(), 0);
    for page in [files("docs", "md"), files("src", "rs"), vec!["README.md".into()]].concat() {
        let text = fs::read_to_string(&page).unwrap().replace("\n//! ", "\n");
        for block in text.split("```text\n").filter(|block| block.starts_with("error")) {
            let (error, _) = block.split_once("\n```").unwrap();
            assert!(real.iter().any(|real| real == error), "{}:\n{error}", page.display());
            shown += 1;
        }
    }
    assert!(shown >= 10, "found only {shown} errors in the docs");
}

#[test]
fn what_the_pages_quote_from_files_is_in_them() {
    let read = |path| fs::read_to_string(path).unwrap();
    let explained = read("tests/explain/design.txt");
    assert!(read("docs/design.md").contains(explained.split_once('\n').unwrap().1));
    assert!(read("docs/puzzles.md").contains(&read("docs/boards/levels.txt")));
}

#[test]
fn the_walkthrough_names_real_functions() {
    let page = fs::read_to_string("docs/design.md").unwrap();
    let tables = page.split("| File | Read |").skip(1);
    let rows: Vec<_> = tables
        .flat_map(|table| table.lines().skip(2).take_while(|line| line.starts_with('|')))
        .collect();
    assert!(rows.len() >= 10, "found only {rows:?}");
    for row in rows {
        let cells: Vec<_> = row.split('|').map(|cell| cell.replace(['`', ' '], "")).collect();
        let source = fs::read_to_string(&cells[1]).expect(row);
        for name in cells[2].split(',') {
            let items = [
                format!("fn {name}("),
                format!("fn {name}<"),
                format!("macro_rules! {name} "),
                format!("mod {name} "),
            ];
            assert!(items.iter().any(|item| source.contains(item)), "{name} in {row}");
        }
    }
}
