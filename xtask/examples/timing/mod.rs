use std::time::Instant;

pub fn median_seconds(mut work: impl FnMut()) -> f64 {
    let mut times = [(); 21].map(|()| {
        let start = Instant::now();
        work();
        start.elapsed()
    });
    times.sort();
    times[times.len() / 2].as_secs_f64()
}
