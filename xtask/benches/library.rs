//! The library calls, with no process around them: `cargo bench --package xtask`.

use criterion::Criterion;
use gridfall_grid::{Labels, flood_fill};
use gridfall_harness::{Problem, Request};
use gridfall_input::Reader;
use gridfall_problems::{Gravity, Mineral, Sgu125};
use gridfall_replay::Story;

/// Times reading, solving, tracing and writing an input of each shape and side.
fn stages<P: Story>(criterion: &mut Criterion, inputs: &[(&str, usize)]) {
    for &(shape, side) in inputs {
        let input = generate::<P>(shape, side);
        let (text, answer) = (P::input_text(&input), P::solve(&input).expect("it is decided"));
        let mut group = criterion.benchmark_group(format!("{}/{shape}/{side}x{side}", P::NAME));
        group.bench_function("read", |timer| timer.iter(|| P::read(Reader::new(&text[..]))));
        group.bench_function("solve", |timer| timer.iter(|| P::solve(&input)));
        group.bench_function("trace", |timer| timer.iter(|| P::trace(&input)));
        group.bench_function("write", |timer| timer.iter(|| P::answer_text(&answer)));
    }
}

fn generate<P: Problem>(shape: &str, side: usize) -> P::Input {
    P::generate(&P::JUDGES[0], &Request::new(shape, side, side, 1)).expect("the request is sound")
}

fn main() {
    let second = std::time::Duration::from_secs(1);
    let quick =
        Criterion::default().sample_size(10).warm_up_time(second / 4).measurement_time(second);
    let criterion = &mut quick.configure_from_args();
    stages::<Gravity>(criterion, &[("noise-40", 10), ("noise-40", 1750), ("rings", 1750)]);
    stages::<Mineral>(criterion, &[("tree", 10), ("maze", 100), ("shelves", 320)]);
    stages::<Sgu125>(criterion, &[("needs-9", 3), ("values-10", 64), ("hills-3", 64)]);

    let grid = generate::<Gravity>("noise-65", 1750);
    criterion.bench_function("grid/label", |timer| timer.iter(|| Labels::new(&grid).count()));
    criterion.bench_function("grid/flood", |timer| {
        timer.iter(|| flood_fill(&grid, grid.cells().take(100)))
    });
    criterion.final_summary();
}
