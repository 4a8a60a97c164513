//! The tokens that mean just what they look like.

use html5gum::State;
use memchr::{memchr, memchr3_iter};

use super::{Attributes, Element, RawElement, Sink, Tag};
use crate::byte_set::{byte_set, find_any};

const ENTITIES: [(&str, &str); 5] =
    [("&nbsp;", "\u{A0}"), ("&lt;", "<"), ("&gt;", ">"), ("&amp;", "&"), ("&quot;", "\"")];

const IN_NAME: [bool; 256] = byte_set(b"abcdefghijklmnopqrstuvwxyz0123456789-_:");

/// For markup with no NUL. Returns how many bytes it has read: it stops before a token of another kind, or at the
/// start of raw text that is not plain.
pub fn read<'a>(
    markup: &'a str,
    attributes: &mut Attributes,
    sink: &mut impl Sink,
) -> (usize, Option<RawElement<'a>>) {
    let bytes = markup.as_bytes();
    let mut at = 0;
    while at < bytes.len() {
        let rest = &bytes[at..];
        let length = match rest {
            [b'<', b'/', b'a'..=b'z', ..] => end_tag(rest, sink),
            [b'<', b'a'..=b'z', ..] => match start_tag(&markup[at..], attributes, sink) {
                Some((length, Some(raw))) => match raw_text(&rest[length..], raw, sink) {
                    None => return (at + length, Some(raw)),
                    Some(text_length) => Some(length + text_length),
                },
                read => read.map(|(length, _)| length),
            },
            [b'<', ..] => comment(rest),
            [b'&', ..] => ENTITIES.iter().find(|(written, _)| rest.starts_with(written.as_bytes())).map(
                |(written, meant)| {
                    sink.text(meant.as_bytes());
                    written.len()
                },
            ),
            [b'\r', next @ ..] => (next.first() == Some(&b'\n')).then_some(1),
            [_, b'<', ..] => {
                sink.text(&rest[..1]);
                Some(1)
            }
            _ => {
                let length = find_any(rest, [b'<', b'&', b'\r']).unwrap_or(rest.len());
                sink.text(&rest[..length]);
                Some(length)
            }
        };
        let Some(length) = length else { break };
        at += length;
    }
    (at, None)
}

fn end_of_name(bytes: &[u8], start: usize) -> usize {
    start + bytes[start..].iter().take_while(|&&byte| IN_NAME[usize::from(byte)]).count()
}

fn comment(bytes: &[u8]) -> Option<usize> {
    let inside = bytes.strip_prefix(b"<!--")?;
    let end = memchr(b'>', inside)?;
    inside[..end].ends_with(b"--").then_some(bytes.len() - inside.len() + end + 1)
}

fn end_tag(bytes: &[u8], sink: &mut impl Sink) -> Option<usize> {
    let end = end_of_name(bytes, 2);
    (bytes.get(end) == Some(&b'>')).then(|| {
        sink.end(&bytes[2..end]);
        end + 1
    })
}

fn start_tag<'a>(
    source: &'a str,
    attributes: &mut Attributes,
    sink: &mut impl Sink,
) -> Option<(usize, Option<RawElement<'a>>)> {
    let bytes = source.as_bytes();
    let mut at = end_of_name(bytes, 1);
    let name = &bytes[1..at];
    attributes.clear();
    let self_closing = loop {
        if *bytes.get(at)? == b'>' {
            break false;
        }
        let start =
            at + bytes[at..].iter().take_while(|byte| matches!(byte, b' ' | b'\n' | b'\t' | b'\r')).count();
        at = end_of_name(bytes, start);
        match bytes[at..] {
            [b'>', ..] if at == start => break false,
            [b'/', b'>', ..] if at == start => break true,
            _ if at == start => return None,
            [b'=', quote @ (b'"' | b'\''), ref value @ ..] => {
                let length = find_any(value, [quote, b'&', b'\r']).filter(|&end| value[end] == quote)?;
                attributes.push(bytes, [start..at, at + 2..at + 2 + length]);
                at += length + 3;
            }
            _ => attributes.push(bytes, [start..at, at..at]),
        }
    };
    let state = sink.start(&Tag { name, element: Element::named(name), self_closing, source, attributes });
    Some((at + 1 + usize::from(self_closing), state.map(|state| RawElement { name, state })))
}

/// The content of a script, a style or a title, up to its end tag.
fn raw_text(bytes: &[u8], RawElement { name, state }: RawElement, sink: &mut impl Sink) -> Option<usize> {
    let names_it = |rest: &[u8]| rest.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name));
    let end = memchr3_iter(b'<', b'&', b'\r', bytes).find(|&at| match &bytes[at..] {
        [b'<', b'/', rest @ ..] => names_it(rest),
        [b'<', rest @ ..] => state == State::ScriptData && rest.starts_with(b"!--"),
        [b'&', ..] => state == State::RcData,
        _ => true,
    })?;
    let after_name = bytes[end..].strip_prefix(b"</")?.strip_prefix(name)?;
    (state != State::PlainText && after_name.starts_with(b">")).then(|| {
        sink.text(&bytes[..end]);
        end
    })
}
