//! The rules of one class: who may do what, and what the class and its rooms then become.
//!
//! As in a room, a request may come twice, so each action first asks whether it has been done.

mod action;
mod homework;
mod pupils;
mod rounds;
mod snapshot;
mod standings;
#[cfg(test)]
mod tests;
mod title;

pub use action::{Action, Change, Refusal};
pub use homework::Homework;
use pupils::FormerToken;
pub use pupils::{Pupil, PupilId};
pub use rounds::{Plan, Round, Table};
use serde::{Deserialize, Serialize};
pub use snapshot::Snapshot;
pub use standings::Standing;
pub use title::Title;

use super::room::{Code, Room, TokenHash};

const MOST_PUPILS: usize = 300;
const MOST_ROUNDS: usize = 50;
/// How many former tokens, and how many requests, a class remembers.
const REMEMBERED: usize = 300;

/// A teacher, her pupils and their rounds. As JSON, this is what the database holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Class {
    code: Code,
    version: i64,
    teacher: TokenHash,
    title: Title,
    is_locked: bool,
    /// In the order of joining, which is also that of their ids.
    pupils: Vec<Pupil>,
    last_id: PupilId,
    /// Oldest first.
    former_tokens: Vec<FormerToken>,
    /// The [requests](Action::request) that have been carried out, oldest first.
    requests: Vec<TokenHash>,
    rounds: Vec<Round>,
    homework: Option<Homework>,
}

/// Who holds a token.
#[derive(Clone, Copy)]
pub enum Role<'class> {
    Teacher,
    Pupil(&'class Pupil),
}

impl Class {
    /// A class with nobody in it.
    pub fn new(code: Code, teacher: TokenHash, title: Title) -> Class {
        Class {
            code,
            version: 1,
            teacher,
            title,
            is_locked: false,
            pupils: Vec::new(),
            last_id: 0,
            former_tokens: Vec::new(),
            requests: Vec::new(),
            rounds: Vec::new(),
            homework: None,
        }
    }

    /// What pupils type to join.
    pub fn code(&self) -> Code {
        self.code
    }

    /// Grows by one with every change to the class itself. A move is not one.
    pub fn version(&self) -> i64 {
        self.version
    }

    /// What the teacher called it.
    pub fn title(&self) -> &Title {
        &self.title
    }

    /// Whether new pupils are refused.
    pub fn is_locked(&self) -> bool {
        self.is_locked
    }

    /// Whose token this is.
    pub fn role(&self, token: TokenHash) -> Result<Role<'_>, Refusal> {
        if token == self.teacher { Ok(Role::Teacher) } else { self.holder(token).map(Role::Pupil) }
    }

    /// Refuses any token but the teacher's.
    pub fn require_teacher(&self, token: TokenHash) -> Result<(), Refusal> {
        if token == self.teacher { Ok(()) } else { Err(Refusal::NotTeacher) }
    }

    /// The rooms that [`after`](Class::after) needs for `action`.
    pub fn rooms_concerned(&self, action: &Action) -> Vec<Code> {
        match *action {
            Action::UsePass { pass } => {
                self.with_pass(pass).map_or(Vec::new(), |pupil| self.rooms_of(pupil.id))
            }
            Action::Rename { id, .. } | Action::Remove { id } => self.rooms_of(id),
            Action::EndRound { .. } | Action::Delete => self.latest_rooms(),
            Action::Join { .. }
            | Action::Pass { .. }
            | Action::Lock { .. }
            | Action::StartRound { .. }
            | Action::Assign { .. }
            | Action::Marked { .. } => Vec::new(),
        }
    }

    /// What must be stored when `token` does `action`, or `None` if that has been done already.
    pub fn after(
        &self,
        token: TokenHash,
        action: &Action,
        rooms: &[Room],
    ) -> Result<Option<Change>, Refusal> {
        if !action.is_for_pupils() {
            self.require_teacher(token)?;
        }
        let (mut class, mut changed_rooms, mut new_rooms) = (self.clone(), Vec::new(), Vec::new());
        if let Some(request) = action.request() {
            if self.requests.contains(&request) {
                return Ok(None);
            }
            remember(&mut class.requests, request);
        }
        match action {
            Action::Join { name } => class.join(token, name)?,
            Action::UsePass { pass } => changed_rooms = class.use_pass(token, *pass, rooms)?,
            Action::Marked { done } => class.note_done(token, done)?,
            Action::Rename { id, name, .. } => changed_rooms = class.rename(*id, name, rooms)?,
            Action::Remove { id } => changed_rooms = class.remove(*id, rooms)?,
            Action::Pass { id, pass } => class.give_pass(*id, *pass)?,
            Action::Lock { is_locked, .. } => class.is_locked = *is_locked,
            Action::StartRound { plan, codes, now } => {
                new_rooms = class.start_round(plan, codes, *now)?;
            }
            Action::EndRound { number } => changed_rooms = class.end_round(*number, rooms)?,
            Action::Assign { tasks, title, .. } => class.assign(tasks, title),
            Action::Delete => return Ok(Some(Change::Delete)),
        }
        let is_new = class != *self;
        class.version += 1;
        Ok(is_new.then(|| Change::Update { class: Box::new(class), changed_rooms, new_rooms }))
    }
}

/// Forgets the oldest in time, so that the row can't grow for ever.
fn remember<T>(list: &mut Vec<T>, newest: T) {
    list.push(newest);
    list.drain(..list.len().saturating_sub(REMEMBERED));
}
