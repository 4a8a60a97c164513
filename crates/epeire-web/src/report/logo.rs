//! A picture to embed in a report.

use base64::prelude::{BASE64_STANDARD, Engine};

pub const LOGO_LIMIT: u64 = 2 << 20;

pub struct Logo(String);

impl Logo {
    /// `None` for what a browser could not show. The scripts of an SVG do not run in an `img`.
    pub fn of(bytes: &[u8]) -> Option<Logo> {
        let text = String::from_utf8_lossy(bytes);
        let is_svg = text.trim_start_matches('\u{FEFF}').trim_start().starts_with('<')
            && text.contains("<svg")
            && !text.contains("<html");
        let kind = infer::get(bytes).map(|kind| kind.mime_type());
        let kind = kind.filter(|kind| {
            ["image/png", "image/jpeg", "image/gif", "image/webp", "image/avif", "image/bmp"].contains(kind)
        });
        Some(Logo(format!(
            "data:{};base64,{}",
            kind.or(is_svg.then_some("image/svg+xml"))?,
            BASE64_STANDARD.encode(bytes)
        )))
    }

    pub(super) fn address(&self) -> &str {
        &self.0
    }
}
