//! No command loses a file of the user's.

use crate::common::{Folder, has};
use crate::faults::shell;
use crate::stress::stress;
use crate::{EXAMPLES, repository};

#[test]
fn a_private_folder_is_empty_and_has_no_way_back() {
    let folder = Folder::new();
    let mine = ["data/a", "notes", "gravity.in", "gravity.out"];
    mine.iter().for_each(|name| folder.write(name, "mine"));
    let vandal = "sh -c 'test \"$(ls -A)\" = gravity.in || exit; rm -f data/a; : >notes; mkdir litter; $G gravity'";
    stress(&folder, &format!("gravity --file-io --cases 5 -- {vandal}")).expect(0, &[]);
    stress(&folder, "gravity --file-io -- rm data/a").expect(1, &[]);
    assert_eq!(mine.map(|name| folder.read(name)), ["mine"; 4]);
}

#[test]
fn relative_commands_work_in_a_private_folder() {
    let folder = Folder::new();
    shell(
        &folder,
        "mkdir sub; ln -s $G solve; echo '$G gravity' >script; : >gravity; : >gravity.in",
    );
    let mut commands = vec![
        "./solve gravity",
        "sh script",
        "sub/../solve gravity gravity.in -o gravity.out",
        "env X=1 ./solve gravity",
    ];
    if has("python3") {
        folder.write("helper.py", "import os\ndef solve(): os.system('$G gravity')");
        folder.write("solution.py", "import helper\nhelper.solve()");
        commands.extend(["python3 solution.py", "python3 -m solution"]);
    }
    let before = folder.list(".").len();
    for command in commands {
        stress(&folder, &format!("gravity --file-io --cases 3 -- {command}")).expect(0, &[]);
    }
    assert_eq!(folder.list(".").len(), before + ["tmp"].len());
}

#[test]
fn save_replaces_only_what_it_wrote() {
    let (folder, wrong) = (Folder::new(), "-- sh -c ': >ran; tail -n +2'");
    folder.write("input.txt", "mine");
    stress(&folder, &format!("gravity --save . {wrong}")).expect(2, &["would replace ./input.txt"]);
    assert!(folder.read("input.txt") == "mine" && !folder.path("ran").exists());

    for _ in 0..2 {
        stress(&folder, &format!("gravity --save found {wrong}")).expect(1, &[]);
    }
    stress(&folder, "gravity --save found --cases 2 -- $G gravity")
        .expect(0, &["An old failure still lies in found"]);
    folder.write("found/input.txt", EXAMPLES[0].1);
    stress(&folder, &format!("gravity --save found {wrong}"))
        .expect(2, &["would replace found/input.txt"]);
}

#[test]
fn a_folder_that_0_1_saved_can_be_run_but_not_saved_over() {
    let folder = Folder::new();
    let old = repository().join("crates/cli/tests/saved-by-0.1");
    shell(&folder, &format!("cp -r '{}' found", old.display()));
    stress(&folder, "gravity --tests found -- tail -n +2").expect(1, &["Found by found/input.txt"]);
    stress(&folder, "gravity --save found -- tail -n +2").expect(2, &["would replace"]);
}

#[test]
fn a_page_with_no_checksum_of_its_own_is_saved_over_and_an_edited_one_is_not() {
    let (folder, arguments) = (Folder::new(), "gravity --tests found --save found -- tail -n +2");
    stress(&folder, "gravity --save found -- tail -n +2").expect(1, &[]);
    let page = folder.read("found/explain.html");
    folder.write("found/explain.html", page.replace("</body>", "A note.</body>"));
    stress(&folder, arguments).expect(2, &["would replace found/explain.html"]);
    folder.write(
        "found/explain.html",
        page.rsplit_once(" explain.html=").unwrap().0.to_owned() + " -->\n",
    );
    stress(&folder, arguments).expect(1, &["Found by found/input.txt"]);
}

#[test]
fn no_output_replaces_an_input() {
    let folder = Folder::new();
    folder.write("in", EXAMPLES[0].1);
    shell(&folder, "ln -s in soft; ln in hard; ln -s in gravity.in; ln in gravity.out");
    for arguments in [
        "gravity in -o in",
        "gravity soft -o hard",
        "gravity -o soft <in",
        "gravity </dev/null",
        "gravity in -o /dev/stdin <in",
        "explain gravity --html in <in",
        "explain gravity --actual hard --html soft </dev/null",
        "validate gravity in --testOverviewLogFileName hard",
    ] {
        shell(&folder, &format!("$G {arguments}")).expect(2, &["would destroy an input"]);
        assert_eq!(folder.read("in"), EXAMPLES[0].1);
    }
}

#[test]
fn a_pack_is_written_whole_or_not_at_all() {
    let folder = Folder::new();
    for target in ["new", "empty"] {
        shell(&folder, &format!("mkdir -p empty; ulimit -f 100; $G pack gravity {target}"))
            .expect(2, &[target]);
        assert_eq!((folder.list("."), folder.list("empty").len()), (vec!["empty".into()], 0));
    }
    for signal in ["TERM", "KILL"] {
        let script = format!(
            "$G pack gravity empty & until test -n \"$(ls -A empty)\"; do :; done; kill -{signal} $!; wait $!; ls empty"
        );
        assert_eq!(shell(&folder, &script).stdout, "");
    }
    folder.run("pack gravity empty").expect(0, &[]);
    assert_eq!(folder.list("empty").len(), 96);
}

#[test]
fn a_report_replaces_only_an_earlier_report() {
    let (folder, (_, input, answer)) = (Folder::new(), EXAMPLES[0]);
    let tests = [("t/1.in", input), ("t/1.out", answer), ("t/2.in", input), ("t/2.out", answer)];
    tests.iter().for_each(|(name, text)| folder.write(name, text));
    shell(&folder, "$G check gravity t/*").expect(3, &["would replace t/2.out"]);
    shell(&folder, "$G validate gravity --testOverviewLogFileName t/*.in")
        .expect(2, &["would replace t/1.in"]);
    let testlib = "--testMarkupFileName t/1.out --testCase 1 --testCaseFileName t/2.out";
    folder.run(&format!("validate gravity t/1.in {testlib}")).expect(0, &["is legal"]);
    tests.iter().for_each(|(name, text)| assert_eq!(folder.read(name), *text));

    folder.write("report", "");
    folder.write("wrong", "..\n..\n..\n");
    for (files, code, opening) in [
        ("wrong t/1.out report", 1, "wrong answer"),
        ("t/1.in t/1.out report", 2, "wrong output format"),
        ("t/1.out wrong report", 3, "error"),
        ("t/1.out t/1.out report -appes", 0, "<?xml"),
        ("t/1.out t/1.out report", 0, "ok"),
        ("t/1.out t/1.out /dev/null", 0, "ok"),
        ("wrong t/1.out report", 1, "wrong answer"),
    ] {
        folder.run(&format!("check gravity t/1.in {files}")).expect(code, &[]);
        assert!(folder.read("report").starts_with(opening), "{files}");
    }
    for _ in 0..2 {
        folder.run("validate gravity t/1.in --testOverviewLogFileName log").expect(0, &[]);
    }
}

#[test]
fn escape_codes_in_a_name_never_reach_the_terminal() {
    let (folder, name) = (Folder::new(), "a\x1b]0;title\x07\u{9b}");
    folder.write(&format!("{name}.in"), EXAMPLES[0].1);
    folder.write(&format!("{name}.rs"), "fn main( {");
    for arguments in [
        "gravity NAME",
        "gravity - NAME",
        "validate gravity NAME.in",
        "check gravity NAME.in NAME",
        "explain gravity NAME.in --html NAME.html",
        "pack sgu125 NAME-pack",
        "stress gravity NAME.rs",
        "stress gravity --tests NAME.in --save NAME-found -- tail -n +2",
        "stress gravity --cases 1 --save NAME-found -- $G gravity",
        "grade gravity --tests NAME.in NAME.rs NAME.rs",
    ] {
        let arguments = arguments.replace("NAME", &shell_words::quote(name));
        let run = shell(&folder, &format!("CLICOLOR_FORCE=1 $G {arguments}"));
        assert_ne!(run.stdout.len() + run.stderr.len(), 0);
        run.lacks("\x1b]").lacks("\x07").lacks("\u{9b}");
    }
}
