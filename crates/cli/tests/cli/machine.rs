//! A fault of the machine is never charged to the student.

use crate::common::{Folder, Run, has};
use crate::faults::shell;
use crate::judges::{ANSWER, C, PYTHON, with_tests};

#[track_caller]
fn has_no_verdict(folder: &Folder, setting: &str, name: &str, reason: &str) {
    folder.write("right.c", C);
    let run =
        shell(folder, &format!("{setting} $G grade 2933 --tests cave --format csv {name} right.c"));
    let run = run.expect(2, &[reason, "right.c,C,AC,100"]);
    assert_eq!(run.stdout.lines().nth(1).unwrap().split(',').nth(2), Some(""), "{run:?}");
    shell(folder, &format!("{setting} $G stress 2933 {name}")).expect(2, &[reason]);
}

#[test]
fn tools_that_fail_on_a_trivial_source_give_no_verdict() {
    if !has("gcc") {
        return;
    }
    let folder = with_tests();
    folder.write("a.rs", format!("fn main() {{ print!({ANSWER}) }}"));
    folder.write("rustc", "echo 'error: no default toolchain' >&2; exit 1");
    has_no_verdict(&folder, "RUSTC=\"sh $PWD/rustc\"", "a.rs", "no default toolchain");
    folder.write("a.py", PYTHON);
    has_no_verdict(&folder, "PYTHON=true", "a.py", "even a trivial Python program fails");
    if has("javac") {
        folder.write("a.java", include_str!("../solutions/Mineral.java"));
        has_no_verdict(
            &folder,
            "ulimit -v 4000000;",
            "a.java",
            "even a trivial Java program fails",
        );
    }
}

#[test]
fn a_crash_at_this_machine_s_own_limit_is_no_verdict() {
    if !has("gcc") {
        return;
    }
    let folder = with_tests();
    let deep =
        "int f(int n) { volatile char frame[99] = {1}; return n ? f(n - 1) + frame[0] : 0; }";
    folder.write("deep.c", format!("{deep} int main() {{ f(400000); puts({ANSWER}); }}"));
    folder.run("grade 2933 --tests cave deep.c").expect(0, &["AC: "]);
    has_no_verdict(&folder, "ulimit -s 16384;", "deep.c", "`ulimit -Hs` gives it only 16 MB");
}

#[test]
fn a_compiler_that_hangs_is_not_tried_in_each_dialect() {
    if !has("g++") {
        return;
    }
    let folder = with_tests();
    folder.write("hangs.cpp", "");
    folder.write(
        "cc",
        "case \"$*\" in *hangs.cpp*) echo >>$0.tries; sleep 600;; esac; exec g++ \"$@\"",
    );
    shell(&folder, "CXX=\"sh $PWD/cc\" $G grade 2933 --tests cave hangs.cpp")
        .expect(1, &["CE: ", "the compiler needs more than 20 s"]);
    assert_eq!(folder.read("cc.tries"), "\n");
}

#[test]
fn a_wrapper_runs_once_and_a_stub_is_passed_over() {
    if !has("python3") {
        return;
    }
    let folder = with_tests();
    folder.write("a.py", PYTHON);
    let real = shell(&folder, "python3 -c 'import sys; print(sys.executable)'").stdout;
    folder.write("bin/python3", "#!/bin/sh\nexit 49");
    folder.write("bin/python", format!("#!/bin/sh\necho >>$0.runs; exec {} \"$@\"", real.trim()));
    shell(&folder, "chmod +x bin/*; PATH=$PWD/bin $G stress 2933 --cases 9 a.py").expect(0, &[]);
    assert_eq!(folder.read("bin/python.runs"), "\n");
}

/// Grades a program that sleeps for the n-th of `naps` in its n-th run, and for 0 s after those.
fn grade_naps(folder: &Folder, options: &str, naps: &str) -> Run {
    let counter = Folder::new();
    let count = "n=1; until mkdir $0/$n 2>/dev/null; do n=$((n+1)); done";
    let program = format!("sh -c '{count}; eval sleep \\${{$n:-0}}; exec $G gravity'");
    let arguments = format!("{options} -- {program} {} {naps}", counter.path("").display());
    shell(folder, &format!("$G grade {arguments}"))
}

#[test]
fn the_first_timeout_gets_a_second_try_and_the_lower_time_counts() {
    let (folder, options) = (with_tests(), "sirtet --tests grid --tests grid --jobs 1");
    grade_naps(&folder, options, "60").expect(0, &["passes 2 of 2", "Slowest: 0."]);
    grade_naps(&folder, options, "60 60").expect(0, &["passes 2 of 2"]);
    grade_naps(&folder, options, "60 0 60")
        .expect(1, &["TLE: ", "passes 1 of 2"])
        .lacks("fifth of");
}

/// A right program that first uses so many hundredths of a second of CPU time.
fn spinner(ticks: u32, problem: &str) -> String {
    // Fields 14 and 15 are its user and system time. It starts no child, whose time would count too.
    let is_done =
        format!("read stat </proc/$$/stat; set -- $stat; test $((${{14}} + ${{15}})) -ge {ticks}");
    format!("sh -c 'until {is_done}; do :; done; exec $G {problem}'")
}

/// Runs `script` on one CPU, beside so many endless loops.
fn beside_loops(folder: &Folder, loops: u32, script: &str) -> Run {
    let script = format!(
        "cpu=$(taskset -cp $$ | sed 's/.*[ ,-]//'); taskset -cp $cpu $$ >/dev/null; \
         for loop in $(seq {loops}); do timeout 60 sh -c 'while :; do :; done' & loops=\"$loops $!\"; done; \
         {script}; code=$?; kill $loops; exit $code"
    );
    shell(folder, &script)
}

#[test]
fn a_time_near_the_limit_is_said() {
    let grade = format!("$G grade sirtet --tests grid -- {}", spinner(165, "gravity"));
    shell(&with_tests(), &grade).expect(0, &["within a fifth of the limit of 2 s"]);
}

#[test]
fn a_timeout_on_a_busy_machine_says_so() {
    let grade =
        format!("$G grade sirtet --tests grid --time-limit 0.2 -- {}", spinner(900, "gravity"));
    if has("taskset") {
        beside_loops(&with_tests(), 3, &grade)
            .expect(1, &["more than 0.2 s", "The machine was busy"]);
    }
}

#[test]
fn a_program_that_is_only_starved_does_not_time_out() {
    // Beside eight loops, a run takes nine times its CPU time.
    let stress =
        format!("$G stress mineral --cases 1 --time-limit 1 -- {}", spinner(25, "mineral"));
    if has("taskset") {
        beside_loops(&Folder::new(), 8, &stress).expect(0, &["passed", " s of CPU time"]);
    }
}
