#![no_main]

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    invariants::reading::<gridfall_problems::Gravity>(text);
    invariants::reading::<gridfall_problems::Mineral>(text);
    invariants::reading::<gridfall_problems::Sgu125>(text);
});
