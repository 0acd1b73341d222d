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
