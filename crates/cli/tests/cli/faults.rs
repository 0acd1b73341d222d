//! Files, pipes, signals and limits.

use std::fs;
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};

use crate::EXAMPLES;
use crate::common::{Folder, GRIDFALL, Run, feed};

const INPUT: &str = EXAMPLES[0].1;
const ANSWER: &str = EXAMPLES[0].2;

/// Runs a shell script in which `$G` is gridfall.
pub fn shell(folder: &Folder, script: &str) -> Run {
    feed(folder.command("sh").args(["-c", script]).env("G", GRIDFALL), "")
}

/// Under `nohup`, every child would ignore a hang-up. A handler, unlike that, is not inherited.
pub fn let_children_hear_hang_ups() {
    signal_hook::flag::register(signal_hook::consts::SIGHUP, std::sync::Arc::default()).unwrap();
}

fn with_input() -> Folder {
    let folder = Folder::new();
    folder.write("in", INPUT);
    folder
}

#[test]
fn gravity_in_is_read_only_when_nothing_else_is_offered() {
    let folder = Folder::new();
    folder.write("gravity.in", INPUT);
    for script in [": | $G gravity", "$G gravity - </dev/null"] {
        assert_eq!((shell(&folder, script).code, folder.list(".").len()), (Some(2), 1), "{script}");
    }
    let run = shell(&folder, "$G gravity </dev/null && $G gravity -o other </dev/null");
    assert_eq!(
        (&*run.stdout, run.stderr.lines().next()),
        ("", Some("Read gravity.in and wrote gravity.out."))
    );
    assert_eq!([folder.read("gravity.out"), folder.read("other")], [ANSWER; 2]);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = Folder::new();
    folder.write("in", folder.run("gen gravity --size 2000x2000 --shape full --seed 1").stdout);
    for arguments in [
        "gravity in",
        "gen gravity --size 2000x2000 --seed 1",
        "explain gravity in",
        "completions zsh",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = folder.gridfall(arguments).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{arguments}");
    }
}

#[test]
fn a_path_that_fails_exits_2_and_is_named() {
    let folder = with_input();
    fs::create_dir(folder.path("folder")).unwrap();
    let cases = [
        ("gravity in -o /dev/full", "/dev/full"),
        ("gravity in >/dev/full", "stdout"),
        ("explain gravity in >/dev/full", "stdout"),
        ("explain gravity in --html /dev/full", "/dev/full"),
        ("gravity in -o missing/out", "missing/out"),
        ("gravity in -o folder", "folder"),
        ("pack sgu125 in/tests", "in/tests"),
        ("stress sgu125 --save in/found -- true", "in/found"),
        ("mineral folder", "folder"),
        ("validate mineral folder", "folder"),
        ("explain gravity in --actual folder", "folder"),
        ("sgu125 missing", "missing"),
    ];
    for (arguments, path) in cases {
        let run = shell(&folder, &format!("$G {arguments}"));
        assert!(run.code == Some(2) && run.stderr.contains(path), "{arguments}: {run:?}");
    }
}

#[test]
fn a_failure_leaves_the_old_file_whole() {
    let folder = Folder::new();
    folder.write("in", folder.run("gen gravity --size 300x300 --seed 1").stdout);
    folder.write("out", "precious");
    // The second runs out of room half way through writing.
    for script in ["echo broken | $G gravity -o out", "ulimit -f 20; $G gravity in -o out"] {
        assert_eq!(shell(&folder, script).code, Some(2), "{script}");
        assert_eq!((folder.read("out"), folder.list(".").len()), ("precious".into(), 2));
    }
}

#[test]
fn a_signal_while_writing_leaves_the_old_file_and_no_draft() {
    let_children_hear_hang_ups();
    let folder = Folder::new();
    shell(&folder, "$G gen gravity --shape empty --size 8000x8000 --seed 1 >in");
    // The process is stopped first. A try counts only if its draft is not yet whole at that time.
    let script = "printf precious >out; $G gravity in -o out & \
        until set -- .gridfall-*; test -e $1 || test $(wc -c <out) != 8; do :; done; \
        kill -STOP $!; until grep -qs ') [TZ]' /proc/$!/stat || ! test -e /proc/$!; do :; done; \
        test $(wc -c <$1) -lt 64000000 && echo in time; kill -SIGNAL $!; kill -CONT $!; wait $!";
    for (signal, code) in [("INT", 130), ("HUP", 129)] {
        let mut tries = (0..50).map(|_| shell(&folder, &script.replace("SIGNAL", signal)));
        let in_time = tries.find(|run| run.stdout == "in time\n");
        assert_eq!(in_time.expect("the signal never came in time").code, Some(code));
        assert_eq!(folder.list("."), ["in", "out"]);
        assert!(folder.read("out") == "precious");
    }
}

#[test]
fn refused_threads_cost_only_time_and_refused_memory_exits_2() {
    let folder = Folder::new();
    shell(
        &folder,
        "$G gen gravity --shape noise-40 --size 1750x1750 --seed 1 >in; $G gravity in >out",
    );
    for threads in [64, 2000] {
        shell(
            &folder,
            &format!("ulimit -v 131072; RAYON_NUM_THREADS={threads} $G gravity in | cmp - out"),
        )
        .expect(0, &[]);
    }
    let run = shell(
        &folder,
        "$G gen gravity --shape bars --size 5000x5000 --seed 1 >in; ulimit -v 50000; $G gravity in",
    );
    assert_eq!(run.expect(2, &["error: out of memory"]).stdout, "");
}

#[test]
fn output_keeps_links_permissions_and_fifos() {
    let folder = with_input();
    folder.write("real", "old");
    fs::set_permissions(folder.path("real"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real", folder.path("link")).unwrap();
    let run = shell(
        &folder,
        "$G gravity in -o link; mkfifo fifo; cat fifo & $G gravity in -o fifo; wait",
    );
    assert_eq!([run.stdout, folder.read("real")], [ANSWER; 2]);
    assert!(
        folder.path("link").is_symlink()
            && fs::metadata(folder.path("fifo")).unwrap().file_type().is_fifo()
    );
    assert_eq!(fs::metadata(folder.path("real")).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn endless_input_and_huge_headers_are_refused_in_little_memory() {
    let sources = [
        "cat /dev/zero",
        "yes",
        "yes ''",
        "yes 1",
        "yes 1 | tr -d '\\n'",
        "yes 0 | tr -d '\\n'",
        "yes a | tr -d '\\n'",
        "(echo 2 2; yes ..)",
        "(echo 2 2; yes . | tr -d '\\n')",
        "echo 268435456 1",
        "echo 2 134217728",
        "echo 268435456 268435456",
        "printf '1 1\\n.\\n10000000\\n'",
    ];
    let folder = with_input();
    for source in sources {
        let commands = ["gravity", "mineral", "sgu125", "explain mineral", "check gravity in -"]
            .map(|command| (command, 2));
        for (command, code) in commands.into_iter().chain([("validate gravity", 3)]) {
            let run = shell(&folder, &format!("{source} | (ulimit -v 30000; $G {command})"));
            assert!(
                run.code == Some(code) && run.stderr.contains("line "),
                "{source} | {command}: {run:?}"
            );
        }
    }
}

#[test]
fn gravity_keeps_to_the_judge_s_memory_and_stack() {
    // The named cases hold the shapes at 1750×1750, and each run gets the judge's stack.
    let run = shell(
        &Folder::new(),
        "$G stress gravity --cases 90 --memory-limit 64 --time-limit 60 -- $G gravity",
    );
    assert_eq!(run.code, Some(0), "{}", run.stdout);
}
