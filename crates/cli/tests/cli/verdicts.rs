//! `stress` accuses no right program, and passes no failing one.

use std::process::Stdio;

use crate::common::{Folder, has};
use crate::faults::shell;
use crate::stress::{stress, wait_until};

#[test]
fn the_time_of_children_counts_and_so_does_sleep() {
    let spinner = "sh -c '(while :; do :; done) & wait'";
    stress(&Folder::new(), &format!("mineral --time-limit 0.2 -- {spinner}"))
        .expect(1, &["timeout: more than 0.2 s of CPU time"]);
    stress(&Folder::new(), "mineral --time-limit 0.2 -- sleep 600")
        .expect(1, &["asleep or blocked"]);
}

#[test]
fn a_file_that_cannot_be_written_is_no_fault_of_the_program() {
    // The input of 1×1750 just fits, so the program is the first to fail.
    let program = "sh -c 'head -c 2000 /dev/zero | tr \"\\0\" \"\\n\"; exec $G gravity'";
    let script = format!("trap '' XFSZ; ulimit -f 2; $G stress gravity --cases 5 -- {program}");
    shell(&Folder::new(), &script).expect(2, &["no room"]).lacks("wrong output format");
}

#[test]
fn a_program_that_fails_only_once_is_flaky() {
    // The counter is outside the current folder, where no scratch file can be seen.
    let once = |run: usize, mishap| {
        format!(
            "sh -c 'n=1; until mkdir $0/$n 2>/dev/null; do n=$((n+1)); done; test $n = {run} && {mishap}; exec $G mineral'"
        )
    };
    for (run, mishap, verdict) in [
        (1, "sleep 99", "flaky: timeout"),
        (1, "kill -SEGV $$", "flaky: crash"),
        (20, "kill -SEGV $$", "flaky: crash"),
    ] {
        let counter = Folder::new();
        let arguments = format!(
            "mineral --cases 30 --time-limit 2 -- {} {}",
            once(run, mishap),
            counter.path("").display()
        );
        stress(&Folder::new(), &arguments)
            .expect(1, &[verdict, "Input\n", "passed in another run"]);
    }
    stress(
        &Folder::new(),
        "mineral --cases 30 -- sh -c 'mkdir once && kill -SEGV $$; exec $G mineral'",
    )
    .expect(1, &["flaky: crash"]);
}

#[test]
fn runs_that_share_a_file_in_another_folder_accuse_nobody() {
    let other = Folder::new();
    let program =
        format!("sh -c 'cat >$0; sleep 0.01; $G gravity $0' {}", other.path("scratch").display());
    stress(&Folder::new(), &format!("gravity --cases 30 --jobs 4 -- {program}"))
        .expect(0, &["one at a time"]);
}

#[test]
fn a_run_over_the_judge_s_limits_does_not_open_with_passed() {
    let hungry = "sh -c 'head -c 9000000 /dev/zero | tail >/dev/null; exec $G sgu125'";
    let run = stress(&Folder::new(), &format!("sgu125 --cases 2 -- {hungry}")).expect(0, &[]);
    assert!(run.stdout.starts_with("right answers, but over the judge's memory limit"), "{run:?}");
}

#[test]
fn limits_hold_while_gridfall_is_stopped() {
    let folder = Folder::new();
    let program = "sh -c 'echo $$ >pid; until test -e stopped; do sleep 0.01; done; exec yes'";
    let mut command = folder.gridfall(&format!("stress mineral --time-limit 600 -- {program}"));
    let mut child = command.stdout(Stdio::null()).spawn().unwrap();
    wait_until("the program start", || {
        folder.path("pid").metadata().is_ok_and(|file| file.len() > 0)
    });
    shell(&folder, &format!("kill -STOP {}; sleep 0.1; : >stopped", child.id()));
    wait_until("the program end", || {
        !std::path::Path::new(&format!("/proc/{}", folder.read("pid").trim())).exists()
    });
    shell(&folder, &format!("kill -CONT {}", child.id()));
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_runaway_is_ended_at_2_gb() {
    use gridfall_harness::{Host, Problem, Settings};
    let (host, program) =
        (Host::new("gridfall".into()), gridfall_runner::Program::new(vec!["tail".into()], ""));
    assert_eq!(
        Settings::new(&host, &program, &gridfall_problems::Mineral::JUDGES[0], 0).allowed.memory,
        2 << 30
    );
}

#[test]
fn a_stack_overflow_is_named_with_the_judge_s_flag() {
    let folder = Folder::new();
    if has("node") {
        stress(&folder, "mineral -- node -e '(function f() { f(); })()'")
            .expect(1, &["overflowed its stack", "--stack-size=65536"]);
    }
    if has("javac") {
        folder.write(
            "Main.java",
            "class Main { public static void main(String[] it) { main(it); } }",
        );
        shell(&folder, "javac Main.java");
        stress(&folder, "mineral --file-io -- java Main")
            .expect(1, &["StackOverflowError", "-Xss512m"]);
    }
    shell(&folder, "ulimit -s 4096; $G stress mineral --cases 1 -- $G mineral")
        .expect(0, &["keeps the stack at 4 MB, below the judge's 128 MB"]);
}
