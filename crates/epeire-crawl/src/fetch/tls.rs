//! Decides whether to trust a site's certificate, and remembers what is wrong with it.

use std::sync::Arc;

use epeire_model::{Certificate, CertificateFault, Failure};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::CryptoProvider;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{CertificateError, ClientConfig, DigitallySignedStruct, Error, OtherError, SignatureScheme};
use url::Url;
use xxhash_rust::xxh3::xxh3_64;

use super::certificate::{Fields, timestamp};
use crate::{Network, SetupError};

/// A shared host's certificate may have hundreds.
const NAMES_QUOTED: usize = 5;

#[expect(deprecated, reason = "ring lacks post-quantum key exchange, but builds five times as fast")]
pub(super) fn provider() -> CryptoProvider {
    rustls::crypto::ring::default_provider()
}

/// Carries the cause of a refusal through rustls and the HTTP client.
#[derive(Debug, thiserror::Error)]
#[error("{0:?}")]
pub(super) struct Rejected(pub CertificateFault);

#[derive(Debug)]
pub(super) struct Verifier {
    system: rustls_platform_verifier::Verifier,
    /// Those that the user gave.
    trusted: Vec<CertificateDer<'static>>,
    is_insecure: bool,
    /// By host name and hash of the certificate.
    seen: Mutex<FxHashMap<(String, u64), Certificate>>,
}

impl Verifier {
    pub fn new(network: &Network) -> Result<Arc<Verifier>, SetupError> {
        let trusted =
            network.ca_certificates.as_deref().map(read_certificates).transpose()?.unwrap_or_default();
        let provider = Arc::new(provider());
        // On Windows, extra roots take a second certificate engine, even when there are none.
        let system = match trusted.is_empty() {
            true => rustls_platform_verifier::Verifier::new(provider),
            false => rustls_platform_verifier::Verifier::new_with_extra_roots(trusted.clone(), provider),
        };
        let system = system
            .map_err(|error| SetupError::Client { failure: Failure::Tls { detail: error.to_string() } })?;
        Ok(Arc::new(Verifier { system, trusted, is_insecure: network.is_insecure, seen: Mutex::default() }))
    }

    pub fn config(self: &Arc<Self>, http1: bool) -> ClientConfig {
        let mut config = ClientConfig::builder_with_provider(Arc::new(provider()))
            .with_safe_default_protocol_versions()
            .expect("ring supports TLS 1.2 and 1.3")
            .dangerous()
            .with_custom_certificate_verifier(Arc::clone(self) as _)
            .with_no_client_auth();
        config.alpn_protocols =
            if http1 { vec!["http/1.1".into()] } else { vec!["h2".into(), "http/1.1".into()] };
        config
    }

    /// What the handshake found of the certificate that a URL was served with.
    pub fn seen(&self, url: &Url, certificate: &[u8]) -> Option<Certificate> {
        let host = url.host_str()?.trim_matches(['[', ']']).to_owned();
        self.seen.lock().get(&(host, xxh3_64(certificate))).cloned()
    }
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer,
        intermediates: &[CertificateDer],
        name: &ServerName,
        ocsp_response: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let fields = Fields::read(certificate);
        let fault = match &fields {
            // `openssl req -x509` marks a certificate as an authority's, which no chain may begin with.
            Some(fields) if self.trusted.iter().any(|trusted| trusted == certificate) => {
                fault_of_trusted(certificate, fields, name, timestamp(now.as_secs()))
            }
            _ => self
                .system
                .verify_server_cert(certificate, intermediates, name, ocsp_response, now)
                .err()
                .map(|error| explain(error, fields.as_ref(), name, !intermediates.is_empty())),
        };
        if let Some(fault) = fault.clone().filter(|_| !self.is_insecure) {
            return Err(CertificateError::Other(OtherError(Arc::new(Rejected(fault)))).into());
        }
        let seen = Certificate { expires_on: fields.map(|fields| date(fields.not_after)), fault };
        self.seen.lock().insert((name.to_str().into_owned(), xxh3_64(certificate)), seen);
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        // A short key or a certificate of version 1 cannot be checked at all.
        if self.is_insecure {
            return Ok(HandshakeSignatureValid::assertion());
        }
        self.system.verify_tls12_signature(message, certificate, signature)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        if self.is_insecure {
            return Ok(HandshakeSignatureValid::assertion());
        }
        self.system.verify_tls13_signature(message, certificate, signature)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.system.supported_verify_schemes()
    }
}

fn date(time: Timestamp) -> Date {
    time.to_zoned_datetime(TimeZone::UTC).date()
}

/// The very certificate that the user gave needs no issuer. Its dates and names still count.
fn fault_of_trusted(
    certificate: &CertificateDer,
    fields: &Fields,
    name: &ServerName,
    now: Timestamp,
) -> Option<CertificateFault> {
    if now > fields.not_after {
        return Some(CertificateFault::Expired { date: date(fields.not_after) });
    }
    if now < fields.not_before {
        return Some(CertificateFault::NotYetValid { date: date(fields.not_before) });
    }
    let checked = ParsedCertificate::try_from(certificate)
        .and_then(|parsed| rustls::client::verify_server_name(&parsed, name));
    match checked.err()? {
        // With no alternative name, the common name counts, as it does for curl.
        Error::InvalidCertificate(CertificateError::NotValidForNameContext { presented, .. })
            if presented.is_empty() =>
        {
            let host = name.to_str().into_owned();
            let common_name = fields.common_name.clone().filter(|pattern| !covers(pattern, &host))?;
            Some(CertificateFault::WrongName { host, names: vec![common_name] })
        }
        error => Some(explain(error, None, name, false)),
    }
}

fn covers(pattern: &str, host: &str) -> bool {
    match pattern.strip_prefix("*.") {
        Some(domain) => host.split_once('.').is_some_and(|(_, parent)| parent.eq_ignore_ascii_case(domain)),
        None => pattern.eq_ignore_ascii_case(host),
    }
}

fn explain(
    error: Error,
    fields: Option<&Fields>,
    name: &ServerName,
    has_intermediates: bool,
) -> CertificateFault {
    use CertificateError::*;
    let Error::InvalidCertificate(error) = error else {
        return CertificateFault::Other { detail: error.to_string() };
    };
    match error {
        ExpiredContext { not_after, .. } => {
            CertificateFault::Expired { date: date(timestamp(not_after.as_secs())) }
        }
        NotValidYetContext { not_before, .. } => {
            CertificateFault::NotYetValid { date: date(timestamp(not_before.as_secs())) }
        }
        NotValidForNameContext { presented, .. } if presented.is_empty() => CertificateFault::NoName,
        NotValidForNameContext { presented, .. } => CertificateFault::WrongName {
            host: name.to_str().into_owned(),
            names: presented.iter().take(NAMES_QUOTED).map(|name| bare_name(name).to_owned()).collect(),
        },
        _ if fields.is_some_and(|fields| fields.is_self_issued) => CertificateFault::SelfSigned,
        UnknownIssuer if has_intermediates => CertificateFault::UnknownAuthority,
        UnknownIssuer => CertificateFault::MissingIntermediate,
        UnsupportedSignatureAlgorithmContext { .. }
        | UnsupportedSignatureAlgorithmForPublicKeyContext { .. } => CertificateFault::UnsupportedSignature,
        other => CertificateFault::Other { detail: other.to_string() },
    }
}

/// rustls writes `DnsName("example.com")`.
fn bare_name(presented: &str) -> &str {
    presented.split_once('(').map_or(presented, |(_, name)| name.trim_matches([')', '"']))
}

/// A PEM bundle, or one certificate in DER.
fn read_certificates(bytes: &[u8]) -> Result<Vec<CertificateDer<'static>>, SetupError> {
    let found: Vec<CertificateDer> = CertificateDer::pem_slice_iter(bytes)
        .collect::<Result<_, _>>()
        .map_err(|_| SetupError::BadCertificate)?;
    let found = if found.is_empty() { vec![bytes.to_vec().into()] } else { found };
    let are_usable = found.iter().all(|der| rustls::RootCertStore::empty().add(der.clone()).is_ok());
    if are_usable { Ok(found) } else { Err(SetupError::BadCertificate) }
}
