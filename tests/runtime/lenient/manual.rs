//! Each text that `docs/lenient.md` says is refused, is, and not for breaking a rule.

use queens_board::Reader;

#[test]
fn the_checks_refuse_their_examples() {
    let page = include_str!("../../../docs/lenient.md");
    let (_, checks) = page.split_once("| It refuses |\n|---|---|---|\n").unwrap();
    let rows: Vec<_> = checks.lines().take_while(|line| !line.is_empty()).collect();
    assert!(rows.len() > 10, "found only {rows:?}");
    for row in rows {
        let cells: Vec<_> = row.split('|').map(|cell| cell.trim_matches([' ', '`'])).collect();
        let reader = match cells[2] {
            "columns" => Reader::new().columns(),
            "squares" => Reader::new().squares(),
            _ => Reader::new(),
        };
        let error = reader.read_boards(cells[3].replace('⏎', "\n")).expect_err(row);
        let is_about_the_text = error.violations().is_empty();
        assert!(is_about_the_text && !error.to_string().contains("a bare list"), "{row}\n{error}");
    }
}
