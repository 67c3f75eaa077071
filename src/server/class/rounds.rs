//! A class's rounds: pairing one, starting it and ending it.

use serde::{Deserialize, Serialize};

use super::{Class, MOST_ROUNDS, PupilId, Refusal};
use crate::pairing::{Entrant, swiss};
use crate::server::room::{Code, MatchResult, Room};
use crate::{Record, Seed, Setup};

/// One match for each pupil, all from the same position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    /// The `game` setting.
    pub game: String,
    /// The leaders' first.
    pub tables: Vec<Table>,
    /// The odd one out, who has the point.
    pub bye: Option<PupilId>,
    /// True until the teacher ends it, or starts the next.
    pub is_open: bool,
}

/// Two pupils and their room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub room: Code,
    /// Whoever moves first comes first.
    pub pupils: [PupilId; 2],
    /// Copied from the room when the round ends, so that standings need no old rooms.
    pub(super) result: Option<MatchResult>,
}

/// A round that has been paired, and has no rooms yet.
#[derive(Clone)]
pub struct Plan {
    number: usize,
    game: String,
    board: Record,
    pairs: Vec<[PupilId; 2]>,
    bye: Option<PupilId>,
}

impl Plan {
    /// How many rooms it needs.
    pub fn rooms(&self) -> usize {
        self.pairs.len()
    }
}

impl Round {
    /// The table at which this pupil sits.
    pub fn table_of(&self, id: PupilId) -> Option<&Table> {
        self.tables.iter().find(|table| table.pupils.contains(&id))
    }

    /// The codes of its rooms.
    pub fn rooms(&self) -> Vec<Code> {
        self.tables.iter().map(|table| table.room).collect()
    }
}

impl Class {
    /// Every round so far, the first first.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// The round with this number, counted from 1.
    pub fn round(&self, number: usize) -> Option<&Round> {
        self.rounds.get(number.checked_sub(1)?)
    }

    /// Whether the latest round is open.
    pub fn is_playing(&self) -> bool {
        self.rounds.last().is_some_and(|round| round.is_open)
    }

    /// The rooms of the latest round, open or not.
    pub fn latest_rooms(&self) -> Vec<Code> {
        self.rounds.last().map(Round::rooms).unwrap_or_default()
    }

    pub(super) fn rooms_of(&self, id: PupilId) -> Vec<Code> {
        self.rounds.iter().filter_map(|round| Some(round.table_of(id)?.room)).collect()
    }

    /// Whether round `number` of `game` has been started. If not, and it can't be, says why.
    pub fn has_started(&self, number: usize, game: &str) -> Result<bool, Refusal> {
        if self.round(number).is_some_and(|round| round.game == game) {
            Ok(true)
        } else if number != self.rounds.len() + 1 {
            Err(Refusal::StaleRound(self.rounds.len()))
        } else if number > MOST_ROUNDS {
            Err(Refusal::TooManyRounds)
        } else {
            Ok(false)
        }
    }

    /// Who plays in a round `without` these pupils, if that leaves enough for a game.
    pub fn players(&self, without: &[PupilId]) -> Result<Vec<PupilId>, Refusal> {
        let ids = self.pupils.iter().map(|pupil| pupil.id);
        let players: Vec<PupilId> = ids.filter(|id| !without.contains(id)).collect();
        if players.len() < 2 { Err(Refusal::TooFew) } else { Ok(players) }
    }

    /// Pairs `players` by the results of the rounds that have ended, and deals the next board.
    pub fn plan(&self, players: &[PupilId], game: &Setup, seed: Seed) -> Plan {
        let paired = swiss(&self.entrants(players), &mut seed.dice("pairing"));
        let id = |place: usize| players[place];
        Plan {
            number: self.rounds.len() + 1,
            game: game.to_string(),
            board: game.start(seed),
            pairs: paired.pairs.iter().map(|pair| pair.map(id)).collect(),
            bye: paired.bye.map(id),
        }
    }

    /// One for each of `players`, who are in the order of their ids, as the class's pupils are.
    fn entrants(&self, players: &[PupilId]) -> Vec<Entrant> {
        let place_of = |id| players.binary_search(&id).ok();
        let standings = self.pupils.iter().zip(self.standings(|_| None));
        let mut entrants: Vec<Entrant> = standings
            .filter(|(pupil, _)| place_of(pupil.id).is_some())
            .map(|(_, it)| Entrant {
                half_points: it.half_points(),
                byes: it.byes,
                ..Entrant::default()
            })
            .collect();
        for table in self.rounds.iter().flat_map(|round| &round.tables) {
            let [first, second] = table.pupils.map(place_of);
            for (place, opponent, first_moves) in [(first, second, 1), (second, first, -1)] {
                if let Some(place) = place {
                    entrants[place].met.extend(opponent);
                    entrants[place].extra_first_moves += first_moves;
                }
            }
        }
        entrants
    }

    pub(super) fn start_round(
        &mut self,
        plan: &Plan,
        codes: &[Code],
        now: u64,
    ) -> Result<Vec<Room>, Refusal> {
        if self.has_started(plan.number, &plan.game)? {
            return Ok(Vec::new());
        }
        if self.is_playing() {
            return Err(Refusal::StaleRound(self.rounds.len()));
        }
        let seat = |id| {
            let pupil = self.pupil(id).ok_or(Refusal::OutdatedPlan)?;
            Ok((pupil.token, pupil.name.clone()))
        };
        let (mut tables, mut rooms) = (Vec::new(), Vec::new());
        for (&pupils, &room) in plan.pairs.iter().zip(codes) {
            let seats = [seat(pupils[0])?, seat(pupils[1])?];
            rooms.push(Room::for_class(room, self.code, seats, plan.board.clone(), now));
            tables.push(Table { room, pupils, result: None });
        }
        self.rounds.push(Round { game: plan.game.clone(), tables, bye: plan.bye, is_open: true });
        Ok(rooms)
    }

    pub(super) fn end_round(
        &mut self,
        number: usize,
        rooms: &[Room],
    ) -> Result<Vec<Room>, Refusal> {
        if !self.round(number).ok_or(Refusal::StaleRound(self.rounds.len()))?.is_open {
            return Ok(Vec::new());
        }
        let stopped: Vec<Room> = rooms.iter().filter_map(Room::stopped).collect();
        let round = &mut self.rounds[number - 1];
        round.is_open = false;
        for table in &mut round.tables {
            let room = stopped.iter().chain(rooms).find(|room| room.code() == table.room);
            table.result = room.and_then(Room::match_result);
        }
        Ok(stopped)
    }
}
