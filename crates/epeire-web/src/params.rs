//! The names and values of a query or a form.

use url::form_urlencoded;

#[derive(Clone, Default)]
pub struct Params(Vec<(String, String)>);

impl Params {
    pub fn parse(encoded: &[u8]) -> Params {
        Params(form_urlencoded::parse(encoded).into_owned().collect())
    }

    pub fn push(&mut self, name: &str, value: impl ToString) {
        self.0.push((name.to_owned(), value.to_string()));
    }

    /// As they were sent.
    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Trimmed, and without those that were left empty.
    pub fn given(&self) -> impl Iterator<Item = (&str, &str)> {
        self.pairs().map(|(name, value)| (name, value.trim())).filter(|(_, value)| !value.is_empty())
    }

    pub fn get(&self, wanted: &str) -> Option<&str> {
        self.given().find(|(name, _)| *name == wanted).map(|(_, value)| value)
    }

    /// As it was typed, even if empty.
    pub fn verbatim(&self, wanted: &str) -> Option<&str> {
        self.0.iter().find(|(name, _)| name == wanted).map(|(_, value)| value.as_str())
    }

    pub fn has_blanks(&self) -> bool {
        self.given().count() < self.0.len()
    }

    pub fn without(&self, unwanted: &str) -> Params {
        Params(self.0.iter().filter(|(name, _)| name != unwanted).cloned().collect())
    }

    pub fn all<'a>(&'a self, wanted: &'a str) -> impl Iterator<Item = &'a str> {
        self.given().filter(move |(name, _)| *name == wanted).map(|(_, value)| value)
    }

    pub fn without_pair(&self, unwanted: (&str, &str)) -> Params {
        Params(
            self.0
                .iter()
                .filter(|(name, value)| (name.as_str(), value.trim()) != unwanted)
                .cloned()
                .collect(),
        )
    }

    pub fn with(&self, name: &str, value: impl ToString) -> Params {
        let mut params = self.without(name);
        params.push(name, value);
        params
    }

    pub fn link(&self, path: &str) -> String {
        let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(self.given()).finish();
        if query.is_empty() { path.to_owned() } else { format!("{path}?{}", query.replace("%2C", ",")) }
    }
}

pub fn link(path: &str, pairs: &[(&str, &str)]) -> String {
    Params(pairs.iter().map(|&(name, value)| (name.to_owned(), value.to_owned())).collect()).link(path)
}
