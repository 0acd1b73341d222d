//! `pack`'s layouts.

use crate::common::Folder;

#[test]
fn each_layout_has_its_file_names() {
    let folder = Folder::new();
    let layouts = [
        ("oj", "01-slope.in", "01-slope.out"),
        ("polygon", "01", "01.a"),
        ("infoarena", "grader_test1.in", "grader_test1.ok"),
        ("kattis", "data/sample/01-slope.in", "data/sample/01-slope.ans"),
    ];
    for (format, input, answer) in layouts {
        assert_eq!(folder.run(&format!("pack sgu125 {format} --format {format}")).code, Some(0));
        assert_eq!(
            folder.run(&format!("check sgu125 {format}/{input} {format}/{answer}")).code,
            Some(0)
        );
    }
    assert!(folder.list("oj").len() >= 60 && folder.list("kattis/data/secret").len() >= 56);
}

#[test]
fn gravity_s_groups_keep_their_promises() {
    let folder = Folder::new();
    assert_eq!(folder.run("pack gravity tests").code, Some(0));
    let mut sizes = [0; 4];
    for name in folder.list("tests").iter().filter(|name| name.ends_with(".in")) {
        let grid =
            gridfall_gravity::read(folder.read(&format!("tests/{name}")).as_bytes()).unwrap();
        let group = ["small", "bars", "unrestricted", "last"]
            .iter()
            .position(|group| name[3..].starts_with(group));
        match group.unwrap() {
            0 => assert!(grid.rows().max(grid.cols()) <= 400, "{name}"),
            1 => assert!(grid.cells().all(|cell| !grid.get(cell.row + 1, cell.col)), "{name}"),
            _ => {}
        }
        sizes[group.unwrap()] += 1;
    }
    assert!(sizes[..3].iter().all(|&size| size >= 5) && sizes[3] == 1, "{sizes:?}");
}

#[test]
fn a_folder_that_is_not_empty_is_refused() {
    let folder = Folder::new();
    folder.write("mine", "precious");
    let run = folder.run("pack mineral .");
    assert!(run.code == Some(2) && run.stderr.contains("not empty"), "{run:?}");
    assert_eq!(folder.list("."), ["mine"]);
}

#[test]
fn infoarena_gets_its_group_string() {
    Folder::new()
        .run("pack gravity tests --format infoarena")
        .expect(0, &[" 1-22;23-27;28-47;48\n"]);
}

#[test]
fn a_kattis_package_judges_without_gridfall() {
    let folder = Folder::new();
    folder.run("pack mineral unique --format kattis").expect(0, &[]);
    assert!(
        folder.read("unique/problem.yaml").contains("validation: default")
            && !folder.path("unique/output_validators").exists()
    );
    assert_eq!(folder.read("unique/.timelimit"), "1\n");
    assert_eq!(folder.list("unique/submissions/accepted"), ["mineral.rs"]);
    assert!(!folder.read("unique/input_validators/gridfall/run").contains(crate::common::GRIDFALL));
    if !crate::common::has("g++") {
        return;
    }
    folder.run("pack sgu125 many --format kattis").expect(0, &[]);
    assert!(
        folder
            .command("g++")
            .args(["many/output_validators/checker/checker.cpp", "-o", "checker"])
            .status()
            .unwrap()
            .success()
    );
    for (test, output) in ["01-slope", "02-no-highest-cell"].into_iter().flat_map(|test| {
        [
            "3 7 5 9",
            "\u{feff}3 7\r\n5 9\r\n",
            "3 7\n5 7",
            "3 7\n5 10",
            "3 7 5 9 9",
            "3 7 5",
            "NO SOLUTION\n",
            "NO SOLUTION 1",
            "",
        ]
        .map(|output| (test, output))
    }) {
        let files = format!("many/data/sample/{test}.in many/data/sample/{test}.ans .");
        let ours = crate::common::feed(
            &mut folder.gridfall(&format!("check sgu125 --kattis {files}")),
            output,
        );
        let shipped = crate::common::feed(
            folder.command(folder.path("checker")).args(files.split(' ')).env_clear(),
            output,
        );
        assert_eq!(shipped.code, ours.code, "{test}: {output:?}");
    }
}
