//! zstd, with the project's dictionary. A frame names the dictionary that it needs, so one made with none stays readable.

use std::cell::RefCell;
use std::io::Read;
use std::sync::Arc;

use epeire_model::CrawlId;
use epeire_page::Media;
use rusqlite::functions::FunctionFlags;
use rusqlite::types::ValueRef;
use rusqlite::{Row, params};
use xxhash_rust::xxh3::xxh3_64;
use zstd::zstd_safe::{self, CCtx, CParameter, DCtx, DDict, DictAttachPref, ResetDirective, get_error_name};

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

thread_local! {
    static ENCODER: RefCell<CCtx<'static>> = RefCell::new(CCtx::create());
    /// With the hash of the dictionary that it has loaded.
    static DICTIONARY_ENCODER: RefCell<Option<(u64, CCtx<'static>)>> = const { RefCell::new(None) };
    static DECODER: RefCell<DCtx<'static>> = RefCell::new(DCtx::create());
}

/// What a site's pages have in common.
pub struct Dictionary {
    hash: u64,
    content: Vec<u8>,
}

impl Dictionary {
    fn encoder(&self) -> std::result::Result<CCtx<'static>, usize> {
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

    fn compress(&self, packed: &mut Vec<u8>, bytes: &[u8]) -> zstd_safe::SafeResult {
        DICTIONARY_ENCODER.with_borrow_mut(|loaded| {
            let (_, encoder) = match loaded.take().filter(|(hash, _)| *hash == self.hash) {
                Some(same) => loaded.insert(same),
                None => loaded.insert((self.hash, self.encoder()?)),
            };
            encoder.compress2(packed, bytes)
        })
    }
}

/// A project has one at most, which a reader loads when it first meets a frame that needs it.
#[derive(Default)]
pub(crate) struct LoadedDictionary(RefCell<Option<Arc<DDict<'static>>>>);

pub(crate) fn compress(bytes: &[u8], dictionary: Option<&Dictionary>) -> Vec<u8> {
    let mut packed = Vec::with_capacity(zstd_safe::compress_bound(bytes.len()));
    match dictionary {
        Some(dictionary) => dictionary.compress(&mut packed, bytes),
        None => ENCODER.with_borrow_mut(|encoder| encoder.compress(&mut packed, bytes, LEVEL)),
    }
    .expect("any bytes compress");
    packed.shrink_to_fit();
    packed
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

fn damaged(code: usize) -> StoreError {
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
        let dictionary =
            self.stored_dictionary()?.map(|content| Dictionary { hash: xxh3_64(&content), content });
        // A damaged one only shows when it is first used.
        Ok(dictionary.filter(|dictionary| dictionary.compress(&mut Vec::with_capacity(100), b"").is_ok()))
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
