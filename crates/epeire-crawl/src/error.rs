//! Why a crawl or a worker cannot start.

use std::error::Error;
use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use epeire_model::Failure;
use serde::{Serialize, Serializer};
use strum::{IntoStaticStr, VariantNames};

/// It serialises as its code and the variables of the message `setup-<code>`.
#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize, IntoStaticStr, VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum SetupError {
    #[error("the background tasks cannot be started")]
    Threads {
        #[serde(rename = "detail")]
        source: Cause,
    },
    #[error("the HTTP client cannot be built: {failure:?}")]
    Client { failure: Failure },
    #[error("the file holds no usable certificate")]
    BadCertificate,
    #[error("the broker at {address} cannot be reached")]
    BrokerUnreachable {
        address: String,
        #[serde(rename = "detail")]
        source: Cause,
    },
    #[error("the TLS connection to the broker at {address} failed")]
    BrokerTls {
        address: String,
        #[serde(rename = "detail")]
        source: Cause,
    },
    #[error("the broker at {address} refuses the credentials")]
    BrokerRefuses {
        address: String,
        #[serde(skip)]
        source: Cause,
    },
    #[error("the broker's credentials cannot be read")]
    BadCredentials {
        #[serde(rename = "detail")]
        source: Cause,
    },
    #[error("the broker at {address} has no JetStream")]
    NoJetStream { address: String },
    #[error("the streams cannot be created on the broker at {address}")]
    NoStreams {
        address: String,
        #[serde(rename = "detail")]
        source: Cause,
    },
    #[error("the crawl's settings exceed the broker's limit of {kilobytes} kB")]
    SettingsTooLarge { kilobytes: usize },
    #[error("the broker at {address} lets anyone join, so no secret is sent through it")]
    OpenBroker { address: String },
    #[error("no worker answered in time")]
    NoWorkerInTime,
}

impl SetupError {
    /// Scripts may rely on it.
    pub fn code(&self) -> &'static str {
        self.into()
    }
}

impl From<std::io::Error> for SetupError {
    fn from(error: std::io::Error) -> SetupError {
        SetupError::Threads { source: Cause::new(error) }
    }
}

/// The source of an error that is also an event, and so is cloned, compared and serialised, by its text.
#[derive(Clone, Debug)]
pub struct Cause(Arc<dyn Error + Send + Sync>);

impl Cause {
    pub(crate) fn new(error: impl Into<Box<dyn Error + Send + Sync>>) -> Cause {
        Cause(error.into().into())
    }
}

impl Deref for Cause {
    type Target = dyn Error + Send + Sync;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.0, out)
    }
}

impl PartialEq for Cause {
    fn eq(&self, other: &Cause) -> bool {
        self.to_string() == other.to_string()
    }
}

impl Serialize for Cause {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}

#[cfg(test)]
mod tests {
    use std::io;

    use super::*;

    #[test]
    fn an_error_has_a_code_and_keeps_its_source() {
        let error = SetupError::from(io::Error::from(io::ErrorKind::OutOfMemory));
        assert_eq!(error.code(), "threads");
        let source = error.source().unwrap().downcast_ref::<io::Error>().unwrap();
        assert_eq!(source.kind(), io::ErrorKind::OutOfMemory);
    }
}
