//! `stress` on programs that misbehave. Wrong solutions are in the gallery.

use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;
use std::time::Duration;

use crate::common::{Folder, Run};
use crate::faults::shell;

/// Runs with a private temporary folder, which must end up empty.
fn stress(folder: &Folder, arguments: &str) -> Run {
    let run = shell(folder, &format!("mkdir -p tmp; TMPDIR=$PWD/tmp $G stress {arguments}"));
    assert_eq!(folder.list("tmp"), [""; 0]);
    run
}

fn wait_until(what: &str, holds: impl Fn() -> bool) {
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
        ("-- true", "wrong output format", "add --file-io"),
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
fn a_timeout_that_does_not_recur_accuses_nobody() {
    let program = "sh -c 'mkdir once 2>/dev/null && sleep 600; exec $G sgu125'";
    let run = stress(&Folder::new(), &format!("sgu125 --time-limit 2 --cases 50 -- {program}"));
    assert!(run.stdout.starts_with("passed: 50 cases"), "{run:?}");
}

#[test]
fn runs_that_share_a_file_accuse_nobody() {
    let program = "sh -c 'cat >shared; sleep 0.02; $G gravity shared'";
    let run = stress(&Folder::new(), &format!("gravity --cases 30 --jobs 4 -- {program}"));
    assert!(run.code == Some(0) && run.stdout.contains("passed on its own"), "{run:?}");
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
    for (name, number) in [("INT", 2), ("TERM", 15), ("KILL", 9)] {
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
fn file_io_keeps_relative_commands_working_and_the_user_s_files_safe() {
    let folder = Folder::new();
    shell(
        &folder,
        "mkdir sub; ln -s $G solve; echo 'test ! -e litter && : >litter && : >notes && ./solve gravity' >run.sh",
    );
    folder.write("notes", "also mine");
    folder.write("gravity.in", "mine");
    folder.write("gravity.out", "mine too");
    for arguments in ["-- ./solve gravity", "-- sh run.sh", "-- sub/../solve gravity"] {
        let run = stress(&folder, &format!("gravity --file-io --cases 30 {arguments}"));
        assert_eq!(run.code, Some(0), "{run:?}");
    }
    assert_eq!([folder.read("gravity.in"), folder.read("gravity.out")], ["mine", "mine too"]);
    assert_eq!(folder.read("notes"), "also mine");
    assert!(!folder.path("litter").exists());
}

#[test]
fn only_infoarena_has_a_small_stack() {
    let stack = |judge| {
        let run = stress(
            &Folder::new(),
            &format!("gravity --judge {judge} -- sh -c 'ulimit -s >&2; exit 1'"),
        );
        run.stdout.contains("End of stderr\n8192\n")
    };
    assert!(stack("infoarena") && !stack("sirtet"));
}

#[test]
fn the_printed_command_repeats_the_run_and_save_keeps_other_files() {
    let folder = Folder::new();
    shell(&folder, "mkdir found; echo mine >found/notes; echo old >found/input.txt");
    let first = stress(&folder, "gravity --save found -- tail -n +2").stdout;
    let repeat = first
        .lines()
        .find_map(|line| line.strip_prefix("Repeat this run: gridfall stress "))
        .unwrap();
    let finding = |report: &str| report.split("Slowest").next().unwrap().to_owned();
    assert_eq!(finding(&stress(&folder, repeat).stdout), finding(&first));
    assert_eq!(
        folder.list("found"),
        ["actual.txt", "expected.txt", "explain.html", "input.txt", "notes"]
    );
    assert_eq!(folder.run("gravity found/input.txt").stdout, folder.read("found/expected.txt"));
    assert_eq!(folder.read("found/input.txt"), "2 1\n#\n.\n");
}
