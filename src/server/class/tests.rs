use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::*;
use crate::Seed;
use crate::server::room::{self, Member, Name};

fn token(name: &str) -> TokenHash {
    format!("{name:-<22}").parse().unwrap()
}

fn join(name: &str) -> Action {
    Action::Join { name: Name::try_from(Some(name.to_owned())).unwrap() }
}

/// A class and its rooms, kept as the store would keep them.
struct School {
    class: Class,
    rooms: HashMap<Code, Room>,
}

impl School {
    fn with_pupils(count: usize) -> School {
        let class = Class::new(Code::roll(Seed(0)), token("teacher"), Title::default());
        let mut school = School { class, rooms: HashMap::new() };
        for name in (1..=count).map(|id| id.to_string()) {
            school.act(&name, join(&name)).unwrap();
        }
        school
    }

    /// Does something new, which from then on counts as done.
    fn act(&mut self, who: &str, action: Action) -> Result<(), Refusal> {
        let after = |school: &School| {
            let codes = school.class.rooms_concerned(&action);
            let rooms: Vec<Room> = codes.iter().map(|code| school.rooms[code].clone()).collect();
            school.class.after(token(who), &action, &rooms)
        };
        let Some(Change::Update { class, changed_rooms, new_rooms }) = after(self)? else {
            panic!("no change")
        };
        self.class = *class;
        self.rooms.extend(changed_rooms.into_iter().chain(new_rooms).map(|it| (it.code(), it)));
        assert!(matches!(after(self), Ok(None)));
        Ok(())
    }

    fn plan(&self, game: &str, seed: u64) -> Action {
        let players = self.class.players(&[]).unwrap();
        let plan = self.class.plan(&players, &game.parse().unwrap(), Seed(seed));
        let code = |table| Code::roll(Seed((1 + self.rooms.len() + table) as u64));
        Action::StartRound { codes: (0..plan.rooms()).map(code).collect(), plan, now: 0 }
    }

    /// The pupil with the higher id resigns at this table of the latest round.
    fn resign(&mut self, table: usize) -> Arc<Room> {
        let table = &self.class.rounds().last().unwrap().tables[table];
        let loser = token(&table.pupils[0].max(table.pupils[1]).to_string());
        let room = self.rooms.get_mut(&table.room).unwrap();
        *room = room.after(loser, &room::Action::Resign { round: 1 }).unwrap().unwrap();
        Arc::new(room.clone())
    }

    /// A round with a resignation at every table.
    fn play_round(&mut self, seed: u64) -> Result<(), Refusal> {
        self.act("teacher", self.plan("dots", seed))?;
        for table in 0..self.class.latest_rooms().len() {
            self.resign(table);
        }
        self.act("teacher", Action::EndRound { number: self.class.rounds().len() })
    }

    fn snapshot(&self) -> Snapshot {
        let rooms = self.class.latest_rooms().into_iter().map(|code| self.rooms[&code].clone());
        Snapshot::new(Arc::new(self.class.clone()), rooms.map(Arc::new))
    }
}

#[test]
fn nobody_meets_twice_and_byes_and_first_moves_are_shared_out() {
    for seed in 0..10 {
        let mut school = School::with_pupils(11);
        (0..5).for_each(|round| school.play_round(seed * 5 + round).unwrap());

        let tables = || school.class.rounds().iter().flat_map(|round| &round.tables);
        let pairs = tables().map(|&Table { pupils: [a, b], .. }| (a.min(b), a.max(b)));
        assert_eq!(pairs.collect::<HashSet<_>>().len(), 25);
        let standings = school.class.standings(|_| None);
        for (id, standing) in (1..).zip(&standings) {
            let times_in = |seat: usize| tables().filter(|table| table.pupils[seat] == id).count();
            assert!(standing.byes <= 1 && times_in(0).abs_diff(times_in(1)) <= 2);
        }
        assert_eq!((standings[0].points(), standings[0].rank), (5.0, 1));
        assert_eq!(standings.iter().map(Standing::points).sum::<f64>(), 30.0);
    }
}

#[test]
fn winners_meet_winners() {
    let mut school = School::with_pupils(16);
    school.play_round(1).unwrap();
    let standings = school.class.standings(|_| None);
    school.play_round(2).unwrap();
    let wins = |table: &Table| table.pupils.map(|id| standings[id as usize - 1].wins);
    let wins: Vec<_> = school.class.rounds()[1].tables.iter().map(wins).collect();
    assert_eq!(wins, [[[1, 1]; 4], [[0, 0]; 4]].concat());
}

#[test]
fn versions_grow_even_when_new_rooms_replace_those_that_were_played_in() {
    let mut school = School::with_pupils(5);
    let mut snapshots = vec![school.snapshot()];
    school.act("6", join("6")).unwrap();
    snapshots.push(school.snapshot());
    for number in 1..=2 {
        school.act("teacher", school.plan("dots", 1)).unwrap();
        snapshots.push(school.snapshot());
        for table in 0..3 {
            school.resign(table);
            snapshots.push(school.snapshot());
        }
        school.act("teacher", Action::EndRound { number }).unwrap();
        snapshots.push(school.snapshot());
    }
    for version in [Snapshot::version_for_teacher, Snapshot::version_for_pupils] {
        let versions: Vec<_> = snapshots.iter().map(version).collect();
        assert!(versions.is_sorted_by(|earlier, later| earlier < later), "{versions:?}");
    }
}

#[test]
fn a_snapshot_tells_once_of_the_end_of_a_match_and_ignores_older_news() {
    let mut school = School::with_pupils(2);
    school.act("teacher", school.plan("dots", 1)).unwrap();
    let mut snapshot = school.snapshot();
    let begun = Arc::new(school.rooms[&school.class.latest_rooms()[0]].clone());
    let ended = school.resign(0);
    let told = [&begun, &ended, &ended, &begun].map(|room| snapshot.update(room));
    assert_eq!(told, [false, true, false, false]);
    assert_eq!(snapshot.standings().map(|(_, it)| it.points()).collect::<Vec<_>>(), [1.0, 0.0]);
}

#[test]
fn a_class_has_at_most_300_pupils() {
    let mut school = School::with_pupils(300);
    assert_eq!(school.act("late", join("Late")), Err(Refusal::Full));
    school.act("teacher", Action::Remove { id: 7 }).unwrap();
    school.act("late", join("Late")).unwrap();
    assert_eq!(school.class.pupils().last().unwrap().id, 301);
}

#[test]
fn a_class_has_at_most_50_rounds() {
    let mut school = School::with_pupils(3);
    (0..50).for_each(|seed| school.play_round(seed).unwrap());
    assert_eq!(school.play_round(50), Err(Refusal::TooManyRounds));
}

#[test]
fn a_plan_that_seats_a_removed_pupil_is_refused() {
    let mut school = School::with_pupils(4);
    let start = school.plan("dots", 1);
    school.act("teacher", Action::Remove { id: 2 }).unwrap();
    assert_eq!(school.act("teacher", start), Err(Refusal::OutdatedPlan));
}

#[test]
fn those_who_beat_a_removed_pupil_keep_their_points() {
    let mut school = School::with_pupils(2);
    school.play_round(1).unwrap();
    school.act("teacher", Action::Remove { id: 2 }).unwrap();
    school.act("3", join("3")).unwrap();
    school.play_round(2).unwrap();
    assert_eq!(school.class.standings(|_| None)[0].wins, 2);
}

#[test]
fn both_games_of_a_match_start_after_the_moves_that_were_given() {
    let mut school = School::with_pupils(2);
    school.act("teacher", school.plan("maxit 5,9,1 1,1", 1)).unwrap();
    let table = &school.class.rounds()[0].tables[0];
    let [starter, guest] = table.pupils.map(|id| token(&id.to_string()));
    let mut room = school.rooms[&table.room].clone();
    let play = |ply, text: &str| room::Action::Move { round: None, ply, text: text.to_owned() };
    let rematch = room::Action::Rematch { round: 1 };
    for (who, action) in [(guest, play(0, "1,2")), (starter, play(1, "1,3")), (guest, rematch)] {
        room = room.after(who, &action).unwrap().unwrap();
    }
    assert_eq!(room.round().transcript.text(), "maxit 5,9,1 1,1");
    assert_eq!(Member::BOTH.map(|member| room.total(member)), [6, 14]);
}

#[test]
fn a_pass_that_is_given_twice_opens_only_the_later_place() {
    let (mut school, pass) = (School::with_pupils(2), token("pass"));
    for id in [1, 2] {
        school.act("teacher", Action::Pass { id, pass }).unwrap();
    }
    school.act("new", Action::UsePass { pass }).unwrap();
    assert_eq!(school.class.holder(token("new")).unwrap().id, 2);
    assert_eq!(school.act("newer", Action::UsePass { pass }), Err(Refusal::NoSuchPass));
}

#[test]
fn a_title_stays_out_of_debug_output() {
    let title = Title::try_from(Some("Ms Lee's 7B".to_owned())).unwrap();
    assert_eq!(format!("{title:?}"), "Title(..)");
}
