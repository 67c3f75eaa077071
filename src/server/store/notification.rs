//! What the servers that share a PostgreSQL database tell each other.

use serde::{Deserialize, Serialize};

use crate::server::class::PupilId;
use crate::server::room::{Code, Member};

/// One notification. It only says where to look: the rows remain the truth.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Notification {
    /// These rooms or classes may have changed.
    Changed(Vec<Code>),
    /// These players have just been heard from.
    Heard(Vec<(Code, Person)>),
}

/// Someone in the room, or the class, whose code stands beside this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Person {
    Player(Member),
    Pupil(PupilId),
}

impl Notification {
    /// The longest list that keeps a notification under PostgreSQL's limit of 8,000 bytes.
    pub const LONGEST: usize = 256;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_notification_fits_the_limit() {
        let notification =
            Notification::Heard(vec![
                ("BCDFGH".parse().unwrap(), Person::Pupil(PupilId::MAX));
                Notification::LONGEST
            ]);
        assert!(serde_json::to_string(&(u64::MAX, notification)).unwrap().len() < 8000);
    }
}
