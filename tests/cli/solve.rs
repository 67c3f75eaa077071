//! `gridplay solve`.

use crate::run::{Run, gridplay};

fn answers(run: &Run) -> Vec<Vec<&str>> {
    run.out.lines().map(|line| line.split('\t').collect()).collect()
}

#[test]
fn each_record_gets_its_value_over_the_points_still_on_the_board() {
    let run = gridplay("solve", "\u{feff}MaxIt 50,9,2 1,1\r\n\ndots 1x1 b1 a2 c2 b3");
    let answers = answers(&run);
    assert_eq!(answers[0][..4], ["maxit 50,9,2 1,1", "7", "1,2", "exact"]);
    assert_eq!(answers[1][..4], ["dots 1x1 b1 a2 c2 b3", "0", "-", "exact"]);
    for answer in &answers {
        assert_eq!(answer[4..].iter().flat_map(|figure| figure.parse::<u64>()).count(), 2);
    }
    assert_eq!((run.status, answers.len(), run.err.as_str()), (Some(0), 2, ""));
}

#[test]
fn a_record_takes_the_same_search_wherever_it_stands() {
    let run = gridplay("solve --memory 1", "dots 3x2\ndots 3x2\n");
    let answers = answers(&run);
    assert_eq!(answers[0][1], "-2");
    assert_eq!(answers[0][..5], answers[1][..5]);
}

#[test]
fn a_search_that_runs_out_of_time_is_called_an_estimate() {
    assert_eq!(answers(&gridplay("solve --time 0.01", "dots 20x20"))[0][3], "estimate");
}

#[test]
fn threads_share_a_proof_and_keep_to_its_time() {
    let run = gridplay("solve --threads 3", "dots 3x3\nmaxit 9,8/1,2\n");
    let values: Vec<_> = answers(&run).iter().map(|answer| (answer[1], answer[3])).collect();
    assert_eq!(values, [("-3", "exact"), ("2", "exact")]);
    assert_eq!(answers(&gridplay("solve --threads 3 --time 0.2", "dots 5x5"))[0][3], "estimate");

    gridplay("solve --threads 0", "").assert_refused(2, "0 is not in 1..=256");
    gridplay("solve --threads 257", "").assert_refused(2, "257 is not in 1..=256");
}

/// Each of these proofs would take more than the 24 MB that are left beside the program.
#[cfg(target_os = "linux")]
#[test]
fn a_search_makes_do_with_the_memory_that_the_system_gives() {
    use std::process::{Command, Stdio};

    use crate::run::{GRIDPLAY, feed};

    let kilobytes = std::fs::metadata(GRIDPLAY).unwrap().len() / 1024 + 24_000;
    let solve = |options: &str, input: &str| {
        let script = format!("ulimit -v {kilobytes}; exec \"$0\" solve --memory 4096 {options}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, GRIDPLAY]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let run = feed(&mut shell, input);
        answers(&run).iter().map(|answer| [answer[1], answer[3]].join(" ")).collect::<Vec<_>>()
    };
    let records = "dots 4x4 b1 a2 d1 c4 i8 e6 f3 h9
        dots 5x5 c10 j11 b9 c8 b5 c6 e10 g10 e6 h5 h3 f5 f1 e4 c4 g2
        maxit-classic 11,4,6,5,-4,10/10,11,4,6,3,5/-2,-9,13,5,3,3/-3,*,-3,4,5,-4/-2,6,9,2,5,-2/15,-3,2,4,1,10";
    for options in ["--threads 1", "--threads 256"] {
        assert_eq!(solve(options, records), ["2 exact", "-1 exact", "-6 exact"], "{options}");
    }
    assert!(solve("--time 1", "dots 7x7")[0].ends_with("estimate"));
}

#[test]
fn a_bad_line_is_named_and_the_rest_are_solved() {
    let run = gridplay("solve", format!("maxit 3x3\n{}\nmaxit 4\n", "x".repeat(1 << 20)));
    run.assert_refused(1, "line 1: board, \"3x3\": a size asks for a deal");
    run.assert_refused(1, "line 2: a line is at most 64 KiB long");
    assert_eq!(answers(&run)[0][..3], ["maxit 4", "4", "1,1"]);
}
