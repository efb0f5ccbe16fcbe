#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| sigtail::fuzzing::object_lists(input));
