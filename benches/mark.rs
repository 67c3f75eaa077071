//! Marking ten tasks for 300 students and for 3,000: time should grow about tenfold.
//!
//! Every student has a seed of their own, and picks at random among the moves that keep a puzzle's
//! goal. Only a task that is done costs a whole replay, so they all do every puzzle, and the games
//! against the computer are the wins of a strong level.

use std::collections::HashMap;
use std::error::Error;
use std::time::{Duration, Instant};

use gridplay::engine::{Opponent, Solver, Values, repeatable_move, system_clock};
use gridplay::homework::{Assignment, Attempt, HandIn, Task};
use gridplay::marking::Gradebook;
use gridplay::{Game, Move, Player, Record, Seed};

const TASKS: &str = "look-behind;first-square;bitter-pill;all-but-two;all-but-four;give-two;\
    puzzle maxit 18,5,22,8/17,15,22,30/6,19,23,4/26,12,9,6;\
    beat level4 dots 5x5;beat level7 dots 4x4;beat level4 maxit 5x5";

fn main() -> Result<(), Box<dyn Error>> {
    let assignment: Assignment = TASKS.parse()?;
    let mut class = Class { solver: new_solver(), best_moves: HashMap::new() };
    let mut words = Vec::new();
    for student in 0..3000 {
        let mut hand_in = HandIn::new(&format!("Student {student}"), assignment.clone())?;
        for (place, task) in assignment.tasks().iter().enumerate() {
            let seed = Seed(student * 100 + place as u64);
            hand_in.add(Attempt { task: place, seed, rounds: class.play(task, seed) })?;
        }
        words.push(hand_in.word()?);
    }

    println!("{:>9}{:>12}{:>9}", "students", "tasks done", "seconds");
    for count in [300, 3000] {
        let (file, start) = (words[..count].join("\n"), Instant::now());
        let mut book = Gradebook::default();
        book.set_assignment(assignment.clone());
        book.add_file("class.txt", file.as_bytes());
        let book = new_solver().finish(book);
        let rows = book.rows(None);
        assert_eq!(book.csv(&rows).lines().count(), count + 1);
        let seconds = start.elapsed().as_secs_f64();

        assert!(rows.iter().all(|row| row.mark() >= 7 && !row.is_in_doubt()));
        let done: usize = rows.iter().map(|row| row.mark()).sum();
        println!("{count:>9}{done:>12}{seconds:>9.2}");
    }
    Ok(())
}

fn new_solver() -> Solver {
    Solver::new(Solver::DEFAULT_MEMORY, system_clock)
}

struct Class {
    solver: Solver,
    /// By the record of a puzzle's position.
    best_moves: HashMap<String, Vec<Move>>,
}

impl Class {
    fn play(&mut self, task: &Task, seed: Seed) -> Vec<Record> {
        let seats = &Player::BOTH[..if task.is_match() { 2 } else { 1 }];
        let round = |&seat: &Player| {
            let mut game = task.start(seed);
            while let Some(choice) = self.choose(task, seat, &game, seed) {
                game.play(choice).expect("it was chosen from the legal moves");
            }
            game
        };
        seats.iter().map(round).collect()
    }

    fn choose(&mut self, task: &Task, seat: Player, game: &Record, seed: Seed) -> Option<Move> {
        if let Task::Beat { opponent, .. } = task {
            let mover = if game.turn()? == seat { Opponent::named("level8")? } else { *opponent };
            return repeatable_move(mover, game, seed);
        }
        let best = self.best_moves.entry(game.to_string()).or_insert_with(|| {
            let values = self.solver.finish(Values::new(game.position(), Duration::from_secs(600)));
            let most = values.found().iter().map(|found| found.value).max();
            let best = values.found().iter().filter(|found| Some(found.value) == most);
            best.map(|found| found.choice).collect()
        });
        seed.dice(&game.to_string()).pick(best)
    }
}
