//! A class as its teacher sees it, and as a pupil does. No field could hold a token or a pass.

use serde::Serialize;

use crate::server::class::{
    Class, Homework, Pupil, PupilId, Role, Round, Snapshot, Standing, Table, Title,
};
use crate::server::hub::{Hub, unix_time};
use crate::server::room::{Code, MatchResult, Member, Name, Room};

/// The JSON of a class.
#[derive(Serialize)]
pub struct View<'a> {
    code: Code,
    title: &'a Title,
    version: i64,
    round: usize,
    game: Option<&'a str>,
    playing: bool,
    tasks: Option<String>,
    assignment: Option<&'a Title>,
    #[serde(flatten)]
    own: OwnPart<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum OwnPart<'a> {
    Teacher {
        locked: bool,
        members: Vec<MemberView<'a>>,
        pairings: Vec<Pairing<'a>>,
        bye: Option<PupilId>,
    },
    Pupil {
        name: &'a Name,
        room: Option<Code>,
        bye: bool,
        points: f64,
        rank: usize,
        size: usize,
        done: Vec<bool>,
    },
}

#[derive(Serialize)]
struct MemberView<'a> {
    id: PupilId,
    name: &'a Name,
    points: f64,
    rank: usize,
    wins: u32,
    draws: u32,
    losses: u32,
    byes: u32,
    present: bool,
    tasks: Vec<bool>,
}

/// One board on the wall. Each pair has the starter first.
#[derive(Serialize)]
struct Pairing<'a> {
    room: Code,
    names: [Option<&'a str>; 2],
    members: [PupilId; 2],
    games: Vec<&'a str>,
    totals: [i32; 2],
    turn: Option<usize>,
    result: Option<MatchResult>,
    present: [bool; 2],
    waiting: u64,
}

/// The JSON of one round.
#[derive(Serialize)]
pub struct RoundView<'a> {
    round: usize,
    game: &'a str,
    pairings: Vec<Pairing<'a>>,
    bye: Option<PupilId>,
}

/// The `version` of the view that `role` has.
pub fn version(snapshot: &Snapshot, role: Role) -> i64 {
    match role {
        Role::Teacher => snapshot.version_for_teacher(),
        Role::Pupil(_) => snapshot.version_for_pupils(),
    }
}

impl<'a> View<'a> {
    /// The class as `role` sees it.
    pub fn new(hub: &Hub, snapshot: &'a Snapshot, role: Role<'a>) -> View<'a> {
        let class = snapshot.class();
        View {
            code: class.code(),
            title: class.title(),
            version: version(snapshot, role),
            round: class.rounds().len(),
            game: class.rounds().last().map(|round| round.game.as_str()),
            playing: class.is_playing(),
            tasks: class.homework().map(Homework::setting),
            assignment: class.homework().map(|homework| &homework.title),
            own: match role {
                Role::Teacher => OwnPart::for_teacher(hub, snapshot),
                Role::Pupil(pupil) => OwnPart::for_pupil(snapshot, pupil),
            },
        }
    }
}

impl<'a> OwnPart<'a> {
    fn for_teacher(hub: &Hub, snapshot: &'a Snapshot) -> OwnPart<'a> {
        let class = snapshot.class();
        let members = snapshot.standings().map(|(pupil, standing)| {
            let Standing { rank, wins, draws, losses, byes, .. } = *standing;
            let (id, name, points) = (pupil.id, &pupil.name, standing.points());
            let (present, tasks) = (hub.is_pupil_present(class, pupil), class.tasks_done(pupil));
            MemberView { id, name, points, rank, wins, draws, losses, byes, present, tasks }
        });
        let round = class.rounds().last();
        let tables = round.into_iter().flat_map(|round| &round.tables);
        let pairing = |table| Some(Pairing::new(hub, class, table, snapshot.room(table)?));
        OwnPart::Teacher {
            locked: class.is_locked(),
            members: members.collect(),
            pairings: tables.filter_map(pairing).collect(),
            bye: round.and_then(|round| round.bye),
        }
    }

    fn for_pupil(snapshot: &Snapshot, pupil: &'a Pupil) -> OwnPart<'a> {
        let (class, standing) = (snapshot.class(), snapshot.standing(pupil));
        let round = class.rounds().last();
        OwnPart::Pupil {
            name: &pupil.name,
            room: round.and_then(|round| round.table_of(pupil.id)).map(|table| table.room),
            bye: round.is_some_and(|round| round.bye == Some(pupil.id)),
            points: standing.points(),
            rank: standing.rank,
            size: class.pupils().len(),
            done: class.tasks_done(pupil),
        }
    }
}

impl<'a> Pairing<'a> {
    fn new(hub: &Hub, class: &Class, table: &Table, room: &'a Room) -> Pairing<'a> {
        let is_present = |id| class.pupil(id).is_some_and(|it| hub.is_pupil_present(class, it));
        Pairing {
            room: room.code(),
            names: Member::BOTH.map(|member| room.name(member).given()),
            members: table.pupils,
            games: room.earlier_records().chain([room.round().transcript.text()]).collect(),
            totals: Member::BOTH.map(|member| room.total(member)),
            turn: room.turn().map(|seat| room.round().member_in(seat) as usize),
            result: room.match_result(),
            present: table.pupils.map(is_present),
            waiting: room.class_match().map_or(0, |it| unix_time().saturating_sub(it.acted_at)),
        }
    }
}

impl<'a> RoundView<'a> {
    /// Round `number` of `class`, whose rooms are `rooms`.
    pub fn new(
        hub: &Hub,
        class: &Class,
        number: usize,
        round: &'a Round,
        rooms: &'a [Room],
    ) -> RoundView<'a> {
        let pairings = round.tables.iter().filter_map(|table| {
            let room = rooms.iter().find(|room| room.code() == table.room)?;
            Some(Pairing::new(hub, class, table, room))
        });
        RoundView { round: number, game: &round.game, pairings: pairings.collect(), bye: round.bye }
    }
}

/// Equal for two views exactly when they would read the same, but for the seconds of `waiting`.
#[derive(PartialEq)]
pub enum Fingerprint {
    Teacher { version: i64, present: Vec<bool> },
    Pupil { version: i64, id: PupilId },
}

impl Fingerprint {
    /// That of the view which `role` has. It is far quicker to make than the view.
    pub fn new(hub: &Hub, snapshot: &Snapshot, role: Role) -> Fingerprint {
        let (class, version) = (snapshot.class(), version(snapshot, role));
        match role {
            Role::Teacher => {
                let present = class.pupils().iter().map(|pupil| hub.is_pupil_present(class, pupil));
                Fingerprint::Teacher { version, present: present.collect() }
            }
            Role::Pupil(pupil) => Fingerprint::Pupil { version, id: pupil.id },
        }
    }
}
