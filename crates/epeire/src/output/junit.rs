//! Checks as a JUnit report, which CI systems show.

use std::io::{self, Write};

use epeire_text::printable;

pub struct Case {
    pub class: String,
    pub name: String,
    pub message: String,
    /// The kind of failure, if it is one.
    pub failure: Option<&'static str>,
}

pub fn write(suite: &str, cases: &[Case], out: &mut impl Write) -> io::Result<()> {
    // XML has no way at all to write these two.
    let escape = |text: &str| {
        quick_xml::escape::escape(printable(text).replace(['\u{FFFE}', '\u{FFFF}'], "")).into_owned()
    };
    let counts = format!(
        r#"tests="{}" failures="{}""#,
        cases.len(),
        cases.iter().filter(|case| case.failure.is_some()).count()
    );
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(out, "<testsuites {counts}>\n  <testsuite name=\"{}\" {counts}>", escape(suite))?;
    for case in cases {
        let message = escape(&case.message);
        write!(out, r#"    <testcase classname="{}" name="{}">"#, escape(&case.class), escape(&case.name))?;
        match case.failure {
            Some(kind) => write!(out, r#"<failure type="{kind}" message="{message}">{message}</failure>"#)?,
            None => write!(out, "<system-out>{message}</system-out>")?,
        }
        writeln!(out, "</testcase>")?;
    }
    writeln!(out, "  </testsuite>\n</testsuites>")
}
