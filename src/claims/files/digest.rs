//! A short hash, for telling whether something is still as it was.

use std::str::FromStr;

use hmac_sha256::Hash as Sha256;

use super::{Malformed, yaml::serde_as_text};

/// Twelve hex digits that stand for some bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, derive_more::Display)]
#[display("{_0:012x}")]
pub struct Digest(u64);

impl Digest {
    pub(crate) fn of(bytes: impl AsRef<[u8]>) -> Self {
        let hash = Sha256::hash(bytes.as_ref());
        Self(hash.iter().take(6).fold(0, |bits, &byte| bits << 8 | u64::from(byte)))
    }
}

impl FromStr for Digest {
    type Err = Malformed;

    fn from_str(hex: &str) -> Result<Self, Malformed> {
        let digest = u64::from_str_radix(hex, 16).ok().filter(|_| hex.len() == 12);
        digest.map(Self).ok_or_else(|| Malformed::new(hex, "a digest of twelve hex digits"))
    }
}

serde_as_text!(Digest);
