//! A sitemap or a feed, compressed or not.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let url: url::Url = "https://example.com/sitemap.xml".parse().unwrap();
    for entry in epeire_page::sitemap::Sitemap::read(bytes, Some(&url)).entries {
        assert!(entry.url.scheme().starts_with("http"));
        entry.modified_at();
    }
});
