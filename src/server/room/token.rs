//! A player's secret, which the server knows only by its hash.

use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Code;

const LENGTH: RangeInclusive<usize> = 22..=128;

/// The SHA-256 of a token. Tokens are long and random, so they need no salt and no slow hash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TokenHash(#[serde(with = "hex")] [u8; 32]);

impl TokenHash {
    /// The hash of a pupil's pass. That is short enough to search for, so it works only once.
    pub fn of_pass(pass: Code) -> TokenHash {
        TokenHash(Sha256::digest(pass.as_str()).into())
    }

    /// What every copy of this token's request has in common: for a room with this game, or a class
    /// with this title.
    pub fn origin(self, game_or_title: &str) -> String {
        hex::encode(self.with(game_or_title).0)
    }

    /// The hash of this one and `text` together.
    pub fn with(self, text: &str) -> TokenHash {
        TokenHash(Sha256::new().chain_update(self.0).chain_update(text).finalize().into())
    }
}

/// The text is too short or too long for a token.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a token has {} to {} characters", LENGTH.start(), LENGTH.end())]
pub struct NotAToken;

/// Hashes a token.
impl FromStr for TokenHash {
    type Err = NotAToken;

    fn from_str(token: &str) -> Result<TokenHash, NotAToken> {
        let fits = LENGTH.contains(&token.chars().count());
        fits.then(|| TokenHash(Sha256::digest(token).into())).ok_or(NotAToken)
    }
}
