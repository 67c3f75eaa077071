//! Marks come from replaying the games.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use gridplay::engine::{Job, Level, Opponent, Solver, lessons, repeatable_move, system_clock};
use gridplay::homework::HandIn;
use gridplay::marking::{Gradebook, MarkRow, Roster, read_assignment};
use gridplay::{Game, Player, Record, Seed, Setup};

use crate::support::{hand_in, marks, played_on, solver};

/// Best play gives Player 1 a margin of 2, by taking the 9.
const PUZZLE: &str = "puzzle maxit 9,8/1,2";
const SOLVED: &str = "maxit 9,8/1,2 1,1 1,2 2,2 2,1";

/// The mark and the problem of one attempt at one task.
fn judged(task: &str, rounds: &[&str]) -> (String, String) {
    let word = hand_in("A", task, &[(0, rounds)]).word().unwrap();
    let [row] = &marks(task, None, &[&word])[..] else { panic!() };
    assert_eq!(row[1], row[5]);
    (row[1].clone(), row[3].replace("task 1: ", ""))
}

#[track_caller]
fn assert_done(task: &str, rounds: &[&str]) {
    assert_eq!(judged(task, rounds), ("1".into(), String::new()), "{task}: {rounds:?}");
}

#[track_caller]
fn assert_fails(task: &str, rounds: &[&str], problem: &str) {
    assert_eq!(judged(task, rounds), ("0".into(), problem.into()));
}

/// The solver plays `student`'s side, and the other too unless `opponent` does, with seed 7.
fn well_played(mut game: Record, student: Player, opponent: Option<Opponent>) -> Record {
    let mut solver = solver();
    while let Some(turn) = game.turn() {
        let choice = match opponent.filter(|_| turn != student) {
            Some(opponent) => repeatable_move(opponent, &game, Seed(7)),
            None => solver.solve(game.position(), None).best,
        };
        game.play(choice.unwrap()).unwrap();
    }
    game
}

#[test]
fn a_puzzle_is_done_only_if_its_goal_is_reached_on_its_board() {
    assert_done(PUZZLE, &[SOLVED]);
    let missed = "the goal was missed: the margin is -2 and best play gives 2";
    assert_fails(PUZZLE, &["maxit 9,8/1,2 1,2 1,1 2,1 2,2"], missed);
    assert_fails(PUZZLE, &["maxit 9,8/1,2 1,1 1,2"], "not finished");
    let invented = "the board is not the task's";
    assert_fails(PUZZLE, &["maxit 9,1/1,2 1,1 1,2 2,2 2,1"], invented);
    assert_fails("puzzle maxit 9,8/1,2 1,2", &[SOLVED], invented);
    assert_fails(PUZZLE, &[SOLVED, SOLVED], invented);
}

#[test]
fn a_solver_that_gives_points_away_is_not_the_solver() {
    // Either reply ends alike, so it doesn't matter which of them the solver would pick.
    assert_done(PUZZLE, &["maxit 9,8/1,2 1,1 2,1 2,2 1,2"]);
    let wrong = "the computer would not make move 2 of round 1";
    assert_fails("puzzle maxit 9,8,1", &["maxit 9,8,1 1,1 1,3 1,2"], wrong);
}

#[test]
fn a_puzzles_mark_agrees_with_plain_minimax_on_random_games() {
    fn best(game: &Record) -> i32 {
        let after = |choice| {
            let mut after = game.clone();
            after.play(choice).unwrap();
            best(&after)
        };
        let leads = game.legal_moves().map(after);
        let best = if game.turn() == Some(Player::One) { leads.max() } else { leads.min() };
        best.unwrap_or(game.scores().margin(Player::One))
    }
    for start in ["maxit 3,1,2/2,3,1 1,1", "dots 2x2/b1/d1/a2/a4/b5 d5 e2"] {
        let (start, task): (Record, _) = (start.parse().unwrap(), format!("puzzle {start}"));
        let games: Vec<_> = (0..60).map(|seed| played_on(start.clone(), 99, Seed(seed))).collect();
        let words = (0..).zip(&games).map(|(number, game)| {
            hand_in(&format!("{number:02}"), &task, &[(0, &[&game.to_string()])]).word().unwrap()
        });
        let rows = marks(&task, None, &[&words.collect::<Vec<_>>().join("\n")]);

        let is_perfect = |game: &Record| {
            let plies = start.plies().len()..=game.plies().len();
            plies.into_iter().all(|plies| best(&game.truncated(plies)) == best(&start))
        };
        let expected: Vec<bool> = games.iter().map(is_perfect).collect();
        assert_eq!(rows.iter().map(|row| row[1] == "1").collect::<Vec<_>>(), expected);
        assert!(expected.contains(&true) && expected.contains(&false), "{task}");
    }
}

#[test]
fn best_play_does_the_first_lessons_of_each_game() {
    for id in ["look-behind", "first-square", "move-again", "all-but-two"] {
        let start = lessons().find(|lesson| lesson.id == id).unwrap().record.parse().unwrap();
        assert_done(id, &[&well_played(start, Player::One, None).to_string()]);
    }
}

#[test]
fn a_win_counts_only_against_the_moves_of_that_level_and_seed() {
    let game = well_played("dots 2x2".parse().unwrap(), Player::One, Opponent::named("level2"));
    assert_done("beat level2 dots 2x2", &[&game.to_string()]);
    let (mark, problem) = judged("beat minimax dots 2x2", &[&game.to_string()]);
    assert!(mark == "0" && problem.starts_with("the computer would not make move"), "{problem}");
    assert_fails("beat level2 dots 1x1", &["dots 1x1 b1 a2 c2 b3"], "not won: the margin is -1");
}

#[test]
fn a_match_is_won_on_the_total_of_both_seats() {
    let start = "maxit 3x3".parse::<Setup>().unwrap().start(Seed(7));
    let random = Some(Opponent::Algorithm(Level::Random));
    let [one, two] = Player::BOTH.map(|seat| well_played(start.clone(), seat, random).to_string());
    let task = "beat random maxit 3x3";
    assert_done(task, &[&one, &two]);
    assert_fails(task, &[&one], "not finished");
    assert_fails(task, &[&one, &one], "not won: the margin is 0");
    assert_fails(task, &["maxit 9,1 1,1 1,2", "maxit 1,9 1,1 1,2"], "the board is not the task's");

    let rounds = ["maxit 9,1 1,1 1,2", "maxit 9,1 1,2 1,1"];
    let wrong = "the computer would not make move 1 of round 2";
    assert_fails("beat greedy maxit 9,1", &rounds, wrong);
}

#[test]
fn a_student_has_one_row_with_the_best_whole_hand_in() {
    let tasks = [PUZZLE; 3].join(";");
    let word = |name, done: &[usize]| {
        let attempts: Vec<_> = done.iter().map(|&task| (task, &[SOLVED][..])).collect();
        hand_in(name, &tasks, &attempts).word().unwrap()
    };
    let (early, best) = (word("Zoë Lee", &[0]), word("lee,  ZOE\u{308}", &[1, 2]));
    let rows = marks(&tasks, None, &[&early, &best, &early, &word("Ann", &[])]);
    assert_eq!(rows[1], ["Zoë Lee", "2", "3", "task 1: not tried", "2.txt", "0", "1", "1", "2"]);
    assert_eq!((rows.len(), &*rows[0][0]), (2, "Ann"));
}

#[test]
fn of_equal_marks_the_first_stands_and_a_copy_is_no_further_hand_in() {
    let word = |game| hand_in("A", PUZZLE, &[(0, &[game])]).word().unwrap();
    let (first, as_good) = (word(SOLVED), word("maxit 9,8/1,2 1,1 2,1 2,2 1,2"));
    assert_eq!(marks(PUZZLE, None, &[&first, &as_good]), [["A", "1", "1", "", "1.txt", "1", "2"]]);
    assert_eq!(marks(PUZZLE, None, &[&first, &first]), [["A", "1", "1", "", "1.txt", "1", "1"]]);
}

#[test]
fn a_low_mark_or_an_absence_is_not_in_doubt_but_an_unknown_name_is() {
    let mut book = Gradebook::default();
    book.set_assignment(PUZZLE.parse().unwrap());
    for name in ["A", "C"] {
        book.add_file(name, hand_in(name, PUZZLE, &[]).word().unwrap().as_bytes());
    }
    let (book, roster) = (solver().finish(book), Roster::read(b"A\nB").unwrap());
    let doubts: Vec<_> = book.rows(Some(&roster)).iter().map(MarkRow::is_in_doubt).collect();
    assert_eq!(doubts, [false, false, true]);
}

#[test]
fn whatever_cannot_be_marked_says_so_under_the_name_that_it_has() {
    let good = |name| hand_in(name, PUZZLE, &[(0, &[SOLVED])]).word().unwrap();
    let other = hand_in("B", "puzzle maxit 9,8/1,3", &[]).word().unwrap();
    let plain = hand_in("C", "", &[(0, &[SOLVED])]).word().unwrap();
    let (cut, long) = (&good("A")[..30], "x ".repeat(40_000));
    let files = [cut, &other, &plain, &good(""), &good(""), SOLVED, "%PDF-1", &long];
    let rows = marks(PUZZLE, None, &files);
    let expected = [
        ("A", "0", "a hand-in is damaged"),
        ("B", "0", "a hand-in is for another assignment"),
        ("C", "0", "a hand-in is for a game outside any assignment"),
        ("", "1", "the hand-in has no name"),
        ("", "1", "the hand-in has no name"),
        ("", "0", "there is no hand-in in this file"),
        ("", "0", "PDF"),
        ("", "0", "a line is at most 64 KiB"),
    ];
    assert_eq!(rows.len(), expected.len());
    for (row, (name, mark, problem)) in rows.iter().zip(expected) {
        assert!(row[0] == name && row[1] == mark && row[3].contains(problem), "{row:?}");
    }
}

#[test]
fn a_puzzle_that_cannot_be_proved_in_time_is_in_doubt() {
    static SECONDS: AtomicU64 = AtomicU64::new(0);
    let game = played_on("dots 6x6".parse().unwrap(), 99, Seed(1)).to_string();
    let work: HandIn = hand_in("A", "puzzle dots 6x6", &[(0, &[&game])]);
    let mut book = Gradebook::default();
    book.set_assignment(work.assignment().clone());
    book.add_file("a", work.word().unwrap().as_bytes());

    let hasty = || Duration::from_secs(SECONDS.fetch_add(10, Relaxed));
    let book = Solver::new(1 << 20, hasty).finish(book);
    let row = &book.rows(None)[0];
    assert!(row.is_in_doubt() && row.cells()[3].contains("could not prove"));
}

#[test]
fn files_and_tasks_may_come_in_any_order_between_slices() {
    let tasks = format!("{PUZZLE};{PUZZLE}");
    let word = |name: usize| hand_in(&name.to_string(), &tasks, &[(name % 2, &[SOLVED])]).word();
    let (mut book, mut solver) = (Gradebook::default(), Solver::new(1 << 20, system_clock));
    book.set_assignment(PUZZLE.parse().unwrap());
    for student in 0..9 {
        book.add_file("a", word(student).unwrap().as_bytes());
        for _ in 0..student * 2 {
            solver.work(&mut book, Duration::ZERO);
        }
        book.set_assignment(tasks.parse().unwrap());
    }
    let book = solver.finish(book);
    let firsts: String = book.rows(None).iter().map(|row| row.cells()[5..7].concat()).collect();
    assert_eq!(firsts, "100110011001100110");
}

#[test]
fn a_gradebook_counts_only_its_own_assignment_and_tells_of_the_others() {
    let tasks = [PUZZLE; 3].join(";");
    let mut book = Gradebook::default();
    book.set_assignment(tasks.parse().unwrap());
    for (name, tasks) in [("A", &*tasks), ("B", PUZZLE), ("C", ""), ("D", &tasks)] {
        book.add_file(name, hand_in(name, tasks, &[(0, &[SOLVED])]).word().unwrap().as_bytes());
    }
    let (mut solver, mut progress) = (solver(), vec![book.progress()]);
    while !book.step(&mut solver, Duration::MAX) {
        progress.push(book.progress());
    }
    progress.dedup();
    let marking = (0..=6).map(|marked| (marked, 6));
    assert_eq!(progress, [(0, 0), (0, 3)].into_iter().chain(marking).collect::<Vec<_>>());
    let seen: Vec<_> = book.assignments_seen().map(|seen| seen.tasks().len()).collect();
    assert_eq!(seen, [3, 1, 3]);
}

#[test]
fn the_assignment_may_be_a_link_however_it_was_escaped() {
    for link in [
        "look-behind; puzzle maxit 9,8/1,2",
        " https://example.org/#assignment=A%26B&tasks=look-behind%3Bpuzzle+maxit+9,8/1,2&lang=en\n",
        "<iframe src=\"https://example.org/#tasks=look-behind;puzzle%20maxit%209%2C8%2F1%2C2\">",
        "https://example.org/?url=https%3A%2F%2Fa%2F%23tasks%3Dlook-behind%253Bpuzzle%2Bmaxit%2B9%2C8%2F1%2C2&x=1",
    ] {
        assert_eq!(read_assignment(link).unwrap().to_string(), format!("look-behind;{PUZZLE}"));
    }
}
