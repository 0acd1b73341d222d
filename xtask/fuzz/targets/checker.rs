//! The bytes are an input, `|`, and an output.

#![no_main]

use gridfall_input::Reader;

fn judge<P: gridfall_replay::Story>(input: &[u8], output: &[u8]) {
    if let Ok(input) = P::read(Reader::new(input)) {
        invariants::checking::<P>(&input, output);
    }
}

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let mut parts = text.splitn(2, |&byte| byte == b'|');
    let [input, output] = [(); 2].map(|()| parts.next().unwrap_or_default());
    judge::<gridfall_problems::Gravity>(input, output);
    judge::<gridfall_problems::Mineral>(input, output);
    judge::<gridfall_problems::Sgu125>(input, output);
});
