//! Students who play their tasks, and a teacher who marks them.

use gridplay::engine::{Solver, system_clock};
use gridplay::homework::{Assignment, Attempt, HandIn};
use gridplay::marking::{Gradebook, Roster};
use gridplay::{Game, Record, Seed};

/// A hand-in whose attempts are each a task's place and its rounds, played with seed 7.
pub fn hand_in(name: &str, tasks: &str, attempts: &[(usize, &[&str])]) -> HandIn {
    let mut hand_in = HandIn::new(name, tasks.parse().unwrap()).unwrap();
    for &(task, rounds) in attempts {
        let rounds = rounds.iter().map(|round| round.parse().unwrap()).collect();
        hand_in.add(Attempt { task, seed: Seed(7), rounds }).unwrap();
    }
    hand_in
}

/// `game` after up to `moves` more random moves.
pub fn played_on(mut game: Record, moves: usize, seed: Seed) -> Record {
    let mut dice = seed.dice("test");
    for _ in 0..moves {
        let Some(choice) = dice.pick(&game.legal_moves().collect::<Vec<_>>()) else { break };
        game.play(choice).unwrap();
    }
    game
}

/// Every task played at random, for up to `moves` moves.
pub fn random_work(name: &str, assignment: &Assignment, moves: usize, mut seed: Seed) -> HandIn {
    let mut hand_in = HandIn::new(name, assignment.clone()).unwrap();
    for (place, task) in assignment.tasks().iter().enumerate() {
        seed = seed.next();
        let rounds = (0..=u64::from(task.is_match()))
            .map(|round| played_on(task.start(seed), moves, Seed(seed.0 ^ round)));
        hand_in.add(Attempt { task: place, seed, rounds: rounds.collect() }).unwrap();
    }
    hand_in
}

pub fn solver() -> Solver {
    Solver::new(16 << 20, system_clock)
}

/// The cells of each row, for files called `1.txt`, `2.txt` and so on.
pub fn marks(tasks: &str, roster: Option<&str>, files: &[&str]) -> Vec<Vec<String>> {
    let mut book = Gradebook::default();
    book.set_assignment(tasks.parse().unwrap());
    for (number, text) in (1..).zip(files) {
        book.add_file(&format!("{number}.txt"), text.as_bytes());
    }
    let roster = roster.map(|list| Roster::read(list.as_bytes()).unwrap());
    solver().finish(book).rows(roster.as_ref()).iter().map(|row| row.cells()).collect()
}
