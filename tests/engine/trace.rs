//! The search of `minimax`, written down.

use std::collections::BTreeSet;

use gridplay::engine::{GameTree, Level, SearchStep, Switches, Trace};
use gridplay::{Game, Record, Seed};

use crate::brute_force::BruteForce;
use crate::support::{PLENTY_OF_TIME, opened, record, solver};

const PLAIN: Switches = Switches { pruning: false, ordering: false };
const SORTED: Switches = Switches { pruning: false, ordering: true };
const BOTH: Switches = Switches { pruning: true, ordering: true };
const ALL_SWITCHES: [Switches; 4] = [PLAIN, SORTED, Switches::PLAYER, BOTH];

fn traced(game: &Record, depth: u32, switches: Switches) -> GameTree {
    solver().finish(Trace::new(game, depth, switches)).found().unwrap().clone()
}

fn games() -> impl Iterator<Item = Record> {
    let settings = [("maxit 3x3", 0), ("maxit-classic 4x4", 2), ("dots 2x2", 4), ("dots 3x2", 9)];
    let games = (0..4).flat_map(move |seed| {
        settings.map(|(setting, moves)| opened(setting, seed, moves + seed as usize % 3))
    });
    games.filter(|game| game.turn().is_some())
}

/// Replays the steps by the rules, and gives the root's value and the moves that reach it.
///
/// Each legal move must be tried or pruned once, and each value be the best of those below it.
fn replay(game: &Record, tree: &GameTree) -> (i32, BTreeSet<String>) {
    struct Visit {
        game: Record,
        left: BTreeSet<String>,
        values: Vec<(String, i32)>,
        is_cut_off: bool,
    }
    let root_plies = game.plies().len();
    let visit = |game: Record| {
        let is_leaf = game.plies().len() == tree.depth as usize + root_plies;
        let left = game.legal_moves().filter(|_| !is_leaf).map(|one| one.to_string()).collect();
        Visit { game, left, values: Vec::new(), is_cut_off: false }
    };
    let best = |visit: &Visit| {
        let values = visit.values.iter().map(|&(_, value)| value);
        if visit.game.turn() == game.turn() { values.max() } else { values.min() }
    };
    let (mut path, mut moves) = (vec![visit(game.clone())], Vec::new());
    for step in &tree.steps {
        let here = path.last_mut().unwrap();
        match step {
            SearchStep::Tries { choice, turn, .. } => {
                assert!(here.left.remove(choice), "{choice} in {}", here.game);
                let mut after = here.game.clone();
                after.play(choice.parse().unwrap()).unwrap();
                assert_eq!(after.turn(), *turn);
                path.push(visit(after));
                moves.push(choice.clone());
            }
            SearchStep::Prunes { choice } => {
                assert!(here.is_cut_off && here.left.remove(choice), "{choice} in {}", here.game);
            }
            &SearchStep::Learns { value, alpha, beta } => {
                let child = path.pop().unwrap();
                assert!(child.left.is_empty(), "{}", child.game);
                assert!(best(&child).is_none_or(|best| best == value), "{}", child.game);
                let parent = path.last_mut().unwrap();
                parent.values.push((moves.pop().unwrap(), value));
                parent.is_cut_off = alpha >= beta;
            }
            _ => panic!("{step:?} is new"),
        }
    }
    let [root] = &path[..] else { panic!("the search of {game} never came back") };
    assert!(root.left.is_empty(), "{game}");
    let value = best(root).unwrap();
    let equal = root.values.iter().filter(|&&(_, other)| other == value);
    (value, equal.map(|(choice, _)| choice.clone()).collect())
}

fn tried(tree: &GameTree) -> u32 {
    tree.steps.iter().filter(|step| matches!(step, SearchStep::Tries { .. })).count() as u32
}

#[test]
fn no_switch_changes_the_value_or_the_best_moves_and_the_counts_are_of_the_steps() {
    let (mut pruning_saves, mut ordering_saves) = (0, 0);
    for (game, depth) in games().zip([4, 2, 3, 3, 1].into_iter().cycle()) {
        let trees = ALL_SWITCHES.map(|switches| traced(&game, depth, switches));
        let (answer, counts) = (replay(&game, &trees[0]), trees.each_ref().map(tried));
        for tree in &trees {
            assert_eq!(replay(&game, tree), answer, "{game}");
            assert_eq!([tree.plain, tree.plain, tree.pruned, tree.ordered], counts, "{game}");
        }
        pruning_saves += i64::from(counts[0]) - i64::from(counts[2]);
        ordering_saves += i64::from(counts[2]) - i64::from(counts[3]);
    }
    assert!(pruning_saves > 0 && ordering_saves > 0);
}

#[test]
fn at_the_players_depth_it_is_the_players_search() {
    for (game, seed) in games().zip(0..) {
        let tree = traced(&game, 4, Switches::PLAYER);
        let (value, best) = replay(&game, &tree);
        let played = solver().choose(&game, Level::Minimax, Seed(seed), PLENTY_OF_TIME);
        assert_eq!((tree.depth, tree.player_depth), (4, 4));
        assert_eq!(value, game.scores().margin(game.turn().unwrap()) + played.value, "{game}");
        assert!(best.contains(&played.best.unwrap().to_string()), "{game}");
        assert_eq!(u64::from(tried(&tree)), played.nodes, "{game}");
    }
}

#[test]
fn a_search_that_sees_the_end_agrees_with_brute_force() {
    for seed in 0..4 {
        for game in [opened("maxit 3x2", seed, 0), opened("dots 2x2", seed, 7)] {
            let (position, mut brute_force) = (game.position(), BruteForce::default());
            let value = brute_force.value(position);
            let best =
                game.legal_moves().filter(|&one| brute_force.value_of(position, one) == value);
            let margin = game.scores().margin(game.turn().unwrap());
            let answer = (margin + value, best.map(|choice| choice.to_string()).collect());
            for switches in ALL_SWITCHES {
                assert_eq!(replay(&game, &traced(&game, 6, switches)), answer, "{game}");
            }
        }
    }
}

#[test]
fn moves_are_tried_in_reading_order_or_else_with_the_greatest_gain_first() {
    let order = |switches| {
        let steps = traced(&record("maxit 4,9/7,7"), 1, switches).steps.into_iter();
        let moves = steps.filter_map(|step| match step {
            SearchStep::Tries { choice, .. } => Some(choice),
            _ => None,
        });
        moves.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(order(PLAIN), "1,1 1,2 2,1 2,2");
    assert_eq!(order(SORTED), "1,2 2,1 2,2 1,1");
}

#[test]
fn the_depth_is_kept_within_the_limits() {
    let depth = |text, asked| traced(&record(text), asked, BOTH).depth;
    assert_eq!(depth("dots 20x20", 8), 1);
    assert_eq!(depth("dots 5x5", 3), 2);
    assert_eq!(depth("maxit 1,2/3,4", 0), 1);
    assert_eq!(depth("maxit 1,2/3,4", u32::MAX), Trace::DEEPEST);
    assert_eq!(traced(&record("maxit 5 1,1"), 3, BOTH).steps, []);
}
