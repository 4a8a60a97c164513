//! Text with its white space folded, as a browser shows it.

use std::borrow::Cow;

#[derive(Default)]
pub(super) struct FoldedText(Vec<u8>);

impl FoldedText {
    pub fn with_capacity(bytes: usize) -> FoldedText {
        FoldedText(Vec::with_capacity(bytes))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn push(&mut self, text: &[u8]) {
        let mut after_space = self.0.last().is_none_or(|&last| last <= b' ');
        if let &[byte] = text {
            return self.0.extend((byte > b' ' || !after_space).then_some(byte.max(b' ')));
        }
        let mut end = self.0.len();
        self.0.resize(end + text.len(), 0);
        // Writes every byte and advances past the wanted ones: no branch to mispredict between words.
        for &byte in text {
            let is_space = byte <= b' ';
            self.0[end] = byte.max(b' ');
            end += usize::from(!(is_space && after_space));
            after_space = is_space;
        }
        self.0.truncate(end);
    }

    pub fn end_line(&mut self) {
        match self.0.last_mut() {
            Some(last) if *last <= b' ' => *last = b'\n',
            Some(_) => self.0.push(b'\n'),
            None => {}
        }
    }

    /// What came after the first `start` bytes, on one line, cut at `limit` bytes.
    pub fn line_since(&self, start: usize, limit: usize) -> Cow<'_, str> {
        let bytes = self.0[start..].trim_ascii();
        let bytes = &bytes[..bytes.len().min(limit)];
        // The limit may fall inside a character.
        let text = str::from_utf8(bytes)
            .unwrap_or_else(|_| bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid()));
        if bytes.contains(&b'\n') { text.replace('\n', " ").into() } else { text.into() }
    }

    pub fn into_string(mut self) -> String {
        self.0.truncate(self.0.trim_ascii_end().len());
        String::from_utf8(self.0)
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned())
    }
}

pub(super) fn fold(text: &[u8], limit: usize) -> String {
    let mut folded = FoldedText::default();
    folded.push(text);
    folded.line_since(0, limit).into_owned()
}
