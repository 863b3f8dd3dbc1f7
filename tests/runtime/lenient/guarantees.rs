//! The checks that no whole board is skipped and none is invented, among made-up words too.

use fastrand::Rng;
use queens_board::{DynBoard, Reader};

use super::{SKIPPED, assert_four};
use crate::{
    drawings::pick,
    notations,
    one_line::{FORMS, Form},
    oracle,
    packs::{A, B, assert_boards, assert_refused, expand},
};

const ROUNDS: usize = 4000;

/// A made-up word, so that no list of words in the reader can know it.
fn word(rng: &mut Rng) -> String {
    let mut word = String::from(pick(rng, &["b", "T", "gr", "Sh", "é", "ж", "my_"]));
    for _ in 0..rng.usize(1..4) {
        word += pick(rng, &["a", "e", "i", "u"]);
        word += pick(rng, &["d", "k", "m", "r", "s", "t"]);
    }
    word
}

/// Up to three words or numbers, with the punctuation of a log.
fn noise(rng: &mut Rng) -> String {
    let part = |rng: &mut Rng| {
        let part = if rng.u8(..4) == 0 { rng.usize(..14).to_string() } else { word(rng) };
        pick(rng, &["~", "~", "~", "~:", "~ =", "~,", "[~]", "(~)", "** ~", "~ ->"])
            .replace('~', &part)
    };
    (0..rng.usize(..4)).map(|_| part(rng)).collect::<Vec<_>>().join(" ")
}

/// How one text writes its boards: on one line, or drawn with these marks and this gap.
#[derive(Clone, Copy)]
enum Style {
    Line(Form),
    Drawn([&'static str; 2], &'static str),
}

impl Style {
    fn random(rng: &mut Rng) -> Self {
        match rng.u8(..8) {
            0 => Self::Line(Form::List(["", "", ""])),
            1 | 2 => Self::Drawn(pick(rng, &[[".", "Q"], ["0", "1"]]), pick(rng, &["", " "])),
            _ => Self::Line(pick(rng, FORMS)),
        }
    }

    fn reader(self) -> Reader {
        match self {
            Self::Line(form) => form.reader(0),
            Self::Drawn(..) => Reader::new(),
        }
    }

    fn write(self, columns: &[usize], number: usize) -> String {
        match self {
            Self::Line(form) => form.line(columns, number, 0),
            Self::Drawn(marks, gap) => {
                let rows = notations::cells(columns.len(), &oracle::squares(columns), marks);
                rows.iter().map(|row| row.join(gap)).collect::<Vec<_>>().join("\n")
            }
        }
    }

    /// Some solutions of one size, with `extra` before or after one of them.
    fn pack(self, rng: &mut Rng, boards: &[Vec<usize>], extra: &str, joins: &[&str]) -> String {
        let gap = if matches!(self, Self::Drawn(..)) { "\n\n" } else { "\n" };
        let mut texts =
            boards.iter().zip(1..).map(|(board, n)| self.write(board, n)).collect::<Vec<_>>();
        let (text, join) =
            (&mut texts[rng.usize(..boards.len())], pick(rng, joins).replace('\n', gap));
        *text = if rng.bool() {
            format!("{extra}{join}{text}")
        } else {
            format!("{text}{join}{extra}")
        };
        texts.join(gap) + "\n"
    }
}

fn solutions(rng: &mut Rng) -> Vec<Vec<usize>> {
    let size = rng.usize(4..=8);
    (0..rng.usize(1..=3)).map(|_| oracle::random_solution(rng, size)).collect()
}

#[test]
fn a_wrong_board_is_never_skipped() {
    let mut rng = Rng::with_seed(21);
    for _ in 0..ROUNDS {
        let (style, boards) = (Style::random(&mut rng), solutions(&mut rng));
        let size = boards[0].len();
        let wrong = (0..size).map(|_| rng.usize(..size)).collect::<Vec<_>>();
        if !oracle::is_solution(size, &oracle::squares(&wrong)) {
            let extra = [noise(&mut rng), style.write(&wrong, 9), noise(&mut rng)].join(" ");
            let text = style.pack(&mut rng, &boards, extra.trim(), &["\n", " "]);
            assert!(style.reader().read_boards(&text).is_err(), "\n{text}");
        }
    }
}

#[test]
fn nor_is_a_list_with_one_placeholder_in_it() {
    let mut rng = Rng::with_seed(22);
    for _ in 0..ROUNDS {
        let (boards, gap) = (solutions(&mut rng), pick(&mut rng, &[",", ", ", " ", "\t", ";"]));
        let [open, close] = pick(&mut rng, &[["", ""], ["[", "]"], ["(", ")"]]);
        let placeholder = pick(&mut rng, &["~", "~", "<~>", "#~!", "~.~", "''", "--", ""]);
        let placeholder = placeholder.replace('~', &word(&mut rng));
        let size = boards[0].len();
        // With only an end missing, the rest could be a smaller solution.
        let (kept, lost) = (pick(&mut rng, &[0, size - 1]), rng.usize(1..size - 1));
        let entry = |(row, column): (usize, &usize)| {
            let is_lost = row == lost || row != kept && rng.bool();
            if is_lost { placeholder.clone() } else { column.to_string() }
        };
        let entries = boards[0].iter().enumerate().map(entry).collect::<Vec<_>>();
        if gap != " " || !placeholder.is_empty() {
            let style = Style::Line(Form::List([open, gap, close]));
            let text =
                style.pack(&mut rng, &boards, &[open, &entries.join(gap), close].concat(), &["\n"]);
            assert!(style.reader().read_boards(&text).is_err(), "\n{text}");
        }
    }
}

#[test]
fn a_note_never_adds_a_board_or_a_queen() {
    let (mut rng, mut read) = (Rng::with_seed(23), 0);
    for _ in 0..ROUNDS {
        let (style, boards) = (Style::random(&mut rng), solutions(&mut rng));
        let small =
            pick(&mut rng, &["(0)", "[0]", "[1]", "0", "(0, 0)", "[(0, 0)]", "(~, ~)", "a1"]);
        let small = small.replace('~', &boards[0].len().to_string());
        let key = word(&mut rng) + pick(&mut rng, &[" ", ": ", " = ", ""]);
        let note = format!("{} {key}{small}", noise(&mut rng));
        let text = style.pack(&mut rng, &boards, note.trim(), &["\n"]);
        if let Ok(found) = style.reader().read_boards(&text) {
            assert_eq!(found.iter().map(DynBoard::columns).collect::<Vec<_>>(), boards, "\n{text}");
            read += 1;
        }
    }
    assert!(read > ROUNDS / 3, "only {read} texts were read");
}

#[test]
fn a_board_in_a_key_or_a_title_is_not_skipped() {
    let cases = [
        ("first: 0 0 0 0 last: 2 0 3 1", 1, SKIPPED),
        ("2031\nNodes: 1302", 2, SKIPPED),
        ("2 0 3 1\n2 0 3 1\n* tried 1 * * *", 3, SKIPPED),
        ("2,0,3,1\n1,,gone,gone\n2,0,3,1", 2, SKIPPED),
        ("#3 3 3 3 then 2 0 3 1\n#best 2 0 3 1", 1, "board"),
    ];
    assert_refused(Reader::new().columns(), &cases);
    let elsewhere = [
        "2 0 3 1 // not 3 3 3 3",
        r#"{"tried": "3, 3, 3, 3", "queens": [2, 0, 3, 1]}"#,
        "2001-02-03 01:02:03\n2 0 3 1",
    ];
    assert_boards(Reader::new().columns(), &elsewhere, &[A]);
}

#[test]
fn shortened_output_is_refused() {
    let (reader, cause) = (Reader::new().columns(), "looks shortened");
    assert_refused(
        reader,
        &[
            ("[\n  [ 2, 0, 3, 1 ],\n  ... 1 more item\n]", 3, cause),
            ("2 0 3 1\n… and 7 more", 2, cause),
            ("0  [2, 0, 3, 1]\n       ...\n9  [0, 3, 1, 4, 2]", 2, cause),
            ("[[2, 0, 3, 1], ...]", 1, cause),
            ("[\n│   [2, 0, 3, 1],\n│   ... +9\n]", 3, cause),
            ("2 0 3 1\n... 7 hidden", 2, cause),
            ("2 0 3 1\n… +7", 2, cause),
            ("2 0 3 1\n...(7 hidden)", 2, cause),
            ("..Q.\nQ...\n...Q\n.Q..\n...\nLast\n$B", 5, cause),
            ("2 0 3 1\n… [cut]", 2, cause),
            ("2 0 3 1\n7 more rows...", 2, cause),
            ("-- Answer 1 --\n2 0 3 1\n...\n-- Answer 9 --\n0 3 1 4 2", 3, cause),
            ("2 0 3 1\n⋮\n0 3 1 4 2", 2, cause),
        ],
    );
    assert_boards(reader, &["---\n- [2, 0, 3, 1]\n...\n---\n- [0, 3, 1, 4, 2]\n...\n"], &[A, B]);
}

#[test]
fn shortened_output_is_first_told_to_print_everything() {
    let (reader, dots) = (Reader::new().columns(), "2 0 3 1\n...\n0 3 1 4 2");
    for text in [dots, &expand("$A\n\n...\n\n$B").replace(' ', "")] {
        let message = reader.read_boards(text).unwrap_err().to_string();
        let advice: Vec<_> = message.split("; ").skip(1).collect();
        assert!(advice[0].starts_with("print all of it"), "{message}");
        assert!(advice[1].starts_with("if it only separates boards"), "{message}");
        assert_boards(reader, &[&text.replace("\n...\n", "\n")], &[A, B]);
    }
}

#[test]
fn a_drawing_in_a_string_is_not_skipped_for_the_words_after_it() {
    for (gap, end) in [("", "\\n"), (" ", "\\r\\n")] {
        let string = |rows: [&str; 4]| rows.map(|row| row.replace(' ', gap)).join(end);
        let right = string([". . Q .", "Q . . .", ". . . Q", ". Q . ."]);
        let text = format!("grid='{right}'\ngrid='{}' ok=no", string([". Q . ."; 4]));
        assert_refused(Reader::new(), &[(&text, 2, "looks like")]);
    }
}

#[test]
fn a_title_takes_no_number_from_its_list() {
    let (reader, doubt) = (Reader::new().columns(), "ends the title or starts the list");
    for text in [
        "Working...4 2 0 3 1",
        "Working...1 2 0 3 1",
        "Working…4,2,0,3,1",
        "Working...4\n2\n0\n3\n1",
        "answer>4 2 0 3 1",
        "answer-4 2 0 3 1",
    ] {
        assert_refused(reader, &[(text, 1, doubt)]);
    }
    let titled = ["board_1 2 0 3 1", "Answer#0 2 0 3 1", "seed-77 2 0 3 1", "Working... 2 0 3 1"];
    assert_boards(reader, &titled, &[A]);
}

#[test]
fn a_size_on_the_line_of_the_squares_is_no_queen() {
    let (reader, squares) = (Reader::new().squares(), "(0,2) (1,0) (2,3) (3,1)");
    for text in [
        "extent=(4, 4) at=~",
        "(4, 4) gives ~",
        "~ on (4, 4)",
        "at: ~; extent: (4, 4)",
        "extent: (4, 4); ~",
    ] {
        assert_refused(reader, &[(&text.replace('~', squares), 1, "one more queen or a note")]);
    }
    // A `//` before it could take the squares away too.
    assert_refused(
        reader,
        &[(&format!("(4, 4) gives {squares}"), 1, "move it into a `//` comment")],
    );
    assert_boards(reader, &[&format!("gives {squares} // (4, 4)")], &[A]);
    let five = format!("(4,4) {squares}");
    let texts = [format!("at: {five}"), five.replace(' ', " -> "), format!("at: {squares} (4,4)")];
    assert_boards(reader, &texts.each_ref().map(String::as_str), &[&[2, 0, 3, 1, 4]]);
}

#[test]
fn a_list_of_size_one_is_a_board_only_where_it_is_meant() {
    let (reader, doubt) = (Reader::new().columns(), "a board of size 1 or a note");
    let meant = [
        "N=1: [0] (3 ms)\nN=4: [2, 0, 3, 1] (5 ms)",
        "1 queens: [0]\n2 0 3 1",
        "size 1: [0]\nsize 4: [2, 0, 3, 1]",
        "[0]\n[2, 0, 3, 1]",
    ];
    assert_boards(reader, &meant, &[&[0], A]);
    assert_boards(reader.size(1), &["[0]\n[0]"], &[&[0], &[0]]);
    assert_refused(
        reader,
        &[
            ("[0]\n2 0 3 1", 1, doubt),
            ("[0]\n[0]", 1, doubt),
            ("0;;;", 1, doubt),
            ("[2, 0, 3, 1, '']", 1, "found an empty cell"),
            ("[Ok(0), Ok(0), Ok(0), Ok(0)]", 1, "found `Ok`"),
            ("N=1 => [3]\nN=4 => [2, 0, 3, 1]", 1, "off the 1×1 board"),
        ],
    );
    assert_refused(reader.base(1), &[("3 1 4 2\nqueens: [1]", 2, doubt)]);
    let corner = [("(0,2) (1,0) (2,3) (3,1)\nExtent: (4, 4)", 2, "one more queen or a note")];
    assert_refused(Reader::new().squares(), &corner);
}

#[test]
fn ordinary_logs_still_read() {
    assert_four(".Q..\n...Q\nQ...\n..Q.\n\n...Search ended after 2 tries");
    assert_four("Looking... got 1 more\n.Q..\n...Q\nQ...\n..Q.");
    assert_four("7\u{fe0f}\n.Q..\n...Q\nQ...\n..Q.");
    let under = ["$A\n\nThat was 4x4\n$B\n\nThat was 5x5", "$A\nN = 4\n$B\nN = 5"];
    assert_boards(Reader::new(), &under, &[A, B]);
    assert_refused(Reader::new(), &[("$A\nN = 4\n$B\nN = 6", 11, "its size is given as 6")]);
}
