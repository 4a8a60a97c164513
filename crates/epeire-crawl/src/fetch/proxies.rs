//! The proxies that `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY` describe.

use std::fmt;
use std::net::IpAddr;
use std::sync::{Arc, Once};

use epeire_model::Failure;
use ipnet::IpNet;
use url::Url;

/// With `http://` if it has no scheme. `None` unless it is an HTTP or HTTPS proxy.
pub fn parse_proxy(text: &str) -> Option<Url> {
    let url = Url::parse(&if text.contains("://") { text.to_owned() } else { format!("http://{text}") });
    url.ok().filter(|url| matches!(url.scheme(), "http" | "https"))
}

/// Called with a variable's name and its proxy's origin, which has no password.
type Announce = Arc<dyn Fn(&str, &str) + Send + Sync>;

/// By default, there are none.
#[derive(Clone, Debug, Default)]
pub struct EnvironmentProxies {
    http: Option<Arc<Variable>>,
    https: Option<Arc<Variable>>,
    no_proxy: String,
}

pub(super) struct Variable {
    name: String,
    value: String,
    announce: Announce,
    first_use: Once,
}

/// Its value may hold a password.
impl fmt::Debug for Variable {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.name)
    }
}

impl Variable {
    /// A wrong value fails only the requests that need it.
    pub fn use_proxy(&self) -> Result<Url, Failure> {
        let url = parse_proxy(self.value.trim())
            .ok_or_else(|| Failure::BadProxy { variable: self.name.clone() })?;
        self.first_use.call_once(|| (self.announce)(&self.name, &url.origin().ascii_serialization()));
        Ok(url)
    }
}

impl EnvironmentProxies {
    /// `announce` gets a variable's name and its proxy's origin, the first time that a request goes there.
    pub fn read(announce: impl Fn(&str, &str) + Send + Sync + 'static) -> EnvironmentProxies {
        // Lower case comes first, as for curl.
        let find = |name: &str| {
            [name.to_owned(), name.to_uppercase()].into_iter().find_map(|name| {
                let value = std::env::var(&name).ok().filter(|value| !value.trim().is_empty())?;
                Some((name, value))
            })
        };
        let announce: Announce = Arc::new(announce);
        let variable = |(name, value)| {
            Arc::new(Variable { name, value, announce: Arc::clone(&announce), first_use: Once::new() })
        };
        EnvironmentProxies {
            http: find("http_proxy").map(variable),
            https: find("https_proxy").map(variable),
            no_proxy: find("no_proxy").map(|(_, list)| list).unwrap_or_default(),
        }
    }

    /// The name of each variable that is set, with its value.
    pub fn variables(&self) -> impl Iterator<Item = (&str, &str)> {
        self.https.iter().chain(&self.http).map(|variable| (variable.name.as_str(), variable.value.as_str()))
    }

    pub(super) fn variable_for(&self, url: &Url) -> Option<&Variable> {
        let variable = if url.scheme() == "https" { &self.https } else { &self.http };
        let mut exceptions = self.no_proxy.split([',', ' ']).chain(["localhost"]);
        variable.as_deref().filter(|_| !exceptions.any(|entry| covers(entry, url)))
    }
}

/// An entry of `NO_PROXY` is `*`, a block of IP addresses, or a host with its subdomains and perhaps a port.
fn covers(entry: &str, url: &Url) -> bool {
    let host = url.host_str().unwrap_or_default().trim_end_matches('.');
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>().ok();
    if let Ok(block) = entry.parse::<IpNet>().or_else(|_| entry.parse::<IpAddr>().map(IpNet::from)) {
        return address.is_some_and(|address| block.contains(&address));
    }
    let port = url.port_or_known_default().unwrap_or_default();
    let name = entry.strip_suffix(&format!(":{port}")).unwrap_or(entry);
    let name = name.trim_start_matches("*.").trim_matches('.').to_ascii_lowercase();
    let is_within = |rest: &str| rest.is_empty() || (rest.ends_with('.') && address.is_none());
    name == "*" || host.strip_suffix(&name).is_some_and(is_within)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_proxy_is_read_as_other_tools_read_it() {
        for (url, covering, others) in [
            (
                "https://www.s.test/",
                "* s.test .s.test *.S.test www.s.test:443",
                "ww.s.test s.test:80 s 0.0.0.0/0",
            ),
            ("http://203.0.113.7:81/", "* 203.0.113.7 203.0.113.0/24 203.0.113.7:81", "113.7 203.0.114.0/24"),
            ("http://[2001:db8::1]/", "2001:db8::1 [2001:db8::1] 2001:db8::/32", "::1"),
        ] {
            let url = url.parse().unwrap();
            covering.split(' ').for_each(|entry| assert!(covers(entry, &url), "{entry}"));
            others.split(' ').chain([""]).for_each(|entry| assert!(!covers(entry, &url), "{entry}"));
        }
    }
}
