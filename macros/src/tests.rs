//! Properties that need many more calls than rustc could be run for.

#[path = "../../tests/support/notations.rs"]
mod notations;
#[path = "../../tests/support/oracle.rs"]
mod oracle;

use fastrand::Rng;

use self::oracle::Square;
use crate::expand;

fn expansion(name: &str, input: &str) -> String {
    expand::run(format!("facade {name} {input}").parse().unwrap()).to_string()
}

fn numbers(text: &str) -> Vec<usize> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|number| number.parse().ok()).collect()
}

/// The columns that `queens_board!` expands to, or its errors.
fn board(input: &str) -> Result<Vec<usize>, String> {
    let output = expansion("queens_board", input);
    if output.contains("compile_error") { Err(output) } else { Ok(numbers(&output).split_off(1)) }
}

fn token_notations(size: usize, queens: &[Square]) -> Vec<String> {
    let rows = |marks, open: &str, gap, close| {
        let row = |row: Vec<&str>| format!("{open}{}{close},", row.join(gap));
        notations::cells(size, queens, marks).into_iter().map(row).collect::<String>()
    };
    let from_one: Vec<_> =
        queens.iter().rev().map(|&(row, column)| (row + 1, column + 1)).collect();
    let mut inputs = vec![
        rows(["0", "1"], "[", ",", "]"),
        format!("[{}]", rows(["false", "true"], "[", ",", "]")),
        format!("&vec![{}]", rows(["0", "1"], "vec![", ",", "]")),
        rows(["0", "1"], "", ",", ";").replace(";,", ";"),
        rows([".", "Q"], "[", " ", "]"),
        rows(["'.'", "'Q'"], "[", ",", "]"),
        rows([".", "Q"], "\"", "", "\""),
        format!("squares = {queens:?}, size = {size}"),
        format!("squares = {from_one:?}, size = {size}, base = 1"),
        format!("squares = [{}], size = {size}", notations::chess_names(size, queens).join(",")),
    ];
    let mut transposed: Vec<_> = queens.iter().map(|&(row, column)| (column, row)).collect();
    transposed.sort_unstable();
    for (name, queens) in [("columns", queens), ("rows", &transposed)] {
        if queens.iter().map(|queen| queen.0).eq(0..size) {
            inputs.push(format!("{name} = {:?}", queens.iter().map(|q| q.1).collect::<Vec<_>>()));
        }
    }
    inputs.extend(notations::texts(size, queens).iter().map(|text| format!("{text:?}")));
    inputs
}

#[test]
fn every_macro_gives_the_oracles_verdict_in_every_notation() {
    let mut rng = Rng::with_seed(1);
    for size in (3..=10).cycle().take(48) {
        let queens = oracle::random_board(&mut rng, size);
        let columns: Vec<_> = queens.iter().map(|queen| queen.1).collect();
        let is_solution = oracle::is_solution(size, &queens);
        let inputs = token_notations(size, &queens);
        let matrix = expansion("invalid_board", &inputs[0]);
        let puzzle = expansion("queens_puzzle", &inputs[0]);
        assert_eq!(matrix.contains("compile_error"), is_solution);
        for input in &inputs {
            assert_eq!(board(input).ok().as_ref(), is_solution.then_some(&columns), "{input}");
            // In a puzzle, these two marks could be blocked squares.
            let option = match (input.contains('*'), input.contains("\\t")) {
                (true, _) => "queen = '*'",
                (_, true) => "queen = 'x'",
                _ => "",
            };
            for (name, first, option) in
                [("invalid_board", &matrix, ""), ("queens_puzzle", &puzzle, option)]
            {
                let output = expansion(name, &format!("{input}, {option}"));
                let both_fail = [first, &output].iter().all(|text| text.contains("compile_error"));
                assert!(both_fail || output == *first, "{input}");
            }
        }
    }
}

#[test]
fn each_suggested_fix_works_and_none_is_shorter() {
    let mut rng = Rng::with_seed(2);
    for size in [1, 4, 5, 6, 7, 8] {
        let solutions: Vec<_> =
            oracle::solutions(size).iter().map(|s| oracle::squares(s)).collect();
        for _ in 0..120 {
            let mut queens = oracle::random_board(&mut rng, size);
            queens.extend((0..rng.usize(..3)).map(|_| (rng.usize(..size), rng.usize(..size))));
            queens.sort_unstable();
            queens.dedup();
            queens.retain(|_| rng.u8(..8) != 0);
            // A move takes one queen off and puts one on.
            let distance = |solution: &Vec<Square>| {
                let off = queens.iter().filter(|queen| !solution.contains(queen)).count();
                off.max(solution.iter().filter(|queen| !queens.contains(queen)).count())
            };
            let shortest = solutions.iter().map(distance).min().unwrap();

            let errors =
                board(&format!("{:?}", oracle::matrix(size, &queens))).err().unwrap_or_default();
            let helps: Vec<_> = errors.split("help: to solve the board, ").skip(1).collect();
            assert_eq!(helps.len(), usize::from((1..=3).contains(&shortest)), "{queens:?}");
            let Some(help) = helps.first() else { continue };
            let steps = help.split('"').next().unwrap().replace("), ", ") and ");
            assert_eq!(steps.split(" and ").count(), shortest, "{steps}");
            for step in steps.split(" and ") {
                let squares: Vec<_> = numbers(step).chunks(2).map(|n| (n[0], n[1])).collect();
                if !step.starts_with("add") {
                    queens.remove(queens.iter().position(|&queen| queen == squares[0]).unwrap());
                }
                if !step.starts_with("remove") {
                    queens.extend(squares.last());
                }
            }
            assert!(oracle::is_solution(size, &queens), "{steps}");
        }
    }
}

#[test]
fn half_typed_input_expands_to_something() {
    let pieces = "0 1 2 -1 Q . _ x b4 , , , ; = 'X' \"\" \".Q\" 1.0 b'0' c\"\" [] [,] [1] [0,1] [[1]] [-] \
        () (0,0) {} columns rows squares base size queen breaks row blocked % solutions distinct \
        strict titled \
        & vec ! : # O l concat!(\"a\") env!() [0;2] [;] \"a.txt\"";
    let pieces: Vec<_> = pieces.split(' ').collect();
    let names = [
        "queens_board",
        "include_board",
        "include_boards",
        "invalid_board",
        "all_boards",
        "queens_puzzle",
        "include_puzzles",
    ];
    let mut rng = Rng::with_seed(3);
    for _ in 0..3000 {
        let input: Vec<_> =
            (0..rng.usize(..8)).map(|_| pieces[rng.usize(..pieces.len())]).collect();
        let input = input.join(" ");
        for name in names {
            let output = expansion(name, &input);
            assert!(output.contains("const") || output.contains("compile_error"), "{input}");
        }
    }
}

#[test]
fn each_limit_is_exact() {
    let fits = |name, input: &str| !expansion(name, input).contains("compile_error");
    assert!(fits("invalid_board", "squares = [], size = 1024"));
    assert!(fits("queens_puzzle", "squares = [z26], size = 26"));
    assert!(fits("all_boards", "12, distinct"));
    let errors = |size| board(&format!("squares = [], size = {size}")).unwrap_err();
    assert!(errors(65_535).contains("there is none in 65534 other rows"));
    assert!(errors(65_536).contains("expected a size from 1 to 65535"));
    assert!(!errors(16).contains('…') && errors(17).contains('…'));

    let zero = |length: usize| format!("columns = [0{}]", "_".repeat(length - 1));
    assert!(board(&zero(100)).is_ok() && board(&zero(101)).is_err() && board(&zero(200)).is_err());

    let with_queens_missing = |count: usize, size| {
        let mut queens = oracle::squares(&oracle::random_solution(&mut Rng::with_seed(1), size));
        queens.truncate(size - count);
        board(&format!("squares = {queens:?}, size = {size}")).unwrap_err()
    };
    assert!(with_queens_missing(2, 32).contains("help:"));
    assert!(!with_queens_missing(2, 33).contains("help:"));
    assert!(with_queens_missing(1, 33).contains("help:"));
}

#[test]
fn rare_mistakes_are_worded_too() {
    for (input, words) in [
        ("\"Q\"suffix", "expected a row"),
        ("['Q'suffix]", "expected `0` or `1`"),
        ("[* 1, 0]", "found an expression"),
        ("[0, 2], [1, 0]", "found `2`"),
        ("rows = [0, 1, 2, 0]", "0 Q - - Q"),
        ("[2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2], x", "4 more mistakes"),
    ] {
        let errors = board(input).unwrap_err();
        assert!(errors.contains(words), "{errors}");
    }
    assert!(expansion("all_boards", "").contains("expected a size, found nothing"));
}

#[test]
fn an_editor_that_names_no_file_gets_no_error_and_no_board() {
    let output = expansion("include_board", "\"four.txt\"");
    assert_eq!(
        output.replace(' ', ""),
        "{const_:()=facade::__private::rejected();\
         facade::__private::board(facade::__private::rejected())}"
    );
    for (options, item) in [
        ("", "facade::DynPuzzle"),
        ("strict, titled", "facade::__private::Titled<facade::DynPuzzle>"),
    ] {
        let output = expansion("include_puzzles", &format!("\"levels.txt\", {options}"));
        assert!(output.replace(' ', "").ends_with(&format!("<&'static[{item}]>()}}")), "{output}");
    }
}

#[test]
fn a_suggested_given_leaves_as_many_solutions_as_it_says() {
    let (mut rng, all, mut suggested) = (Rng::with_seed(4), oracle::solutions(8), 0);
    for _ in 0..60 {
        let mut blocked: Vec<_> = (0..20).map(|_| (rng.usize(..8), rng.usize(..8))).collect();
        blocked.sort_unstable();
        blocked.dedup();
        let is_open = |columns: &&Vec<usize>| blocked.iter().all(|&(r, c)| columns[r] != c);
        let solutions: Vec<_> = all.iter().filter(is_open).collect();
        let input = format!("squares = [], size = 8, blocked = {blocked:?}, solutions = 1");
        let output = expansion("queens_puzzle", &input);
        assert_eq!(output.contains("compile_error"), solutions.len() != 1, "{input}");
        let Some((_, help)) = output.split_once("give a queen at") else {
            assert!(solutions.len() < 2, "{output}");
            continue;
        };
        let left = |row: usize, column| solutions.iter().filter(|s| s[row] == column).count();
        let words = help.split(|character: char| !character.is_ascii_digit());
        let numbers: Vec<usize> = words.filter_map(|word| word.parse().ok()).collect();
        let fewest = (0..64).map(|at| left(at / 8, at % 8)).filter(|&left| left > 0).min();
        assert_eq!(left(numbers[0], numbers[1]), numbers[2], "{output}");
        assert_eq!(Some(numbers[2]), fewest, "{output}");
        suggested += 1;
    }
    assert!(suggested > 30);
}

#[test]
fn the_expansions_in_the_design_page_are_real() {
    let page = include_str!("../../docs/design.md").replace("$crate", "facade");
    let blocks = page.split("```text").skip(1).map(|block| block.split("```").next().unwrap());
    let blocks: Vec<_> = blocks.map(str::trim).take(4).collect();
    for [call, shown] in [[blocks[0], blocks[1]], [blocks[2], blocks[3]]] {
        let input = call.strip_prefix("queens_board![").unwrap().strip_suffix(']').unwrap();
        assert_eq!(
            expansion("queens_board", input).replace(' ', ""),
            shown.replace([' ', '\n'], "")
        );
    }
}
