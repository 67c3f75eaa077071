//! What may be asked of a class, what comes of it, and the reasons for saying no.

use super::{Class, MOST_PUPILS, MOST_ROUNDS, Plan, PupilId, Title};
use crate::homework::{Assignment, Task};
use crate::server::room::{Code, Name, Room, TokenHash};

/// What someone asks of a class.
#[derive(strum::IntoStaticStr)]
pub enum Action {
    /// Become a pupil.
    Join { name: Name },
    /// Take over the place of the pupil who was given this pass.
    UsePass { pass: TokenHash },
    /// Note that a replay has shown these tasks to be done.
    Marked { done: Vec<Task> },
    /// Change a pupil's name, in their rooms too.
    Rename { id: PupilId, name: Name, request: Option<TokenHash> },
    /// Take a pupil out of the class.
    Remove { id: PupilId },
    /// Let whoever knows `pass` take over a pupil's place, once.
    Pass { id: PupilId, pass: TokenHash },
    /// Refuse new pupils, or let them in again.
    Lock { is_locked: bool, request: Option<TokenHash> },
    /// Seat the plan's pairs in rooms with these codes, at `now` seconds since 1970.
    StartRound { plan: Plan, codes: Vec<Code>, now: u64 },
    /// Score this round's matches as they stand.
    EndRound { number: usize },
    /// Set the assignment. One with no tasks clears it.
    Assign { tasks: Assignment, title: Title, request: Option<TokenHash> },
    /// Delete the class and its rooms.
    Delete,
}

impl Action {
    pub(super) fn is_for_pupils(&self) -> bool {
        matches!(self, Action::Join { .. } | Action::UsePass { .. } | Action::Marked { .. })
    }

    /// What tells a late repeat from a new request, where a later action may have undone the first.
    pub(super) fn request(&self) -> Option<TokenHash> {
        match *self {
            Action::Rename { request, .. }
            | Action::Lock { request, .. }
            | Action::Assign { request, .. } => request,
            Action::Pass { id, pass } => Some(pass.with(&id.to_string())),
            _ => None,
        }
    }
}

/// What an action leads to. It is stored whole, or not at all.
pub enum Change {
    Update { class: Box<Class>, changed_rooms: Vec<Room>, new_rooms: Vec<Room> },
    Delete,
}

/// Why the class says no. No message holds a name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("only the teacher's token may do this")]
    NotTeacher,
    #[error("this token is not a member's")]
    NotMember,
    #[error("the teacher has removed this member")]
    Removed,
    #[error("this member's place has moved to another device")]
    Replaced,
    #[error("this token is already the teacher's or another member's; make a new one")]
    TokenInUse,
    #[error("a member needs a name")]
    NoName,
    #[error("another member has that name")]
    NameTaken,
    #[error("the teacher has locked the class")]
    Locked,
    #[error("a class has at most {MOST_PUPILS} members")]
    Full,
    #[error("no member has that id")]
    UnknownPupil,
    #[error("no member has that pass, or it has been used")]
    NoSuchPass,
    #[error("the class has had no such round")]
    UnknownRound,
    #[error("the class is in round {0}")]
    StaleRound(usize),
    #[error("a member was removed while the round was being paired")]
    OutdatedPlan,
    #[error("a round needs at least 2 members")]
    TooFew,
    #[error("a class has at most {MOST_ROUNDS} rounds")]
    TooManyRounds,
    #[error("the hand-in is not for the class's assignment")]
    OtherAssignment,
}
