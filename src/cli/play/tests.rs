//! Whole games through the dialogue, seen as a terminal would show them.

use std::cell::RefCell;
use std::io::{self, BufReader, Read, Write};

use super::dialogue::{Dialogue, picture};
use crate::cli::computer::{Computer, NoMove};
use crate::cli::console::LineReader;
use crate::game::ByPlayer;
use crate::record::{Move, Record};

const SESSION: &str = include_str!("../../../tests/data/maxit-session.txt");

struct Screen<'a>(&'a RefCell<Vec<u8>>);

impl Write for Screen<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Gives one line at a time, and shows it on the screen as it does.
struct Keyboard<'a>(std::slice::Iter<'a, &'a str>, Screen<'a>);

impl Read for Keyboard<'_> {
    fn read(&mut self, mut buffer: &mut [u8]) -> io::Result<usize> {
        let line = self.0.next().map(|line| format!("{line}\n")).unwrap_or_default();
        self.1.write_all(line.as_bytes())?;
        buffer.write(line.as_bytes())
    }
}

struct Scripted(Vec<Move>);

impl Computer for Scripted {
    fn choose(&mut self, _: &Record) -> Result<Move, NoMove> {
        Ok(self.0.remove(0))
    }
}

/// The screen after Player 1 has typed against the computer's `replies`, or with none, a friend.
fn screen_after(game: &str, typed: &[&str], replies: &[&str]) -> String {
    let script = Scripted(replies.iter().map(|reply| reply.parse().unwrap()).collect());
    let opponent = (!replies.is_empty()).then(|| Box::new(script) as Box<dyn Computer>);
    let shown = RefCell::new(Vec::new());
    let input = LineReader::new(BufReader::new(Keyboard(typed.iter(), Screen(&shown))));
    let computers = ByPlayer([None, opponent]);
    let mut dialogue = Dialogue { input, output: Screen(&shown), computers, bold: false };
    dialogue.play(&mut game.parse().unwrap(), |_| ()).unwrap();
    String::from_utf8(shown.take()).unwrap()
}

fn picture_of(record: &str, bold: bool) -> String {
    picture(record.parse::<Record>().unwrap().position(), bold)
}

#[test]
fn a_whole_game_of_maxit_is_the_reference_session_byte_for_byte() {
    let after = |words| SESSION.lines().filter_map(|line| line.strip_prefix(words)).collect();
    let [typed, replies]: [Vec<&str>; 2] = ["Your move: ", "Computer moves: "].map(after);
    let board = "maxit 11,2,18,5,27/19,16,1,14,23/2,5,2,20,11/16,28,24,24,10/1,6,22,23,10";
    assert_eq!(screen_after(board, &typed, &replies), SESSION);
}

#[test]
fn the_computer_can_win() {
    let shown = screen_after("maxit 1,9", &["1,1"], &["1,2"]);
    let ending = "Computer moves: 1 2\n\nPlayer 1: 1\tPlayer 2: 9\n\t1\t2\n\t\t*\n1 ***\t0\t0\n\n";
    assert!(shown.ends_with(&format!("{ending}Game Over! Player 2 Wins\n")), "{shown}");
}

#[test]
fn level_scores_are_a_draw() {
    let shown = screen_after("maxit 4,4", &["1   2"], &["1,1"]);
    assert!(shown.ends_with("\n\nGame Over! Draw Game\n"), "{shown}");
}

#[test]
fn anything_but_a_legal_move_is_refused_with_no_new_board() {
    let game = "maxit 1,2,3/4,5,6/7,8,9 1,2 1,1";
    for typed in ["1 1", "2 2", "0 1", "4 1", "-1 1", "a b", "", "2", "2 1 1", "b1", "2.0 1"] {
        let shown = screen_after(game, &[typed], &["3,1"]);
        let refusal = format!("Your move: {typed}\nInvalid Move!\nYour move: ");
        assert_eq!(shown, picture_of(game, false) + &refusal);
    }
}

#[test]
fn two_people_are_asked_by_name_and_a_box_gives_another_turn() {
    let shown = screen_after("dots 2x1 b1 a2", &["b3", "C1-C3", "quit"], &[]);
    let prompts: Vec<&str> = shown.lines().filter(|line| line.contains("move")).collect();
    assert_eq!(
        prompts,
        ["Player 1, your move: b3", "Player 2, your move: C1-C3", "Player 2, your move: quit"]
    );
}

#[test]
fn dots_is_drawn_on_its_lettered_grid() {
    let expected = "Player 1: 0\tPlayer 2: 1
  a b c d e f g
1 +---+---+   +
2 | 2 |
3 +---+   +   +
4
5 +   +   +   +
";
    assert_eq!(picture_of("dots 3x2 b1 a2 c2 b3 d1", false), expected);
}

#[test]
fn a_large_dots_board_keeps_each_line_under_its_name() {
    let shown = picture_of("dots 14x5 ac10 ab11", false);
    let lines: Vec<&str> = shown.lines().collect();
    assert_eq!(lines[1], format!("{:55}a a a", ""));
    assert_eq!(lines[2], "   a b c d e f g h i j k l m n o p q r s t u v w x y z a b c");
    assert_eq!(lines[11], format!(" 9 {}+", "+   ".repeat(14)));
    assert_eq!(lines[12], format!("10 {:56}|", ""));
    assert_eq!(lines[13], format!("11 {}+---+", "+   ".repeat(13)));
}

#[test]
fn a_taken_square_is_a_dot_where_zero_is_a_number() {
    let expected = "Player 1: 7\tPlayer 2: 0\n\t1\t2\n\t*\n1\t-2\t0\n2 ***\t.\t.\n";
    assert_eq!(picture_of("maxit-classic -2,0/7,* 2,1", false), expected);
}

#[test]
fn only_the_legal_squares_are_bold() {
    let shown = picture_of("maxit 1,2/3,4 1,1", true);
    assert!(shown.ends_with("1 ***\t0\t\x1b[1m2\x1b[0m\n2\t\x1b[1m3\x1b[0m\t4\n"), "{shown:?}");
}
