//! A log of any layout. A first line that starts with `=` is a custom format for the rest.

#![no_main]

use epeire_logs::{Custom, Syntax};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let format = bytes.strip_prefix(b"=").and_then(|rest| rest.split(|&byte| byte == b'\n').next());
    let custom = format.and_then(|format| Custom::new(str::from_utf8(format).ok()?));
    epeire_logs::read_any(bytes, &Syntax { custom, ..Syntax::default() });
});
