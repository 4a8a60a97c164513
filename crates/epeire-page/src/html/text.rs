//! Text with its white space folded, as a browser shows it.

const BLOCK: usize = 16;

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
        let (blocks, rest) = text.as_chunks::<BLOCK>();
        for block in blocks {
            // Most blocks have nothing to drop, and are copied whole.
            let has_run = block.windows(2).fold(false, |run, pair| run | (pair[0].max(pair[1]) <= b' '));
            if has_run || (block[0] <= b' ' && self.ends_in_space()) {
                self.push_each(block);
            } else {
                self.0.extend_from_slice(&block.map(|byte| byte.max(b' ')));
            }
        }
        self.push_each(rest);
    }

    pub fn ends_in_space(&self) -> bool {
        self.0.last().is_none_or(|&last| last <= b' ')
    }

    /// For one block at most.
    fn push_each(&mut self, text: &[u8]) {
        let start = self.0.len();
        let mut kept = 0;
        let mut after_space = self.ends_in_space();
        self.0.extend_from_slice(&[0; BLOCK]);
        let room = &mut self.0[start..start + BLOCK];
        // Writes every byte and advances past the wanted ones: no branch to mispredict between words.
        for &byte in text {
            let is_space = byte <= b' ';
            // The remainder changes nothing, and spares a bounds check.
            room[kept % BLOCK] = byte.max(b' ');
            kept += usize::from(!(is_space & after_space));
            after_space = is_space;
        }
        self.0.truncate(start + kept);
    }

    pub fn end_line(&mut self) {
        match self.0.last_mut() {
            Some(last) if *last <= b' ' => *last = b'\n',
            Some(_) => self.0.push(b'\n'),
            None => {}
        }
    }

    /// What came after the first `start` bytes, cut at `limit` bytes.
    pub fn since(&self, start: usize, limit: usize) -> &[u8] {
        let bytes = self.0[start..].trim_ascii();
        match bytes.get(..limit) {
            // The limit may fall inside a character.
            Some(cut) => cut.utf8_chunks().next().map_or("", |chunk| chunk.valid()).as_bytes(),
            None => bytes,
        }
    }

    /// The same on one line.
    pub fn line_since(&self, start: usize, limit: usize) -> String {
        one_line(self.since(start, limit).to_vec())
    }

    pub fn into_string(self) -> String {
        to_text(self.0.trim_ascii_end())
    }
}

fn to_text(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode_without_bom_handling(bytes).0.into_owned()
}

/// For text that is folded.
pub(super) fn one_line(mut text: Vec<u8>) -> String {
    text.iter_mut().for_each(|byte| *byte = b' '.max(*byte));
    to_text(&text)
}

pub(super) fn fold(text: &[u8], limit: usize) -> String {
    let mut folded = FoldedText::with_capacity(text.len() + BLOCK);
    folded.push(text);
    folded.line_since(0, limit)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_folds_alike_wherever_it_is_cut() {
        let mut random = fastrand::Rng::with_seed(3);
        for _ in 0..5000 {
            let text: Vec<u8> =
                (0..random.usize(..100)).map(|_| b"abcdefghi \n\t"[random.usize(..12)]).collect();
            let (first, second) = text.split_at(random.usize(..=text.len()));
            let mut folded = FoldedText::default();
            folded.push(first);
            folded.push(second);
            let words: Vec<&str> = str::from_utf8(&text).unwrap().split_whitespace().collect();
            assert_eq!(folded.into_string(), words.join(" "));
        }
    }
}
