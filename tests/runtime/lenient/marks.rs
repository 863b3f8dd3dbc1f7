//! What the mark in a cell means.

use queens_board::Reader;

use super::{assert_invalid, assert_puzzles_refused, assert_unreadable};
use crate::packs::{assert_puzzles, assert_refused};

#[test]
fn unknown_marks() {
    assert_unreadable("\u{FEFF}♛ 2\n. .", (1, 3), "`2` is neither a queen nor an empty cell");
    assert_unreadable(".Q..\r\n...Q\rQ...\n\n..QZ", (5, 4), "`Z` is neither");
    assert_unreadable("0,NaN,0,1\n0,0,0,1\n1,0,0,0\n0,0,1,0", (1, 3), "`NaN` is neither");
    assert_unreadable("0,1,0\n0,0,0\n0,'0.1',0", (3, 4), "`0.1` is neither");
    assert_unreadable("0,1,0\n0,0,0\n0,1e1,0", (3, 3), "`1e1` is neither");
    assert_unreadable("0,1,0\n0,0,0\n0,2.0,0", (3, 3), "`2.0` is neither");
    assert_unreadable("0,1,0,0\n0,0,no way,1", (2, 5), "`no way` is neither");
    assert_unreadable(" [Q][ ][ ]\n [ ][ ][Z]\n [ ][ ][ ]", (2, 9), "`Z` is neither");
    assert_unreadable("x = Q . Z\n. . .\n. . .", (1, 9), "`Z` is neither");
    assert_unreadable("🟥⬛\n⬛🟥", (1, 1), "`🟥⬛` is neither");
    assert_unreadable("1Q2/3K/Q3/2Q1", (1, 6), "`K` is neither");
    assert_unreadable(".Q..\n...Q\nE E E E\n..Q.", (3, 1), "`E` is neither");
    assert_unreadable(".Q..\n...Q\nQ...\n..Q.\n? ?", (5, 1), "`?` is neither");
    assert_unreadable(",Q,,,\n,,,Q,\nQ,,,,\n,,Q,,\n,oops,,,Q", (5, 2), "`oops` is neither");
    assert_unreadable("Q.\n.ZQ.", (2, 2), "`Z` is neither");
    assert_unreadable(b"Q . .\n. . \xFF\n. . .", (2, 5), "save the file as UTF-8");
    assert_unreadable(b"\xFF\xFEQ\0.", (1, 1), "save the file as UTF-8");
    assert_unreadable("b4 d3 a2 cc1", (1, 10), "expected a chess name such as `b4`, found `cc1`");
    assert_unreadable("b4 d3 a2 c1\nand d1", (2, 1), "found `and`");
    assert_unreadable("#DIV/0!,1,0\n0,0,0\n0,0,0", (1, 1), "`#DIV/0!` is neither");
    assert_unreadable("None Q None\nNone None None", (1, 1), "with `None` for a value");

    assert_unreadable("# Z Q\n. . .\n. . .", (1, 3), "`Z` is neither");
    assert_unreadable(format!("{0}ZZ\n{0}", ".".repeat(63)), (1, 64), "`Z` is neither");
    assert_unreadable("Z Q", (1, 1), "`Z` is neither");
    assert_unreadable("bb4\nd3\na2\nc1", (1, 1), "found `bb4`");
    assert_unreadable("b4 d3 a2 c01", (1, 10), "found `c01`");
}

#[test]
fn marks_that_could_mean_either() {
    assert_unreadable("OX\nXO", (1, 1), "cannot tell whether `X` or `O` is the queen");
    assert_unreadable(".*\n#.", (1, 2), "whether `*` or `#` is the queen; if a mark is the queen");
    assert_unreadable("x", (1, 1), "cannot tell whether `X` is the queen");
}

#[test]
fn shading_and_numbers_cover_the_whole_board() {
    assert_unreadable("|  |##|Q |##|\n|Q |  |##|  |\n|  |  |  |Q |\n|##|Q |##|  |", (1, 5), "`##`");
    assert_unreadable("|  |##|Q |##|\n|Q |  |##|  |\n|  |%%|  |Q |\n|##|Q |##|  |", (3, 5), "`%%`");
    assert_unreadable(". . .Q .\nQ . . .\n. . . Q\n. Q . .", (1, 5), "`.Q`");
    assert_unreadable(". . Q1 .\nQ . . .\n. . . Q\n. Q . .", (1, 5), "`Q1`");
    assert_unreadable(". . Q1 .\nQ2 . . .\n. . . Q2\n. Q4 . .", (3, 7), "`Q2`");
    assert_unreadable(". . Q1 .\nQ2 . . .\n. . . Q3\n. Q5 . .", (4, 3), "`Q5`");
    assert_unreadable("Q + .\n+ . +\n. + .", (1, 3), "`+`");
}

#[test]
fn a_row_with_a_note_or_an_unknown_mark_is_not_skipped() {
    assert_refused(
        Reader::new(),
        &[
            (",,Q,\nQ,,,\n,,,Q\n,Q,,\nQ,,, (first idea)", 5, "`first"),
            (
                "[ ][ ][Q][ ] (first idea)\n[ ][ ][Q][ ]\n[Q][ ][ ][ ]\n[ ][ ][ ][Q]\n[ ][Q][ ][ ]",
                1,
                "`first",
            ),
        ],
    );
}

#[test]
fn an_unknown_mark_is_named_before_any_guess() {
    assert_puzzles_refused(
        Reader::new(),
        &[
            ("A B A B\nC C D D\nA B A B\nD D C C", 1, "`A` is neither"),
            ("[[R,R,G,G,B],\n[R,Y,Y,G,B],\n[R,Y,Y,B,B]]", 1, "`R` is neither"),
            ("[[1,1,2,2],\n[1,3,3,2],\n[4,3,3,2],\n[4,4,4,4]]", 1, "`2` is neither"),
            ("5 5 6 6\n5 7 7 6\n8 7 7 6\n8 8 8 8", 1, "`5` is neither"),
            ("Level 1\n0000\n0030\n0000\n0000", 3, "`3` is neither"),
            ("0700\n0000\n0000\n0000", 1, "`7` is neither"),
            ("0010\n\n1000\n\n0005\n\n0100", 5, "`5` is neither"),
            ("['RRGG', 'RBBG', 'YBBG', 'YYYY']", 1, "`R` is neither"),
            ("[[-1,-1,1,-1],\n[1,-1,-1,-1],\n[-1,-1,-1,1],\n[-1,1,-1,-1]]", 1, "`-1` is neither"),
            ("2000\n0020\n0200\n0002", 1, "`2` is neither"),
        ],
    );
    assert_refused(
        Reader::new().columns(),
        &[("0 0 1 0\n1 0 0 0\n0 0 0 2\n0 1 0 0", 3, "`2` is neither")],
    );
    assert_unreadable("0010\n1000\n0002\n0100", (3, 4), "`2` is neither");
    assert_unreadable("..Q.\nQ.Z.\n...Q\n.Q..\n\nQ4/3Q1/1Q3/4Q/2Q2", (2, 3), "`Z` is neither");
    assert_unreadable("2Q1/Q3/3Q/1Q2/", (1, 14), "no rank follows this `/`");
    assert_unreadable("2Q1/Q3//3Q/1Q2", (1, 7), "no rank follows this `/`");
    // Here the first line is a title or a header, and no row.
    assert_invalid("Four\n..Q.\nQ...\n...Q");
    assert_unreadable("-,a,b,c,d\n1,.,.,Q,.\n3,Q,.,.,.\n2,.,.,.,Q\n4,.,Q,.,.", (3, 1), "labels");
}

#[test]
fn a_level_that_autocorrect_has_changed_is_not_skipped() {
    let first = ".Q..\n....\n....\n....";
    for level in ["….\n….\n….\n….", "%…\n….\n….\n…%", &"……\n".repeat(6), &"'…..',\n".repeat(5)]
    {
        assert_puzzles_refused(Reader::new(), &[(&format!("{first}\n\n{level}"), 6, "three dots")]);
    }
    assert_puzzles(
        Reader::new(),
        &format!("Solving…\n1…\n{first}\n\n……\n\n{first}"),
        &[(4, 1, 0); 2],
    );
}
