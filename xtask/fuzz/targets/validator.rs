#![no_main]

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    invariants::validating::<gridfall_gravity::Gravity>(text);
    invariants::validating::<gridfall_mineral::Mineral>(text);
    invariants::validating::<gridfall_sgu125::Sgu125>(text);
});
