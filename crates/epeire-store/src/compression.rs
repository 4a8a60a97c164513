//! zstd, with the project's dictionary. A frame names the dictionary that it needs, so one made with none stays readable.

use std::cell::RefCell;
use std::collections::hash_map::Entry;
use std::io::Read;
use std::sync::Arc;

use epeire_model::CrawlId;
use epeire_page::Media;
use rusqlite::functions::FunctionFlags;
use rusqlite::types::ValueRef;
use rusqlite::{Row, params};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;
use zstd::zstd_safe::{
    self, CCtx, CParameter, DCtx, DDict, DictAttachPref, ErrorCode, ResetDirective, SafeResult,
    get_error_name,
};

use crate::{Result, Store, StoreError, Writer};

/// Level 5 makes a project about a tenth smaller, for over twice the time in zstd.
const LEVEL: i32 = 3;
const DICTIONARY_BYTES: usize = 250 << 10;
/// Pages that a dictionary is trained on. Each gives its start, its end and slices between.
const SAMPLES: usize = 200;
const SLICES: usize = 4;
const SLICE_BYTES: usize = 2048;
/// No body is larger. A damaged frame may claim any size.
const FRAME_LIMIT: u64 = 1 << 30;
/// By each thread. A worker may serve several projects.
const ENCODERS_KEPT: usize = 4;

type ZstdResult<T> = std::result::Result<T, ErrorCode>;

thread_local! {
    static ENCODER: RefCell<CCtx<'static>> = RefCell::new(CCtx::create());
    /// Each has a dictionary loaded.
    static DICTIONARY_ENCODERS: RefCell<FxHashMap<DictionaryId, CCtx<'static>>> = RefCell::default();
    static DECODER: RefCell<DCtx<'static>> = RefCell::new(DCtx::create());
}

/// A hash of its content.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct DictionaryId(u64);

/// What a site's pages have in common.
pub struct Dictionary {
    id: DictionaryId,
    content: Vec<u8>,
}

impl Dictionary {
    /// `None` for a damaged one, which zstd only sees when it first uses it.
    pub fn new(content: Vec<u8>) -> Option<Dictionary> {
        // Without a header, frames would not name it, and could not be read back.
        zstd_safe::get_dict_id_from_dict(&content)?;
        let dictionary = Dictionary { id: DictionaryId(xxh3_64(&content)), content };
        dictionary.compress(b"").is_ok().then_some(dictionary)
    }

    pub fn id(&self) -> DictionaryId {
        self.id
    }

    pub fn content(&self) -> &[u8] {
        &self.content
    }

    fn encoder(&self) -> ZstdResult<CCtx<'static>> {
        let mut encoder = CCtx::create();
        let parameters = [
            CParameter::CompressionLevel(LEVEL),
            // These keep the tables in a core's cache. By default zstd would copy them for each large page.
            CParameter::ForceAttachDict(DictAttachPref::ForceAttach),
            CParameter::HashLog(16),
            CParameter::ChainLog(15),
            CParameter::MinMatch(5),
        ];
        parameters.into_iter().try_for_each(|parameter| encoder.set_parameter(parameter).map(drop))?;
        encoder.load_dictionary(&self.content).map(|_| encoder)
    }

    fn compress(&self, bytes: &[u8]) -> ZstdResult<Vec<u8>> {
        DICTIONARY_ENCODERS.with_borrow_mut(|encoders| {
            if encoders.len() >= ENCODERS_KEPT && !encoders.contains_key(&self.id) {
                encoders.clear();
            }
            let encoder = match encoders.entry(self.id) {
                Entry::Occupied(loaded) => loaded.into_mut(),
                Entry::Vacant(place) => place.insert(self.encoder()?),
            };
            encode(bytes, |packed| encoder.compress2(packed, bytes))
        })
    }
}

/// A project has one at most, which a reader loads when it first meets a frame that needs it.
#[derive(Default)]
pub(crate) struct LoadedDictionary(RefCell<Option<Arc<DDict<'static>>>>);

fn encode(bytes: &[u8], run: impl FnOnce(&mut Vec<u8>) -> SafeResult) -> ZstdResult<Vec<u8>> {
    let mut packed = Vec::with_capacity(zstd_safe::compress_bound(bytes.len()));
    run(&mut packed)?;
    packed.shrink_to_fit();
    Ok(packed)
}

pub(crate) fn compress(bytes: &[u8], dictionary: Option<&Dictionary>) -> Vec<u8> {
    let packed = match dictionary {
        Some(dictionary) => dictionary.compress(bytes),
        None => {
            encode(bytes, |packed| ENCODER.with_borrow_mut(|encoder| encoder.compress(packed, bytes, LEVEL)))
        }
    };
    packed.expect("any bytes compress")
}

/// Little more than what `bytes` has and `base` lacks.
pub(crate) fn compress_against(bytes: &[u8], base: &[u8]) -> Result<Vec<u8>> {
    Ok(zstd::bulk::Compressor::new(0)?.compress_with_prefix(bytes, base)?)
}

pub(crate) fn decompress_against(packed: &[u8], base: &[u8]) -> Result<Vec<u8>> {
    read_all(zstd::Decoder::with_ref_prefix(packed, base)?, base.len())
}

/// For frames that need no dictionary, one or several.
fn decompress_plain(packed: &[u8]) -> Result<Vec<u8>> {
    DECODER.with_borrow_mut(|decoder| {
        decoder.reset(ResetDirective::SessionOnly).map_err(damaged)?;
        read_all(zstd::Decoder::with_context(packed, decoder), 4 * packed.len())
    })
}

fn decompress_with(packed: &[u8], dictionary: Option<&DDict>) -> Result<Vec<u8>> {
    let Some(dictionary) = dictionary.filter(|_| needs_a_dictionary(packed)) else {
        return decompress_plain(packed);
    };
    let size = zstd_safe::get_frame_content_size(packed).ok().flatten().filter(|&size| size <= FRAME_LIMIT);
    let mut bytes = Vec::with_capacity(size.unwrap_or_default() as usize);
    DECODER
        .with_borrow_mut(|decoder| decoder.decompress_using_ddict(&mut bytes, packed, dictionary))
        .map_err(damaged)?;
    Ok(bytes)
}

fn needs_a_dictionary(packed: &[u8]) -> bool {
    zstd_safe::get_dict_id_from_frame(packed).is_some()
}

fn read_all(mut decoder: impl Read, capacity: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(capacity);
    decoder.read_to_end(&mut bytes).map_err(StoreError::damaged)?;
    Ok(bytes)
}

fn damaged(code: ErrorCode) -> StoreError {
    StoreError::damaged(get_error_name(code))
}

fn slices(bytes: &[u8]) -> Vec<u8> {
    if bytes.len() <= SLICES * SLICE_BYTES {
        return bytes.to_vec();
    }
    let slice = |at| &bytes[(bytes.len() - SLICE_BYTES) * at / (SLICES - 1)..][..SLICE_BYTES];
    (0..SLICES).flat_map(slice).copied().collect()
}

impl Store {
    pub(crate) fn decompress(&self, packed: &[u8]) -> Result<Vec<u8>> {
        let dictionary = if needs_a_dictionary(packed) { self.loaded_dictionary()? } else { None };
        decompress_with(packed, dictionary.as_deref())
    }

    /// For a column that holds a text, or else a frame of one.
    pub(crate) fn text_in(&self, row: &Row, column: usize) -> Result<String> {
        match row.get_ref(column)? {
            ValueRef::Blob(packed) => {
                String::from_utf8(self.decompress(packed)?).map_err(StoreError::damaged)
            }
            _ => Ok(row.get(column)?),
        }
    }

    /// `decompressed(value)` gives the text of a frame, and any other value as it is.
    pub(crate) fn define_decompressed(&self) -> Result<()> {
        let dictionary = self.loaded_dictionary()?;
        Ok(self.db.create_scalar_function(
            "decompressed",
            1,
            FunctionFlags::SQLITE_DETERMINISTIC,
            move |call| {
                let ValueRef::Blob(packed) = call.get_raw(0) else { return call.get::<Option<String>>(0) };
                let bytes = decompress_with(packed, dictionary.as_deref());
                let text = bytes.and_then(|bytes| String::from_utf8(bytes).map_err(StoreError::damaged));
                text.map(Some).map_err(|error| rusqlite::Error::UserFunctionError(error.into()))
            },
        )?)
    }

    fn stored_dictionary(&self) -> Result<Option<Vec<u8>>> {
        self.one("SELECT content FROM dictionaries", [], |row| row.get(0))
    }

    fn loaded_dictionary(&self) -> Result<Option<Arc<DDict<'static>>>> {
        let mut loaded = self.dictionary.0.borrow_mut();
        if loaded.is_none() {
            *loaded = self.stored_dictionary()?.and_then(|content| DDict::try_create(&content)).map(Arc::new);
        }
        Ok(loaded.clone())
    }

    pub fn dictionary(&self) -> Result<Option<Dictionary>> {
        Ok(self.stored_dictionary()?.and_then(Dictionary::new))
    }
}

impl Writer {
    /// From the pages that a crawl stored last. `None` if they are too small to learn from.
    pub fn train_dictionary(&self, crawl: CrawlId) -> Result<Option<Dictionary>> {
        let sql = "SELECT b.content, t.content, packed_facts, anchors, headers FROM responses r JOIN bodies b ON b.id = body
                   JOIN documents d ON d.id = r.document JOIN texts t ON t.document = d.id
                   WHERE crawl = ? AND media = ? AND base IS NULL AND packed_facts NOT NULL ORDER BY r.rowid DESC LIMIT ?";
        let mut samples = Vec::new();
        self.each(sql, params![crawl, Media::Html as u8, SAMPLES], |row| {
            samples.push(slices(row.get::<_, String>(4)?.as_bytes()));
            (0..4).try_for_each(|column| {
                self.decompress(&row.get::<_, Vec<u8>>(column)?).map(|bytes| samples.push(slices(&bytes)))
            })
        })?;
        let Ok(content) = zstd::dict::from_samples(&samples, DICTIONARY_BYTES) else { return Ok(None) };
        let id = zstd_safe::get_dict_id_from_dict(&content).map(u32::from);
        self.write("INSERT INTO dictionaries VALUES (?, ?)", params![id, content])?;
        self.dictionary.0.take();
        self.dictionary()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_thread_packs_for_many_projects_in_turn() {
        let mut random = fastrand::Rng::with_seed(2);
        let pages: Vec<Vec<u8>> =
            (0..2 * ENCODERS_KEPT).map(|_| (0..3000).map(|_| random.u8(..)).collect()).collect();
        let samples: Vec<_> = (0..200).map(|number| format!("<p>Page {number}</p>").repeat(5)).collect();
        let trained = zstd::dict::from_samples(&samples, 1000).unwrap();
        let dictionaries: Vec<_> =
            pages.iter().map(|page| Dictionary::new([&trained[..], page].concat()).unwrap()).collect();
        for _ in 0..100 {
            let at = random.usize(..pages.len());
            let packed = compress(&pages[at], Some(&dictionaries[at]));
            let mut unpacked = Vec::with_capacity(3000);
            DCtx::create().decompress_using_dict(&mut unpacked, &packed, dictionaries[at].content()).unwrap();
            assert!(packed.len() < 100 && unpacked == pages[at]);
        }
    }

    #[test]
    fn a_damaged_dictionary_is_refused() {
        let magic = 0xEC30_A437_u32.to_le_bytes();
        assert!(Dictionary::new([&magic[..], &[0xFF; 500]].concat()).is_none());
        assert!(Dictionary::new(vec![0; 500]).is_none());
    }
}
