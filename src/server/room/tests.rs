use super::*;
use crate::{IllegalMove, Outcome, Player, Seed};

fn token(name: &str) -> TokenHash {
    format!("{name:-<22}").parse().unwrap()
}

fn waiting(game: &str) -> Room {
    Room::new(Code::roll(Seed(1)), token("ann"), Name::default(), game.parse().unwrap())
}

/// A room that Ann started and Ben joined.
fn full(game: &str) -> Room {
    waiting(game).then("ben", join())
}

fn join() -> Action {
    Action::Join { name: Name::default() }
}

fn play_in(round: u64, ply: u64, text: &str) -> Action {
    Action::Move { round: Some(round), ply, text: text.to_owned() }
}

fn play(ply: u64, text: &str) -> Action {
    Action::Move { round: None, ply, text: text.to_owned() }
}

impl Room {
    /// Does something new, which from then on counts as done.
    fn then(&self, name: &str, action: Action) -> Room {
        let next = self.after(token(name), &action).unwrap().expect("a change");
        assert_eq!(next.version(), self.version() + 1);
        assert!(next.has_seen(name, action));
        next
    }

    /// Ann resigns, and both ask for a rematch.
    fn next_round(&self) -> Room {
        let round = self.round.number;
        self.then("ann", Action::Resign { round })
            .then("ann", Action::Rematch { round })
            .then("ben", Action::Rematch { round })
    }

    fn has_seen(&self, name: &str, action: Action) -> bool {
        self.after(token(name), &action) == Ok(None)
    }

    fn refusal(&self, name: &str, action: Action) -> Refusal {
        self.after(token(name), &action).unwrap_err()
    }
}

#[test]
fn nothing_happens_until_both_seats_are_taken() {
    let room = waiting("dots 2x2");
    assert!(room.has_seen("ann", join()));
    assert!(room.has(Member::Starter) && !room.has(Member::Guest));
    for action in [play(0, "b1"), Action::Resign { round: 1 }, Action::Rematch { round: 1 }] {
        assert_eq!(room.refusal("ann", action), Refusal::SeatOpen);
    }
}

#[test]
fn a_third_person_can_do_nothing() {
    let room = full("dots 2x2").then("ann", play(0, "b1"));
    assert!(room.has(Member::Guest));
    assert_eq!(room.refusal("cy", join()), Refusal::Full);
    for action in [play(0, "b1"), Action::Resign { round: 1 }, Action::Rematch { round: 1 }] {
        assert_eq!(room.refusal("cy", action), Refusal::NoSeat);
    }
}

#[test]
fn a_move_needs_the_turn_the_ply_and_the_rules() {
    let room = full("dots 2x2").then("ann", play(0, "b1"));
    assert_eq!(room.refusal("ann", play(1, "d1")), Refusal::NotYourTurn);
    assert_eq!(room.refusal("ben", play(2, "d1")), Refusal::StalePly(1));
    assert_eq!(room.refusal("ben", play(u64::MAX, "d1")), Refusal::StalePly(1));
    let drawn = Refusal::Illegal { text: "b1".to_owned(), cause: IllegalMove::AlreadyDrawn.into() };
    assert_eq!(room.refusal("ben", play(1, "b1")), drawn);
}

#[test]
fn only_the_same_move_by_the_same_player_is_a_repeat() {
    let room = full("dots 2x2").then("ann", play(0, "b1")).then("ben", play(1, "d1"));
    for room in [room.next_round(), room.next_round().next_round(), room] {
        assert!(room.has_seen("ann", play(0, "A1-C1")));
        assert!(room.has_seen("ben", play(1, "d1")));
        assert_eq!(room.refusal("ann", play(0, "d1")), Refusal::StalePly(2));
        assert_eq!(room.refusal("ben", play(0, "b1")), Refusal::StalePly(2));
    }
}

#[test]
fn moves_that_came_with_the_game_are_not_plies_of_the_room() {
    let room = full("dots 1x1 b1 a2 c2");
    assert_eq!(room.refusal("ann", play(0, "b1")), Refusal::NotYourTurn);
    let room = room.then("ben", play(0, "b3"));
    assert_eq!((room.round().ply(), room.round().outcome()), (1, Some(Outcome::Win(Player::Two))));
    assert_eq!(room.refusal("ben", play(1, "b1")), Refusal::GameOver);
    assert_eq!(room.refusal("ann", Action::Resign { round: 1 }), Refusal::GameOver);
}

#[test]
fn resigning_loses_whatever_the_score() {
    let room = full("maxit 9,1/2,3").then("ann", play(0, "1,1"));
    assert_eq!(room.refusal("ann", Action::Rematch { round: 1 }), Refusal::GameNotOver);
    let room = room.then("ann", Action::Resign { round: 1 });
    assert_eq!(room.round().outcome(), Some(Outcome::Win(Player::Two)));
    assert_eq!(room.refusal("ben", play(1, "1,2")), Refusal::GameOver);
    assert_eq!(room.refusal("ben", Action::Resign { round: 1 }), Refusal::GameOver);
}

#[test]
fn a_rematch_swaps_the_seats_on_the_same_board() {
    let second = full("maxit 9,1/2,3").then("ann", play(0, "1,1")).next_round();
    let round = second.round();
    assert_eq!(round.record().to_string(), "maxit 9,1/2,3");
    assert_eq!((round.number, round.ply(), round.outcome()), (2, 1, None));
    assert_eq!(Player::BOTH.map(|seat| round.member_in(seat)), [Member::Guest, Member::Starter]);

    let third = second.then("ben", play(1, "2,2")).next_round();
    assert_eq!(third.round().seat_of(Member::Starter), Player::One);
}

#[test]
fn a_rematch_keeps_the_lines_that_the_board_started_with() {
    let second = full("dots 2x2/b1/a2 c2").then("ben", play(0, "d1")).next_round();
    assert_eq!(second.round().record().to_string(), "dots 2x2/b1/a2");
}

#[test]
fn a_late_resignation_or_rematch_does_not_touch_the_next_round() {
    let room = full("dots 2x2").next_round();
    assert!(room.has_seen("ann", Action::Resign { round: 1 }));
    assert!(room.has_seen("ann", Action::Rematch { round: 1 }));
    assert_eq!(room.refusal("ben", Action::Resign { round: 1 }), Refusal::StaleRound(2));

    let room = room.then("ann", Action::Resign { round: 2 });
    let room = room.then("ann", Action::Rematch { round: 2 });
    for round in [0, 3] {
        assert_eq!(room.refusal("ann", Action::Resign { round }), Refusal::StaleRound(2));
        assert_eq!(room.refusal("ann", Action::Rematch { round }), Refusal::StaleRound(2));
    }
}

#[test]
fn a_move_counts_only_in_the_round_that_it_names() {
    let room = full("dots 2x2").then("ann", play_in(1, 0, "b1")).next_round();
    assert_eq!(room.refusal("ben", play_in(1, 1, "d1")), Refusal::StaleRound(2));
    assert_eq!(room.refusal("ben", play_in(3, 1, "d1")), Refusal::StaleRound(2));

    let room = room.then("ben", play_in(2, 1, "d1"));
    assert_eq!(room.refusal("ben", play_in(1, 1, "d1")), Refusal::StaleRound(2));
    assert!(room.has_seen("ann", play_in(1, 0, "b1")));
    assert_eq!(room.refusal("ann", play_in(2, 0, "b1")), Refusal::StalePly(2));
}

#[test]
fn a_room_stops_growing_and_its_oldest_requests_still_change_nothing() {
    let mut room = full("dots 2x2");
    for ply in 0..30 {
        room = room.then(["ann", "ben"][ply as usize % 2], play(ply, "b1")).next_round();
    }
    assert_eq!(room.earlier.len(), ROUNDS_REMEMBERED);
    assert!(room.has_seen("ann", play(0, "b1")));
    assert!(room.has_seen("ann", Action::Resign { round: 1 }));
    assert!(room.has_seen("ann", play_in(1, 0, "b1")));
    assert_eq!(room.refusal("ann", play_in(31, 0, "b1")), Refusal::StalePly(30));
    // Round 21 is the oldest that is still checked.
    assert_eq!(room.refusal("ann", play(20, "d1")), Refusal::StalePly(30));
    assert_eq!(room.refusal("ben", Action::Resign { round: 21 }), Refusal::StaleRound(31));
}

#[test]
fn a_room_reads_back_from_its_json() {
    let room = full("dots 2x2 b1").then("ben", play(0, "d1")).next_round();
    let json = serde_json::to_string(&room).unwrap();
    assert_eq!(serde_json::from_str::<Room>(&json).unwrap(), room);
}

#[test]
fn a_code_is_read_as_people_type_it() {
    let code: Code = " k7m–q4 d\u{a0}".parse().unwrap();
    assert_eq!(code.to_string(), "K7MQ4D");
    for not_a_code in ["", "K7MQ4", "K7MQ4DD", "K7MQ4O", "K7MQé"] {
        assert!(not_a_code.parse::<Code>().is_err(), "{not_a_code}");
    }
    assert_ne!(Code::roll(Seed(1)), Code::roll(Seed(2)));
}

#[test]
fn a_token_has_22_to_128_characters() {
    let fits = |length| "é".repeat(length).parse::<TokenHash>().is_ok();
    assert_eq!([21, 22, 128, 129].map(fits), [false, true, true, false]);
}

#[test]
fn an_origin_depends_on_the_token_and_the_game() {
    assert_ne!(token("ann").origin("maxit"), token("ben").origin("maxit"));
    assert_ne!(token("ann").origin("maxit"), token("ann").origin("dots"));
}
