//! One slip gets one error from rustc, on the slip, and the board compiles once its advice is taken.

use fastrand::Rng;

use crate::{
    project::Project,
    slips::{Slip, drawn, number_after},
};

/// An error of rustc.
struct Reported {
    /// The line of the call's input that it underlines, from 0.
    line: usize,
    text: String,
}

/// Compiles one call for each input, in a module of its own, and gives the errors of each.
fn errors(project: &Project, inputs: &[String]) -> Vec<Vec<Reported>> {
    let mut modules = String::new();
    for (index, input) in inputs.iter().enumerate() {
        let call = format!("const _: () = _ = queens_board::queens_board![\n{input}\n];");
        project.write(&format!("src/call_{index}.rs"), call);
        modules = format!("{modules}mod call_{index};\n");
    }
    project.write("src/lib.rs", modules);
    let mut errors: Vec<_> = inputs.iter().map(|_| Vec::new()).collect();
    for error in project.check().split("src/call_").skip(1) {
        let line = number_after(".rs:", error) - 2;
        errors[number_after("", error)].push(Reported { line, text: error.into() });
    }
    errors
}

#[track_caller]
fn assert_all_compile(project: &Project, inputs: &[String]) {
    for (input, errors) in inputs.iter().zip(errors(project, inputs)) {
        assert!(errors.is_empty(), "{input}\n{}", errors[0].text);
    }
}

/// The squares that a `help:` names, in order.
fn squares(help: &str) -> Vec<(usize, usize)> {
    let square = |name| (number_after("", name), number_after("column ", name));
    help.split("(row ").skip(1).map(square).collect()
}

#[test]
fn a_slip_in_a_matrix_is_underlined_and_its_fix_compiles() {
    let (project, mut rng) = (Project::new("slips", 2024), Rng::with_seed(1));
    let mut cases = Vec::new();
    for (size, slip) in [4, 6, 8, 8, 8, 11, 40].iter().flat_map(|&n| Slip::ALL.map(|s| (n, s))) {
        if slip != Slip::SwappedRows || size <= 32 {
            cases.push((size, slip, slip.make(&mut rng, size)));
        }
    }
    let matrices = |cases: &[(usize, Slip, _)]| -> Vec<_> {
        let rows = |(size, _, rows): &(_, _, _)| drawn(rows, *size, ["0", "1"], ", ").join("],\n[");
        cases.iter().map(|case| format!("[{}]", rows(case))).collect()
    };
    let all_errors = errors(&project, &matrices(&cases));
    for ((_, slip, rows), errors) in cases.iter_mut().zip(all_errors) {
        let Reported { line, text } = &errors[0];
        assert!(errors.len() <= 1 + usize::from(*slip == Slip::SwappedRows), "{slip:?}: {text}");
        assert!(errors.iter().all(|error| slip.may_be_at(rows, error.line)), "{slip:?}: {text}");

        let (_, help) = text.split_once("help: to solve the board, ").unwrap();
        if help.starts_with("add a row") {
            let gap = line + usize::from(help.starts_with("add a row below"));
            rows.insert(gap, vec![number_after("column ", help)]);
        } else if help.starts_with("remove this row") {
            rows.remove(*line);
        }
        // A fix names the square of each queen that it adds or removes, and both of a move.
        for (row, column) in squares(help) {
            match rows[row].iter().position(|&queen| queen == column) {
                Some(index) => drop(rows[row].remove(index)),
                None => rows[row].push(column),
            }
        }
    }
    assert_all_compile(&project, &matrices(&cases));
}

#[test]
fn a_pasted_board_gets_one_error_whose_advice_compiles() {
    let project = Project::new("pastes", 2024);
    let rows = "[0, 0, 1, 0],\n[1, 0, 0, 0],\n[0, 0, 0, 1],\n[0, 1, 0, 0]";
    let braces = rows.replace('[', "{").replace(']', "}");
    let strings = r#""..Q.", "Q...", "...Q", ".Q..""#;
    let pastes = [
        braces.clone(),
        format!("{{{braces}}}"),
        format!("int board[4][4] = {{{braces}}};"),
        format!("int queen[N][N] = {{\n{braces}\n}};"),
        format!("static final int[][] BOARD = new int[][] {{{braces}}};"),
        format!("[][]int{{{braces}}}"),
        rows.replace('[', "(").replace(']', ")"),
        format!("[{}]", rows.replace(',', "").replace('0', "0.").replace('1', "1.")),
        format!("matrix = [{rows}]"),
        format!("np.array([{}])", rows.replace('0', "False").replace('1', "True")),
        format!("{{\"board\": [{rows}]}}"),
        format!("\"size\": 4, \"cells\": [{rows}]"),
        format!("[[{strings}]]"),
        format!("let board = [{rows}];"),
    ];
    let mut fixed = Vec::new();
    for (paste, errors) in pastes.iter().zip(errors(&project, &pastes)) {
        let [Reported { text, .. }] = &errors[..] else { panic!("{} for {paste}", errors.len()) };
        let (_, advice) = text.split_once("write only its rows, like this:").expect(text);
        let (echo, or_else) = advice.split_once("help: ").unwrap();
        assert_eq!(echo.replace([' ', '\n'], ""), rows.replace([' ', '\n'], "") + ",");
        assert!(or_else.contains("`r#\"…\"#`"), "{text}");
        fixed.extend([echo.into(), format!("r#\"{paste}\"#")]);
    }
    assert_all_compile(&project, &fixed);
}

#[test]
fn other_advice_compiles_too() {
    let project = Project::new("advice", 2024);
    let rows = "[0, 0, 1, 0],\n[1, 0, 0, 0],\n[0, 0, 0, 1],\n[0, 1, 0, 0]";
    let flat = format!("[{}]", rows.replace(['[', ']'], ""));
    let stored = r#"{"columns": [2, 0, 3, 1]}"#;
    // The input, its advice, and the change of text that follows it.
    let cases: [(&str, &str, (&str, &str)); 10] = [
        (&rows.replace('0', "O"), "write the digit `0` for each `O`", ("O", "0")),
        (&rows.replace('1', "l"), "write the digit `1` for each `l`", ("l", "1")),
        (&rows.replace('\n', " # next row\n"), "start each comment with `//`", ("#", "//")),
        (&flat, "put each row in brackets", (",\n", "],\n[")),
        (stored, "put it in a raw string", (stored, &format!("r#\"{stored}\"#"))),
        ("columns = [2, 5, 1, 0, 3]", "add column 4 to the list, before `0`", ("0", "4, 0")),
        ("rows = [3, 6, 2, 5, 1], base = 1", "add row 4 to the list, after `1`", ("1]", "1, 4]")),
        ("columns = [3, 1, 6, 2, 5, 4, 0]", "add column 7 to the list, before `4`", ("4", "7, 4")),
        ("columns = [2, 5, 1, 4, 4, 0, 3]", "remove the second `4`", ("4, 4", "4")),
        ("squares = [c4, d2, b1]", "add a3 to the list", ("]", ", a3]")),
    ];
    let inputs = cases.map(|(input, ..)| input.to_owned());
    for ((input, advice, _), errors) in cases.iter().zip(errors(&project, &inputs)) {
        let [Reported { text, .. }] = &errors[..] else { panic!("{} for {input}", errors.len()) };
        assert!(text.contains(advice) && !text.contains("variable"), "{text}");
    }
    assert_all_compile(&project, &cases.map(|(input, _, (from, to))| input.replace(from, to)));
}
