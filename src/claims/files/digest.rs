//! A short hash, for telling whether something is still as it was.

use std::fmt;

use hmac_sha256::Hash as Sha256;
use serde::{Deserialize, Serialize};

/// Twelve hex digits that stand for some bytes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Digest(String);

impl Digest {
    pub fn of(bytes: impl AsRef<[u8]>) -> Self {
        Self(
            Sha256::hash(bytes.as_ref()).iter().take(6).map(|byte| format!("{byte:02x}")).collect(),
        )
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}
