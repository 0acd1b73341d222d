//! `explain` in the terminal. The page is tested in a browser: see `xtask/page`.

use crate::common::{Folder, feed};
use crate::{EXAMPLES, pipe};

#[test]
fn the_story_is_plain_text_that_ends_on_the_answer() {
    let told = [
        "A falls 2 rows and stops on the floor.",
        "Throw 1, from the left at height 3, breaks row 1, column 1.\n  A loose cluster of 1 cell falls 2 rows to the floor.",
        " 0 → 1\n ↓   ↓\n 1 → 2\n",
    ];
    for ((problem, input, answer), told) in EXAMPLES.into_iter().zip(told) {
        let story = pipe(&format!("explain {problem}"), input).stdout;
        assert!(story.contains(told) && story.ends_with(&format!("Answer:\n{answer}")), "{story}");
        assert!(!story.contains('\x1b'));
    }
}

#[test]
fn supports_are_followed_down_to_the_floor() {
    let story = pipe("explain gravity", "6 1\n#\n.\n#\n.\n#\n.\n").stdout;
    assert!(story.contains("A falls 3 rows and stops on B, on C, on the floor."), "{story}");
}

#[test]
fn no_solution_comes_with_a_small_conflict() {
    let story = pipe("explain sgu125", "3\n0 0 0\n1 4 3\n0 0 0\n").stdout;
    assert!(story.contains(" 1 ← 4 →[3]\n") && story.ends_with("\nNO SOLUTION\n"), "{story}");
}

#[test]
fn the_first_difference_is_explained() {
    let cases = [
        (0, "..\n##\n#.\n", "should fall 2 rows; yours has it 1 row higher."),
        (0, "..\n#.\n#.\n", "yours lacks its cell at row 3, column 2."),
        (
            0,
            ".#\n#.\n##\n",
            "should fall 2 rows, and leave row 1, column 2; yours has a cell there. Every wrong",
        ),
        (0, "..\n##\n##\n", "should fall 2 rows, past row 2, column 2; yours has a cell there."),
        (0, "..\n#.\n#?\n", "3 | #?\n  |  ^\n"),
        (2, "0 1\n1 1\n", "One right answer   Yours"),
        (0, "\x1b[2J<b>\n", "wrong output format: line 1, column 1"),
        (1, "x.\nx.\nx.\n", "gridfall stress mineral --judge boj2933 --tests INPUT_FILE "),
        (1, "x.\nx.\nx.\n", "A final cave cannot show which of the 2 throws went wrong first."),
        (2, "0 1\n1 1\n", "this 1 has 0 greater neighbours, expected 1"),
    ];
    let folder = Folder::new();
    for (example, output, reason) in cases {
        let (problem, input, _) = EXAMPLES[example];
        folder.write("mine", output);
        let run = feed(&mut folder.gridfall(&format!("explain {problem} --actual mine")), input);
        assert!(
            run.code == Some(0) && run.stdout.contains(reason) && !run.stdout.contains('\x1b'),
            "{}",
            run.stdout
        );
    }
}

#[test]
fn a_grid_that_never_moved_is_as_much_higher_as_the_piece_fell() {
    let folder = Folder::new();
    for seed in 0..20 {
        let input =
            folder.run(&format!("gen gravity --shape noise-30 --size 9x20 --seed {seed}")).stdout;
        folder.write("mine", input.split_once('\n').unwrap().1);
        let story = feed(&mut folder.gridfall("explain gravity --actual mine"), input).stdout;
        let (fell, found) = story.split_once(" should fall ").unwrap().1.split_once("; ").unwrap();
        assert!(found.starts_with(&format!("yours has it {fell} higher.")), "{story}");
    }
}

#[test]
fn a_lost_cell_of_a_very_tall_piece_is_named() {
    let folder = Folder::new();
    folder.write("mine", "#\n".repeat(999_999) + ".\n");
    let run = feed(
        &mut folder.gridfall("explain gravity --actual mine"),
        format!("1000000 1\n{}", "#\n".repeat(1_000_000)),
    );
    assert!(run.stdout.contains("lacks its cell at row 1000000, column 1"), "{}", run.stdout);
}

#[test]
fn the_page_never_replaces_what_it_was_made_from() {
    let folder = Folder::new();
    folder.write("in", EXAMPLES[0].1);
    assert_eq!(folder.run("explain gravity in --html ./in").code, Some(2));
    assert_eq!(folder.read("in"), EXAMPLES[0].1);
}

#[test]
fn a_large_grid_gets_a_summary_and_a_page_under_8_mb() {
    let folder = Folder::new();
    folder.write("in", folder.run("gen gravity --shape noise-35 --size 1750x1750 --seed 1").stdout);
    let story = folder.run("explain gravity in").stdout;
    assert!(story.contains("--html") && story.lines().count() < 10, "{story}");
    assert_eq!(folder.run("explain gravity in --html page.html").code, Some(0));
    assert!(folder.read("page.html").len() < 8_000_000);
}

#[test]
fn a_cave_outside_the_promises_is_flagged_and_no_miss_loosens_anything() {
    let six = "3 11\nx.x.x.x.x.x\n...........\n...........\n1\n1\n";
    let told = [
        "row 1, column 1 floats at the start",
        "misses.\n  A cluster of 1 cell that floated",
        "2 more clusters fall.",
    ];
    pipe("explain mineral", six).expect(0, &told).lacks("loose cluster of");
    pipe("explain mineral", "3 2\nx.\nxx\nx.\n1\n2\n")
        .expect(0, &["throw 1 makes two clusters fall at once"]);
}

#[test]
fn no_solution_has_a_short_reason_that_names_its_cells() {
    let slope = std::fs::read_to_string(
        crate::repository().join("fixtures/sgu125/slope-needs-eleven-digits.in"),
    )
    .unwrap();
    let lone = |extra: usize| {
        let count = |cell| if cell == 128 * 256 + 128 || cell == extra { "1 " } else { "0 " };
        format!("256\n{}", String::from_iter((0..256 * 256).map(count)))
    };
    for (board, reason) in [
        (
            "2\n2 2\n0 0\n",
            "row 1, column 2 needs 2 greater neighbours. Its neighbour to the left is not greater (step 1). Too few are left.",
        ),
        ("2\n1 1\n1 1\n", "Some cell is the highest, and its count is 0. But no count is 0."),
        (&slope, "row 6, column 6. That needs more than ten digits."),
        (&lone(0), "row 1, column 1"),
        (&lone(usize::MAX), "row 129, column 129"),
        ("2\n12 0\n0 0\n", "[12]"),
    ] {
        let story = pipe("explain sgu125", board).expect(0, &[reason]).stdout;
        assert!(story.lines().count() < 50, "{story}");
    }
}

#[test]
fn an_output_gets_no_advice_for_inputs_and_an_empty_row_is_named_where_it_is() {
    let (folder, input) = (Folder::new(), format!("20 1\n{}", ".\n".repeat(20)));
    folder.write("in", &input);
    folder.write("x", "x\n");
    folder.write("gap", format!("{}\n{}", ".\n".repeat(9), ".\n".repeat(10)));
    folder.run("explain gravity in --actual x").expect(0, &["found 'x'"]).lacks("gridfall mineral");
    folder.run("explain gravity in --actual gap").expect(0, &["line 10: found an empty line"]);
}

#[test]
fn the_list_of_pieces_is_capped() {
    let board = pipe("gen gravity --shape checkerboard --size 60x110 --seed 1", "").stdout;
    let story = pipe("explain gravity", board).expect(0, &["Left out: 3270 more pieces."]).stdout;
    assert!(story.lines().count() < 500);
}
