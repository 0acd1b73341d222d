//! A fault of the machine is never charged to the student.

use crate::common::{Folder, has};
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
fn grade_naps(folder: &Folder, options: &str, naps: &str) -> crate::common::Run {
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

#[test]
fn a_close_time_and_a_busy_machine_are_said() {
    let folder = with_tests();
    // CPU time, unlike sleep, is the same on a busy machine.
    let spin = |ticks: u32| {
        format!(
            "sh -c 'until test $(cut -d\" \" -f14 /proc/$$/stat) -ge {ticks}; do i=0; while test $i -lt 9999; do i=$((i+1)); done; done; exec $G gravity'"
        )
    };
    shell(&folder, &format!("$G grade sirtet --tests grid -- {}", spin(165)))
        .expect(0, &["within a fifth of the limit of 2 s"]);
    if has("taskset") {
        let script = format!(
            "cpu=$(taskset -cp $$ | sed 's/.*[ ,-]//'); taskset -cp $cpu $$ >/dev/null; \
             for loop in 1 2 3; do timeout 60 sh -c 'while :; do :; done' & loops=\"$loops $!\"; done; \
             $G grade sirtet --tests grid --time-limit 0.2 -- {}; code=$?; kill $loops; exit $code",
            spin(900)
        );
        shell(&folder, &script).expect(1, &["more than 0.2 s", "The machine was busy"]);
    }
}
