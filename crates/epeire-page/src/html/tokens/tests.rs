use super::*;

#[derive(Default)]
struct Transcript(Vec<u8>);

impl Sink for Transcript {
    fn start(&mut self, tag: &Tag) -> Option<State> {
        let attributes: Vec<_> = tag.attributes().map(|(name, _)| (name, tag.get(name))).collect();
        self.0.extend(
            format!("⟦{:?} {attributes:?} {}⟧", String::from_utf8_lossy(tag.name), tag.self_closing).bytes(),
        );
        tag.element.raw_state()
    }

    fn end(&mut self, name: &[u8]) {
        self.0.extend(["⟦/".as_bytes(), name, "⟧".as_bytes()].concat());
    }

    fn text(&mut self, text: &[u8]) {
        self.0.extend(text);
    }
}

#[test]
fn the_quick_way_gives_the_tokens_of_the_standard_one() {
    let pieces: Vec<&str> = "<a|<p>|</a>|</p|<div |<A|<script>|</script>|<title>|</title>|<style>|</style>|</STYLE>|</script|<plaintext>|</plaintext>|<plaintext|<|>|>|/>|/|=| |  |\n|\r|\r\n|\t|\x0C|\0|\"|'| href=\"x\"| id='é'| b| B=c|\
                             x-y|é|word|&|&amp;|&amp|&lt;|&nbsp;|&eacute;|&#10;|&notit;|<!--|-->|--|!|some words of a sentence|<!doctype html>|<?x|<![CDATA[|]]>".split('|').collect();
    let mut random = fastrand::Rng::with_seed(11);
    for _ in 0..60_000 {
        let markup: String = (0..random.usize(1..14)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        let mut quick = Transcript::default();
        let mut standard = Transcript::default();
        tokenize(&markup, &mut quick);
        tokenize_bytes(markup.as_bytes(), &mut standard);
        assert_eq!(String::from_utf8_lossy(&quick.0), String::from_utf8_lossy(&standard.0), "{markup:?}");
    }
}
