#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| connect4::app::fuzzing::message(bytes));
