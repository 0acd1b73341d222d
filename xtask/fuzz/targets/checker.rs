//! The bytes are an input, `|`, and an output.

#![no_main]

use gridfall_problem::{Problem, Reader};

fn judge<P: Problem>(input: &[u8], output: &[u8]) {
    if let Ok(input) = P::read(Reader::new(input)) {
        invariants::checking::<P>(&input, output);
    }
}

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let mut parts = text.splitn(2, |&byte| byte == b'|');
    let [input, output] = [(); 2].map(|()| parts.next().unwrap_or_default());
    judge::<gridfall_gravity::Gravity>(input, output);
    judge::<gridfall_mineral::Mineral>(input, output);
    judge::<gridfall_sgu125::Sgu125>(input, output);
});
