//! `stress` on programs that misbehave. Wrong solutions are in the gallery.

use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;
use std::time::Duration;

use crate::common::{Folder, Run};
use crate::faults::{let_children_hear_hang_ups, shell};

/// Runs with a private temporary folder, which must end up empty.
pub fn stress(folder: &Folder, arguments: &str) -> Run {
    let run = shell(folder, &format!("mkdir -p tmp; TMPDIR=$PWD/tmp $G stress {arguments}"));
    assert_eq!(folder.list("tmp"), [""; 0]);
    run
}

pub fn wait_until(what: &str, holds: impl Fn() -> bool) {
    let held = (0..2000).any(|_| {
        std::thread::sleep(Duration::from_millis(5));
        holds()
    });
    assert!(held, "never saw {what}");
}

/// Waits for the end of the processes whose numbers are in the file `pids`.
fn assert_all_ended(folder: &Folder) {
    let pids = folder.read("pids");
    assert!(!pids.is_empty());
    // A zombie has no command line.
    let has_ended =
        |pid| std::fs::read(format!("/proc/{pid}/cmdline")).unwrap_or_default().is_empty();
    wait_until("the processes end", || pids.lines().all(has_ended));
}

/// One grandchild stays in the process group, and one leaves it.
const SLEEPER: &str =
    "sh -c '(sleep 600 & a=$!; setsid sleep 600 & printf \"%s\\n\" $a $! >>pids; wait); :'";

#[test]
fn each_kind_of_failure_gets_its_verdict() {
    let cases = [
        ("-- yes", "endless output", ""),
        ("-- sh -c 'echo last words >&2; kill -SEGV $$'", "crash", "SIGSEGV"),
        ("-- sh -c '$G mineral; seq 5000 >&2; exit 7'", "crash", "\n4999\n5000\n"),
        ("-- echo .", "wrong", "ignores the input"),
        ("-- true", "wrong output format", "fails on every input"),
        ("--file-io -- true", "wrong output format", "no mineral.out"),
        ("--memory-limit 1 -- $G mineral", "memory limit exceeded", "--memory-limit 1 --"),
    ];
    for (arguments, verdict, detail) in cases {
        let run = stress(&Folder::new(), &format!("mineral --seed 1 {arguments}"));
        assert!(
            run.code == Some(1) && run.stdout.starts_with(verdict) && run.stdout.contains(detail),
            "{arguments}: {run:?}"
        );
    }
}

#[test]
fn what_cannot_run_exits_2() {
    for (arguments, message) in [
        ("mineral -- ./missing", "./missing"),
        ("mineral -- 'sh a.sh'", "leave out the quotes"),
        ("gravity --exhaustive -- true", "too many"),
    ] {
        let run = stress(&Folder::new(), arguments);
        assert!(run.code == Some(2) && run.stderr.contains(message), "{run:?}");
    }
}

#[test]
fn a_timeout_ends_the_grandchildren() {
    let folder = Folder::new();
    let run = stress(&folder, &format!("mineral --time-limit 0.3 -- {SLEEPER}"));
    assert!(run.code == Some(1) && run.stdout.starts_with("timeout"), "{run:?}");
    assert_all_ended(&folder);
}

#[test]
fn runs_that_share_a_file_accuse_nobody() {
    let program = "sh -c 'cat >shared; sleep 0.02; $G gravity shared'";
    let run = stress(&Folder::new(), &format!("gravity --cases 30 --jobs 4 -- {program}"));
    assert!(run.code == Some(0) && run.stdout.contains("one at a time"), "{run:?}");
}

#[test]
fn a_memory_limit_ends_a_hungry_grandchild() {
    let program = "sh -c '(head -c 40000000 /dev/zero; sleep 600) | tail; :'";
    let run =
        stress(&Folder::new(), &format!("sgu125 --memory-limit 20 --time-limit 600 -- {program}"));
    assert!(run.stdout.starts_with("memory limit exceeded"), "{run:?}");
}

#[test]
fn a_signal_leaves_no_process_and_no_file() {
    let_children_hear_hang_ups();
    for (name, number) in [("HUP", 1), ("INT", 2), ("TERM", 15), ("KILL", 9)] {
        let folder = Folder::new();
        std::fs::create_dir(folder.path("tmp")).unwrap();
        let mut command =
            folder.gridfall(&format!("stress mineral --time-limit 600 --jobs 1 -- {SLEEPER}"));
        let mut child =
            command.env("TMPDIR", folder.path("tmp")).stdout(Stdio::null()).spawn().unwrap();
        wait_until("the program start", || {
            folder.path("pids").metadata().is_ok_and(|file| file.len() > 0)
        });
        shell(&folder, &format!("kill -{name} {}", child.id()));
        assert_eq!(child.wait().unwrap().signal(), Some(number));
        assert_all_ended(&folder);
        wait_until("the files go", || folder.list("tmp").is_empty());
    }
}

#[test]
fn right_programs_pass_however_noisy() {
    for problem in ["gravity", "mineral", "sgu125"] {
        let program = format!("sh -c 'seq 20000 >&2; $G {problem} | sed \"s/$/ \\r/\"'");
        let run = stress(&Folder::new(), &format!("{problem} --cases 45 -- {program}"));
        assert!(
            run.code == Some(0)
                && run.stdout.contains("Slowest")
                && run.stdout.contains("Peak memory"),
            "{run:?}"
        );
    }
}

#[test]
fn only_infoarena_has_a_small_stack() {
    let stack = |judge| {
        let run = stress(
            &Folder::new(),
            &format!("gravity --judge {judge} -- sh -c 'ulimit -s >&2; exit 1'"),
        );
        run.stdout.contains("Stderr\n8192\n")
    };
    assert!(stack("infoarena") && !stack("sirtet"));
}

#[test]
fn the_printed_command_repeats_the_run_and_save_keeps_other_files() {
    let folder = Folder::new();
    shell(&folder, "mkdir found; echo mine >found/notes");
    let first = stress(&folder, "gravity --save found -- tail -n +2").stdout;
    let repeat = first
        .lines()
        .find_map(|line| line.strip_prefix("Repeat this run: gridfall stress "))
        .unwrap();
    assert!(!repeat.contains("--cases"), "{repeat}");
    let finding = |report: &str| report.split("Repeat").next().unwrap().to_owned();
    assert!(first.contains("What goes wrong: nothing falls"), "{first}");
    for jobs in ["", "--jobs 1", "--jobs 5"] {
        let again = stress(&folder, &repeat.replacen(" -- ", &format!(" {jobs} -- "), 1));
        assert_eq!(finding(&again.stdout), finding(&first));
    }
    assert_eq!(
        folder.list("found"),
        ["actual.txt", "expected.txt", "explain.html", "input.txt", "notes", "stderr.txt"]
    );
    assert_eq!(folder.run("gravity found/input.txt").stdout, folder.read("found/expected.txt"));
    assert_eq!(folder.read("found/input.txt"), "2 1\n#\n.\n");
}

#[test]
fn stderr_is_shown_from_both_ends_with_no_colours_and_no_repeats() {
    let folder = Folder::new();
    let program = r#"sh -c 'printf "\033[31mfirst\033[0m\n" >&2; yes again | head -n 3000000 >&2; seq 100 >&2; echo .'"#;
    let run = stress(&folder, &format!("mineral --seed 1 --save found -- {program}"));
    run.expect(1, &["Stderr\nfirst\nagain\n… (the last 1 line again, ", "\n99\n100\n"])
        .lacks("\x1b")
        .lacks("\n50\n");
    assert!(folder.read("found/stderr.txt").contains("first"));

    let sanitized =
        "sh -c 'echo \"a.cpp:7:3: runtime error: signed integer overflow\" >&2; $G mineral'";
    stress(&folder, &format!("mineral --cases 3 -- {sanitized}"))
        .expect(0, &["a sanitizer reports: a.cpp:7:3: signed integer overflow"]);
}

#[test]
fn the_last_words_outlast_the_cut_of_a_long_stderr() {
    // The numbers themselves take it past 16 MB, and the sleep leaves time for the cut.
    let program = "sh -c 'yes | head -c 16777000 >&2; seq 100 >&2; sleep 0.2; echo .'";
    stress(&Folder::new(), &format!("mineral --seed 1 -- {program}")).expect(1, &["\n99\n100\n"]);
}

#[test]
fn hints_name_the_cause_and_lead_to_no_other_hint() {
    for (arguments, hint) in [
        (
            "-- sh -c '$G gravity input.txt >output.txt'",
            "reads input.txt and writes output.txt. The judge does not use that. If it is inside `#ifndef ONLINE_JUDGE`, build with -DONLINE_JUDGE",
        ),
        ("--file-io -- sh -c '$G gravity input.txt >output.txt'", "writes output.txt"),
        ("-- $G gravity input.txt", "reads input.txt"),
        ("-- sh -c 'echo Could not find class Mian >&2; exit 1'", "fails on every input"),
        ("-- sh -c 'echo debug; $G gravity | sed \"1a n = 3\"'", "right but for 2 extra lines"),
        ("-- sh -c '$G gravity | sed \"s/./& /g\"'", "right but for blanks"),
    ] {
        let report = stress(&Folder::new(), &format!("gravity --seed 1 {arguments}"))
            .expect(1, &[hint])
            .stdout;
        assert!(!report.split("Repeat").next().unwrap().contains("--file-io"), "{report}");
    }
    stress(&Folder::new(), "gravity -- $G gravity gravity.in -o gravity.out")
        .expect(1, &["add --file-io"]);
    stress(&Folder::new(), "gravity --file-io -- $G gravity -").expect(1, &["leave out --file-io"]);
}

#[test]
fn a_long_cave_is_cut_short() {
    let program = "sh -c 'input=$(cat); case $input in \"100 \"*) exit 1;; esac; echo \"$input\" | $G mineral'";
    let report = stress(&Folder::new(), &format!("mineral --seed 1 -- {program}"))
        .expect(1, &["cut short: 103 lines"])
        .stdout;
    assert!(report.lines().count() < 40, "{report}");
}
