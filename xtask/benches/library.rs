//! The library calls, with no process around them: `cargo bench --package xtask`.

use criterion::Criterion;
use gridfall_gravity::Gravity;
use gridfall_grid::{Labels, flood_fill};
use gridfall_mineral::Mineral;
use gridfall_problem::{Problem, Reader, Request};
use gridfall_sgu125::Sgu125;

/// Times reading, solving, tracing and writing each input.
fn stages<P: Problem>(criterion: &mut Criterion, requests: &[Request]) {
    for request in requests {
        let input = P::generate(&P::JUDGES[0], request).expect("the request is sound");
        let (text, answer) = (P::input_text(&input), P::solve(&input).expect("it is decided"));
        let ((rows, cols), shape) = (P::size(&input), request.shape.as_deref().unwrap_or("any"));
        let mut group = criterion.benchmark_group(format!("{}/{shape}/{rows}x{cols}", P::NAME));
        group.bench_function("read", |timer| timer.iter(|| P::read(Reader::new(&text[..]))));
        group.bench_function("solve", |timer| timer.iter(|| P::solve(&input)));
        group.bench_function("trace", |timer| timer.iter(|| P::trace(&input)));
        group.bench_function("write", |timer| timer.iter(|| P::answer_text(&answer)));
    }
}

fn main() {
    let second = std::time::Duration::from_secs(1);
    let quick =
        Criterion::default().sample_size(10).warm_up_time(second / 4).measurement_time(second);
    let criterion = &mut quick.configure_from_args();
    let square = |shape, side| Request::new(shape, side, side, 1);
    let cave = |shape, side, throws| Request { throws: Some(throws), ..square(shape, side) };

    stages::<Gravity>(
        criterion,
        &[square("noise-40", 10), square("noise-40", 1750), square("rings", 1750)],
    );
    stages::<Mineral>(
        criterion,
        &[cave("tree", 10, 10), cave("maze", 100, 100), cave("shelves", 320, 3000)],
    );
    stages::<Sgu125>(
        criterion,
        &[square("needs-9", 3), square("values-10", 64), square("hills-3", 64)],
    );

    let grid =
        Gravity::generate(&Gravity::JUDGES[0], &square("noise-65", 1750)).expect("it is sound");
    criterion.bench_function("grid/label", |timer| timer.iter(|| Labels::new(&grid).count()));
    criterion.bench_function("grid/flood", |timer| {
        timer.iter(|| flood_fill(&grid, grid.cells().take(100)))
    });
    criterion.final_summary();
}
