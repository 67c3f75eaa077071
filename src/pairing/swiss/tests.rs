use super::*;
use crate::Seed;

fn with_half_points(half_points: &[u32]) -> Vec<Entrant> {
    half_points.iter().map(|&half_points| Entrant { half_points, ..Entrant::default() }).collect()
}

fn meet(entrants: &mut [Entrant], [first, second]: [usize; 2]) {
    entrants[first].met.push(second);
    entrants[second].met.push(first);
}

/// The pairs of the next round, without their seats.
fn opponents(entrants: &[Entrant], seed: u64) -> Vec<[usize; 2]> {
    let pairs = swiss(entrants, &mut Seed(seed).dice("test")).pairs;
    pairs.into_iter().map(|[one, other]| [one.min(other), one.max(other)]).collect()
}

/// Pairs a round, checks that everyone is in it once, and gives each game a random result.
fn play_round(entrants: &mut [Entrant], dice: &mut Dice) {
    let Round { pairs, bye } = swiss(entrants, dice);
    let mut everyone: Vec<usize> = pairs.iter().flatten().copied().chain(bye).collect();
    everyone.sort_unstable();
    assert_eq!(everyone, (0..entrants.len()).collect::<Vec<_>>());
    for [first, second] in pairs {
        let won = dice.below(3) as u32;
        meet(entrants, [first, second]);
        entrants[first].half_points += won;
        entrants[second].half_points += 2 - won;
        entrants[first].extra_first_moves += 1;
        entrants[second].extra_first_moves -= 1;
    }
    if let Some(odd) = bye {
        entrants[odd].byes += 1;
        entrants[odd].half_points += 2;
    }
}

#[test]
fn nobody_makes_no_round_and_one_alone_has_the_bye() {
    let dice = &mut Seed(1).dice("test");
    assert_eq!(swiss(&[], dice), Round::default());
    assert_eq!(swiss(&with_half_points(&[0]), dice), Round { pairs: vec![], bye: Some(0) });
}

#[test]
fn like_points_meet_and_the_leaders_come_first() {
    let entrants = with_half_points(&[0, 4, 2, 4, 0, 2]);
    for seed in 0..10 {
        assert_eq!(opponents(&entrants, seed), [[1, 3], [2, 5], [0, 4]]);
    }
}

#[test]
fn like_points_count_for_more_than_whose_turn_it_is_to_move_first() {
    let mut entrants = with_half_points(&[1, 1, 0, 0]);
    for (entrant, extra) in entrants.iter_mut().zip([1, 1, -1, -1]) {
        entrant.extra_first_moves = extra;
    }
    for seed in 0..10 {
        assert_eq!(opponents(&entrants, seed), [[0, 1], [2, 3]]);
    }
}

#[test]
fn the_leaders_are_parted_so_that_the_last_two_need_not_meet_again() {
    let mut entrants = with_half_points(&[20, 20, 1, 0]);
    meet(&mut entrants, [2, 3]);
    meet(&mut entrants, [0, 2]);
    let mut pairs = opponents(&entrants, 1);
    pairs.sort_unstable();
    assert_eq!(pairs, [[0, 3], [1, 2]]);
}

#[test]
fn the_bye_goes_to_the_lowest_who_has_not_had_one() {
    let mut entrants = with_half_points(&[6, 6, 4, 3, 2]);
    assert_eq!(swiss(&entrants, &mut Seed(1).dice("test")).bye, Some(4));
    entrants[4].byes = 1;
    assert_eq!(swiss(&entrants, &mut Seed(1).dice("test")).bye, Some(3));
}

#[test]
fn among_equals_one_who_moved_first_meets_one_who_moved_second_and_they_swap() {
    let mut entrants = with_half_points(&[2; 8]);
    for (index, entrant) in entrants.iter_mut().enumerate() {
        entrant.extra_first_moves = if index < 4 { 1 } else { -1 };
    }
    for seed in 0..10 {
        let pairs = swiss(&entrants, &mut Seed(seed).dice("test")).pairs;
        assert!(pairs.iter().all(|&[first, second]| first >= 4 && second < 4), "{pairs:?}");
    }
}

#[test]
fn the_first_round_depends_on_the_dice_and_not_on_the_order_of_joining() {
    let entrants = with_half_points(&[0; 10]);
    assert_eq!(opponents(&entrants, 1), opponents(&entrants, 1));
    assert_ne!(opponents(&entrants, 1), opponents(&entrants, 2));
}

#[test]
fn for_half_as_many_rounds_as_entrants_nothing_repeats_and_first_moves_are_shared() {
    for size in 2..=29 {
        let dice = &mut Seed(size as u64).dice("test");
        let mut entrants = vec![Entrant::default(); size];
        for _ in 0..size / 2 {
            play_round(&mut entrants, dice);
            for entrant in &entrants {
                let met = &entrant.met;
                assert!(met.iter().enumerate().all(|(i, one)| !met[..i].contains(one)), "{met:?}");
                assert!(entrant.byes <= 1 && entrant.extra_first_moves.abs() <= 2, "{entrant:?}");
            }
        }
    }
}

#[test]
fn a_small_group_meets_everyone_before_anyone_twice() {
    for (size, seed) in (3..=8_usize).flat_map(|size| (0..50).map(move |seed| (size, seed))) {
        let dice = &mut Seed(seed).dice("test");
        let mut entrants = vec![Entrant::default(); size];
        (1..size.next_multiple_of(2)).for_each(|_| play_round(&mut entrants, dice));
        for (index, mut entrant) in entrants.into_iter().enumerate() {
            entrant.met.sort_unstable();
            let others: Vec<_> = (0..size).filter(|&other| other != index).collect();
            assert_eq!(entrant.met, others, "{size} entrants, seed {seed}");
        }
    }
}

#[test]
fn once_everyone_has_met_the_repeats_are_spread_evenly() {
    let dice = &mut Seed(1).dice("test");
    let mut entrants = vec![Entrant::default(); 4];
    for _ in 0..9 {
        play_round(&mut entrants, dice);
    }
    entrants[0].met.sort_unstable();
    assert_eq!(entrants[0].met, [1, 1, 1, 2, 2, 2, 3, 3, 3]);
}
