//! Any token, by html5gum, which follows the HTML standard.

use std::cell::Cell;
use std::convert::Infallible;

use html5gum::{Emitter, Readable, Reader, State, StringReader, Tokenizer};

use super::{Attributes, Element, RawElement, Sink, Tag};

/// Returns how many bytes it has read: all, or if it `stops_early`, up to a tag after which markup goes on.
pub fn read(
    markup: &[u8],
    inside: Option<RawElement>,
    stops_early: bool,
    tag: &mut Gathered,
    sink: &mut impl Sink,
) -> usize {
    let count = Cell::new(0);
    let is_over = Cell::new(false);
    let input = Input { inner: markup.to_reader(), count: &count, is_over: &is_over };
    let emitter = Forwarder {
        sink,
        tag,
        last_start_tag: inside.map(|raw| raw.name.to_vec()).unwrap_or_default(),
        stops_early,
        is_over: &is_over,
    };
    let mut tokenizer = Tokenizer::new_with_emitter(input, emitter);
    if let Some(raw) = inside {
        tokenizer.set_state(raw.state);
    }
    // The emitter has no token to give, so one step runs the whole job.
    tokenizer.next();
    count.get()
}

/// Counts what is read, and ends when it is told to.
struct Input<'a> {
    inner: StringReader<'a>,
    count: &'a Cell<usize>,
    is_over: &'a Cell<bool>,
}

impl Reader for Input<'_> {
    type Error = Infallible;

    fn read_byte(&mut self) -> Result<Option<u8>, Infallible> {
        let byte = if self.is_over.get() { None } else { self.inner.read_byte()? };
        self.count.update(|count| count + usize::from(byte.is_some()));
        Ok(byte)
    }

    fn try_read_string(&mut self, wanted: &[u8], is_case_sensitive: bool) -> Result<bool, Infallible> {
        let is_there = !self.is_over.get() && self.inner.try_read_string(wanted, is_case_sensitive)?;
        self.count.update(|count| count + usize::from(is_there) * wanted.len());
        Ok(is_there)
    }

    #[inline(always)]
    fn read_until<'b>(
        &'b mut self,
        needles: &[u8],
        buffer: &'b mut [u8; 4],
    ) -> Result<Option<&'b [u8]>, Infallible> {
        let chunk = if self.is_over.get() { None } else { self.inner.read_until(needles, buffer)? };
        self.count.update(|count| count + chunk.map_or(0, <[u8]>::len));
        Ok(chunk)
    }
}

/// The tag that is being read. One serves a whole page, to spare allocations.
#[derive(Default)]
pub struct Gathered {
    name: Vec<u8>,
    is_end: bool,
    self_closing: bool,
    bytes: Vec<u8>,
    pub attributes: Attributes,
}

struct Forwarder<'a, S> {
    sink: &'a mut S,
    tag: &'a mut Gathered,
    last_start_tag: Vec<u8>,
    stops_early: bool,
    is_over: &'a Cell<bool>,
}

impl<S: Sink> Emitter for Forwarder<'_, S> {
    type Token = Infallible;

    fn pop_token(&mut self) -> Option<Infallible> {
        None
    }

    fn emit_string(&mut self, text: &[u8]) {
        self.sink.text(text);
    }

    fn init_start_tag(&mut self) {
        let Gathered { name, is_end, self_closing, bytes, attributes } = self.tag;
        [name, bytes].into_iter().for_each(Vec::clear);
        attributes.clear();
        (*is_end, *self_closing) = (false, false);
    }

    fn init_end_tag(&mut self) {
        self.init_start_tag();
        self.tag.is_end = true;
    }

    fn push_tag_name(&mut self, part: &[u8]) {
        self.tag.name.extend_from_slice(part);
    }

    fn set_self_closing(&mut self) {
        self.tag.self_closing = true;
    }

    fn init_attribute(&mut self) {
        let end = self.tag.bytes.len();
        self.tag.attributes.spans.push([end..end, end..end]);
    }

    fn push_attribute_name(&mut self, part: &[u8]) {
        self.tag.bytes.extend_from_slice(part);
        let end = self.tag.bytes.len();
        if let Some([name, value]) = self.tag.attributes.spans.last_mut() {
            (name.end, *value) = (end, end..end);
            self.tag.attributes.filter |= Attributes::bit(&self.tag.bytes[name.clone()]);
        }
    }

    fn push_attribute_value(&mut self, part: &[u8]) {
        self.tag.bytes.extend_from_slice(part);
        if let Some([_, value]) = self.tag.attributes.spans.last_mut() {
            value.end = self.tag.bytes.len();
        }
    }

    fn emit_current_tag(&mut self) -> Option<State> {
        let Gathered { name, is_end, self_closing, bytes, attributes } = self.tag;
        let state = if *is_end {
            self.sink.end(name);
            None
        } else {
            // Only markup that is not decoded yet can hold other bytes, and then only its ASCII matters.
            if str::from_utf8(bytes).is_err() {
                bytes.iter_mut().filter(|byte| !byte.is_ascii()).for_each(|byte| *byte = b'?');
            }
            let source = str::from_utf8(bytes).unwrap_or_default();
            self.sink.start(&Tag {
                name,
                element: Element::named(name),
                self_closing: *self_closing,
                source,
                attributes,
            })
        };
        self.is_over.set((self.stops_early && state.is_none()) || self.sink.is_done());
        // Only raw text looks back at the tag that opened it.
        state.inspect(|_| self.last_start_tag.clone_from(name))
    }

    fn current_is_appropriate_end_tag_token(&mut self) -> bool {
        self.tag.is_end && self.tag.name == self.last_start_tag
    }

    fn adjusted_current_node_present_but_not_in_html_namespace(&mut self) -> bool {
        self.sink.in_foreign_content()
    }

    fn should_emit_errors(&mut self) -> bool {
        false
    }

    fn set_last_start_tag(&mut self, _: Option<&[u8]>) {}
    fn emit_eof(&mut self) {}
    fn emit_error(&mut self, _: html5gum::Error) {}
    fn init_comment(&mut self) {}
    fn push_comment(&mut self, _: &[u8]) {}
    fn emit_current_comment(&mut self) {}
    fn init_doctype(&mut self) {}
    fn push_doctype_name(&mut self, _: &[u8]) {}
    fn set_force_quirks(&mut self) {}
    fn set_doctype_public_identifier(&mut self, _: &[u8]) {}
    fn set_doctype_system_identifier(&mut self, _: &[u8]) {}
    fn push_doctype_public_identifier(&mut self, _: &[u8]) {}
    fn push_doctype_system_identifier(&mut self, _: &[u8]) {}
    fn emit_current_doctype(&mut self) {}
    fn init_processing_instruction(&mut self) {}
    fn push_processing_instruction_target(&mut self, _: &[u8]) {}
    fn push_processing_instruction_data(&mut self, _: &[u8]) {}
    fn emit_current_processing_instruction(&mut self) {}
}
