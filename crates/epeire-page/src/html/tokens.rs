//! Feeds html5gum's tokens to a [`Sink`] through buffers that are reused from tag to tag.

use std::ops::Range;

use html5gum::{Emitter, State, Tokenizer};

pub(super) trait Sink {
    /// Returns the state in which the element's content is to be read, if not the usual one.
    fn start(&mut self, tag: &Tag) -> Option<State>;
    fn end(&mut self, _name: &[u8]) {}
    fn text(&mut self, _text: &[u8]) {}
    /// True inside SVG or MathML, where CDATA sections exist.
    fn in_foreign_content(&self) -> bool {
        false
    }
    fn is_done(&self) -> bool {
        false
    }
}

pub(super) fn tokenize(markup: &[u8], sink: &mut impl Sink) {
    let emitter = Forwarder { sink, tag: Tag::default(), is_end_tag: false, last_start_tag: Vec::new() };
    // The only token is the sink's word that it is done, so one step runs the whole job.
    Tokenizer::new_with_emitter(markup, emitter).next();
}

#[derive(Default)]
pub(super) struct Tag {
    pub name: Vec<u8>,
    pub self_closing: bool,
    bytes: Vec<u8>,
    /// Where each name lies in `bytes`. Its value runs from there to the next name.
    names: Vec<Range<usize>>,
}

impl Tag {
    /// The first of two attributes with one name counts.
    pub fn get(&self, name: &str) -> Option<&str> {
        let index = self.names.iter().position(|range| &self.bytes[range.clone()] == name.as_bytes())?;
        let end = self.names.get(index + 1).map_or(self.bytes.len(), |next| next.start);
        str::from_utf8(&self.bytes[self.names[index].end..end]).ok()
    }

    pub fn attributes(&self) -> impl Iterator<Item = &[u8]> {
        self.names.iter().map(|range| &self.bytes[range.clone()])
    }

    pub fn is(&self, name: &str, value: &str) -> bool {
        self.get(name).is_some_and(|found| found.trim().eq_ignore_ascii_case(value))
    }

    fn clear(&mut self) {
        self.name.clear();
        self.bytes.clear();
        self.names.clear();
        self.self_closing = false;
    }
}

struct Forwarder<'a, S> {
    sink: &'a mut S,
    tag: Tag,
    is_end_tag: bool,
    last_start_tag: Vec<u8>,
}

impl<S: Sink> Emitter for Forwarder<'_, S> {
    type Token = ();

    fn pop_token(&mut self) -> Option<()> {
        self.sink.is_done().then_some(())
    }

    fn emit_string(&mut self, text: &[u8]) {
        self.sink.text(text);
    }

    fn init_start_tag(&mut self) {
        self.tag.clear();
        self.is_end_tag = false;
    }

    fn init_end_tag(&mut self) {
        self.tag.clear();
        self.is_end_tag = true;
    }

    fn push_tag_name(&mut self, part: &[u8]) {
        self.tag.name.extend_from_slice(part);
    }

    fn set_self_closing(&mut self) {
        self.tag.self_closing = true;
    }

    fn init_attribute(&mut self) {
        self.tag.names.push(self.tag.bytes.len()..self.tag.bytes.len());
    }

    fn push_attribute_name(&mut self, part: &[u8]) {
        self.tag.bytes.extend_from_slice(part);
        if let Some(name) = self.tag.names.last_mut() {
            name.end = self.tag.bytes.len();
        }
    }

    fn push_attribute_value(&mut self, part: &[u8]) {
        self.tag.bytes.extend_from_slice(part);
    }

    fn emit_current_tag(&mut self) -> Option<State> {
        if self.is_end_tag {
            self.sink.end(&self.tag.name);
            return None;
        }
        // Only raw text looks back at the tag that opened it.
        self.sink.start(&self.tag).inspect(|_| self.last_start_tag.clone_from(&self.tag.name))
    }

    fn current_is_appropriate_end_tag_token(&mut self) -> bool {
        self.is_end_tag && self.tag.name == self.last_start_tag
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
