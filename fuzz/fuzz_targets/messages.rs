//! What workers and a crawl send each other.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    epeire_crawl::fleet::read_any(bytes);
});
