#![no_main]

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    invariants::validating::<gridfall_problems::Gravity>(text);
    invariants::validating::<gridfall_problems::Mineral>(text);
    invariants::validating::<gridfall_problems::Sgu125>(text);
});
