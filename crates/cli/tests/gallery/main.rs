//! Wrong solutions, each with the verdict that it must get from `stress` and from a pack.
//!
//! Run with `--as NAME`, this program is that solution.

mod causes;
#[path = "../common/mod.rs"]
mod common;
mod gravity;
mod mineral;
mod sgu125;
mod text;

use std::process::ExitCode;

use libtest_mimic::{Arguments, Trial};

use self::common::{Folder, feed};

struct Exhibit {
    name: &'static str,
    solve: fn(&str) -> String,
    /// The problem, and the judge for which the solution is wrong.
    target: &'static str,
    /// How the report begins.
    verdict: &'static str,
    /// The most cells that the counterexample may keep.
    most_cells: usize,
    /// Words from the condition that must be named. With none, no condition may be.
    fitting: Option<&'static str>,
}

/// A problem, with its default judge.
struct Target(&'static str);

impl Target {
    const fn wrong(
        self,
        name: &'static str,
        most_cells: usize,
        fitting: Option<&'static str>,
        solve: fn(&str) -> String,
    ) -> Exhibit {
        Exhibit { name, solve, target: self.0, verdict: "wrong answer", most_cells, fitting }
    }
}

/// What goes wrong in each exhibit that gives a wrong answer, as its code shows.
const CLASSES: &[(&str, &[&str])] = &[
    ("sticks to another", &["merges_on_contact", "joins_diagonally"]),
    (
        "piece stops too high",
        &["drops_each_piece_once", "drop_in_eight_bits", "drop_in_sixteen_bits"],
    ),
    ("more cells", &["keeps_the_old_cells"]),
    ("piece falls too far", &["ten_sweeps"]),
    ("cluster stops too early", &["fall_capped_by_the_width", "fall_of_at_most_64_rows"]),
    (
        "stays in the air",
        &["blocked_by_its_own_cells", "cluster_ids_in_32_bits", "looks_above_the_hit_only"],
    ),
    ("wrong side", &["miss_keeps_the_side"]),
    ("cluster falls too far", &["looks_at_the_lowest_row_only", "column_bottoms"]),
    ("changes its shape", &["room_for_9000_falling_cells"]),
    ("prints NO SOLUTION", &["greedy_peel", "tries_five_values", "tries_eight_values"]),
    ("outside 0 to 9", &["digits_from_two"]),
    ("has none", &["clamps_the_counts"]),
];

fn exhibits() -> impl Iterator<Item = &'static Exhibit> {
    gravity::EXHIBITS.iter().chain(mineral::EXHIBITS).chain(sgu125::EXHIBITS)
}

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().collect();
    if let [_, flag, name] = &arguments[..]
        && flag == "--as"
    {
        let input = std::io::read_to_string(std::io::stdin()).unwrap();
        match exhibits().find(|exhibit| exhibit.name == name) {
            Some(exhibit) => print!("{}", (exhibit.solve)(&input)),
            None => print!("{}", fails_by_a_checksum(&input, name.parse().unwrap())),
        }
        return ExitCode::SUCCESS;
    }
    let mut trials = Vec::new();
    let mut add = |name: String, test: Box<dyn FnOnce() + Send>| {
        trials.push(Trial::test(name, || {
            test();
            Ok(())
        }));
    };
    for exhibit in exhibits() {
        add(format!("stress_catches::{}", exhibit.name), Box::new(|| stress_catches(exhibit)));
        add(format!("pack_catches::{}", exhibit.name), Box::new(|| pack_catches(exhibit)));
    }
    add("a_checksum_gets_no_diagnosis".into(), Box::new(a_checksum_gets_no_diagnosis));
    add("every_causal_sentence_is_true".into(), Box::new(causes::every_sentence_is_true));
    add("stress_names_a_wrong_throw".into(), Box::new(causes::stress_names_a_wrong_throw));
    add("column_bottoms_pass_on_boj2933".into(), Box::new(column_bottoms_pass_on_boj2933));
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn stress(folder: &Folder, options: &str, name: &str) -> common::Run {
    let seed = std::env::var("GALLERY_SEED").unwrap_or("1".into());
    let mut command = folder.gridfall(&format!("stress {options} --seed {seed} --"));
    feed(command.arg(std::env::current_exe().unwrap()).args(["--as", name]), "")
}

fn stress_catches(exhibit: &Exhibit) {
    let folder = Folder::new();
    let run = stress(&folder, &format!("{} --save found", exhibit.target), exhibit.name);
    assert_eq!(run.code, Some(1), "{}{}", run.stdout, run.stderr);
    assert!(run.stdout.starts_with(exhibit.verdict), "{}", run.stdout);
    assert_eq!(folder.run(&format!("validate {} found/input.txt", exhibit.target)).code, Some(0));
    let input = folder.read("found/input.txt");
    let size: Vec<usize> =
        input.lines().next().unwrap().split(' ').map(|side| side.parse().unwrap()).collect();
    // Wine starts programs so slowly that the time to shrink a large input can run out.
    let leeway = if cfg!(windows) && exhibit.most_cells > 50 { 10 } else { 1 };
    assert!(size[0] * size[size.len() - 1] <= leeway * exhibit.most_cells, "{}", run.stdout);

    let named = run.stdout.lines().find(|line| line.starts_with("Fails only when"));
    println!("{}: {}", exhibit.name, named.unwrap_or("no diagnosis"));
    let fits = exhibit.fitting.map(|words| named.is_some_and(|named| named.contains(words)));
    assert!(fits.unwrap_or(named.is_none()), "{}", run.stdout);

    let class = run.stdout.lines().find(|line| line.starts_with("What goes wrong"));
    let truth = CLASSES.iter().find(|(_, names)| names.contains(&exhibit.name));
    let mut classes =
        class.into_iter().chain(run.stdout.lines().filter(|it| it.starts_with("Also: ")));
    let is_true = truth.map(|(words, _)| classes.any(|class| class.contains(words)));
    assert!(is_true.unwrap_or(class.is_none()), "{}", run.stdout);

    let page = folder.read("found/explain.html");
    assert!(named.iter().chain(&class).all(|line| page.contains(line)), "{}", run.stdout);
}

fn pack_catches(exhibit: &Exhibit) {
    let folder = Folder::new();
    assert_eq!(folder.run(&format!("pack {} tests", exhibit.target)).code, Some(0));
    let problem = exhibit.target.split(' ').next().unwrap();
    let fails = |name: &String| {
        let mut solution = folder.command(std::env::current_exe().unwrap());
        solution
            .args(["--as", exhibit.name])
            .stdin(std::fs::File::open(folder.path("tests").join(name)).unwrap());
        solution
            .stdout(std::fs::File::create(folder.path("output")).unwrap())
            .stderr(std::process::Stdio::null());
        let (start, mut child) = (std::time::Instant::now(), solution.spawn().unwrap());
        while child.try_wait().unwrap().is_none() && start.elapsed().as_secs() < 5 {
            std::thread::sleep(std::time::Duration::from_millis(2));
        }
        child.kill().unwrap();
        let status = child.wait().unwrap();
        let verdict = match folder.run(&format!("check {problem} tests/{name} output")) {
            _ if start.elapsed().as_secs() >= 5 => "timeout".into(),
            _ if !status.success() => "crash".into(),
            check => check.stderr,
        };
        verdict.starts_with(exhibit.verdict)
    };
    assert!(folder.list("tests").iter().filter(|name| name.ends_with(".in")).any(fails));
}

fn column_bottoms_pass_on_boj2933() {
    let run = stress(&Folder::new(), "mineral --judge boj2933 --cases 1500", "column_bottoms");
    assert_eq!(run.code, Some(0), "{}", run.stdout);
}

/// Right for mineral, but for one input in `one_in`.
fn fails_by_a_checksum(input: &str, one_in: u32) -> String {
    let answer = mineral::right(input);
    let first =
        if crc32fast::hash(input.as_bytes()).is_multiple_of(one_in) == answer.starts_with('.') {
            "x"
        } else {
            "."
        };
    first.to_owned() + &answer[1..]
}

fn a_checksum_gets_no_diagnosis() {
    for one_in in ["2", "5", "60", "500"] {
        let run = stress(&Folder::new(), "mineral --cases 20000", one_in);
        assert!(run.code == Some(1) && !run.stdout.contains("Fails only"), "{run:?}");
    }
}
