//! The places in a page that a `#fragment` can name.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

const DIGITS: usize = 6;

/// Sorted hashes of 24 bits, in hexadecimal: a manual's page has thousands of ids.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Ids(String);

pub(crate) fn hash(id: &[u8]) -> u32 {
    xxh3_64(id) as u32 >> 8
}

fn digits(hash: u32) -> [u8; DIGITS] {
    [20, 16, 12, 8, 4, 0].map(|shift| b"0123456789abcdef"[(hash >> shift) as usize & 15])
}

impl Ids {
    pub(crate) fn new(mut hashes: Vec<u32>) -> Ids {
        hashes.sort_unstable();
        hashes.dedup();
        let digits: Vec<_> = hashes.into_iter().map(digits).collect();
        Ids(String::from_utf8(digits.into_flattened()).unwrap_or_default())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A browser tries the fragment as it is written, then decoded.
    pub fn has(&self, fragment: &str) -> bool {
        let (known, _) = self.0.as_bytes().as_chunks::<DIGITS>();
        let number = |&[a, b, c, d, e, f]: &[u8; DIGITS]| u64::from_be_bytes([0, 0, a, b, c, d, e, f]);
        let has = |id: &[u8]| known.binary_search_by_key(&number(&digits(hash(id))), number).is_ok();
        has(fragment.as_bytes()) || has(&Cow::from(percent_encoding::percent_decode_str(fragment)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_has_the_ids_that_it_was_given_and_no_other() {
        let mut random = fastrand::Rng::with_seed(7);
        let names: Vec<String> = (0..400).map(|_| format!("é{}", random.u64(..))).collect();
        let (given, others) = names.split_at(200);
        let ids = Ids::new(given.iter().map(|name| hash(name.as_bytes())).collect());
        assert!(given.iter().all(|name| ids.has(name) && ids.has(&name.replace('é', "%C3%A9"))));
        assert!(!others.iter().any(|name| ids.has(name)));
    }
}
