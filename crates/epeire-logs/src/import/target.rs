//! The absolute URL of a logged request.

use percent_encoding::{AsciiSet, CONTROLS, percent_encode};
use url::{Position, Url};

use super::Refusal;
use crate::format::Entry;

const UNPRINTABLE: &AsciiSet = &CONTROLS.add(b' ').add(b'"').add(b'<').add(b'>');

/// `Err` if neither the line nor the user names the site.
pub(super) fn url_of(entry: &Entry, site: Option<&Url>) -> Result<Option<String>, Refusal> {
    let mut url = String::with_capacity(entry.target.len() + 40);
    match (entry.target.first(), site) {
        (Some(b'/'), Some(site)) if entry.host.is_empty() && entry.is_https.is_none() => {
            url.push_str(&site[..Position::AfterPort])
        }
        (Some(b'/'), _) => {
            let logged = str::from_utf8(&entry.host)
                .ok()
                .filter(|host| host.contains(['.', ':']) || *host == "localhost");
            let host = logged
                .or(site.map(|site| &site[Position::BeforeHost..Position::AfterPort]))
                .ok_or(Refusal::NoSite)?;
            let is_https = entry
                .is_https
                .or(host.ends_with(":443").then_some(true))
                .unwrap_or(site.is_none_or(|site| site.scheme() == "https"));
            // Behind a proxy, the server's port is not the site's.
            let name =
                host.rsplit_once(':').filter(|(_, port)| !port.contains(']')).map_or(host, |(name, _)| name);
            let own = site.filter(|site| site.host_str().is_some_and(|own| own.eq_ignore_ascii_case(name)));
            let host = own.map_or(host.trim_end_matches(":443").trim_end_matches(":80"), |site| {
                &site[Position::BeforeHost..Position::AfterPort]
            });
            url.push_str(if is_https { "https://" } else { "http://" });
            url.extend(percent_encode(host.to_ascii_lowercase().as_bytes(), UNPRINTABLE));
        }
        _ => {
            let whole = percent_encode(&entry.target, UNPRINTABLE).to_string();
            return Ok(Url::parse(&whole)
                .ok()
                .filter(|url| url.scheme().starts_with("http"))
                .map(String::from));
        }
    }
    url.extend(percent_encode(&entry.target, UNPRINTABLE));
    Ok(Some(url))
}
