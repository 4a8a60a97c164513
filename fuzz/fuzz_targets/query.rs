//! What is typed into a search.

#![no_main]

libfuzzer_sys::fuzz_target!(|typed: &str| {
    epeire_search::Query::parse(typed);
});
