#![no_main]

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    invariants::reading::<gridfall_gravity::Gravity>(text);
    invariants::reading::<gridfall_mineral::Mineral>(text);
    invariants::reading::<gridfall_sgu125::Sgu125>(text);
});
