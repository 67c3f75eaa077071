//! The `settings` column: all that decides the games, so that no run goes on from another's.

use std::fmt;

use crc::{CRC_32_ISO_HDLC, Crc};

use crate::cli::contest::{Contest, Format};
use crate::notation::excerpt;
use crate::seed::Seed;

/// Names with their values, written as in `seed=1 format=swiss`.
pub struct Settings(Vec<(&'static str, String)>);

impl Settings {
    pub fn of(contest: &Contest) -> Settings {
        let (format, opponents) = match contest.format {
            Format::RoundRobin => ("round-robin", 0),
            Format::Swiss { .. } => ("swiss", 0),
            Format::Gauntlet { opponents } => ("gauntlet", opponents),
        };
        let mut settings = vec![
            ("seed", contest.seed.to_string()),
            ("format", format.to_owned()),
            ("rounds", contest.format.rounds().to_string()),
            ("games", contest.options.games.to_string()),
            ("opening", contest.options.opening.to_string()),
        ];
        settings.extend(contest.options.limits.values());
        // These two may be long, and a command may hold what its author would not hand out.
        let players = contest.entrants.iter().map(|who| format!("{}\0{}\0", who.name, who.bot));
        settings.push(("board", checksum(&contest.setup.to_string())));
        settings.push(("players", checksum(&format!("{}{opponents}", String::from_iter(players)))));
        Settings(settings)
    }

    /// The seed in a cell of settings.
    pub fn seed_in(cell: &str) -> Option<Seed> {
        value_in(cell, "seed")?.parse().ok()
    }

    /// How the settings in `cell` differ from these, if they do.
    pub fn difference(&self, cell: &str) -> Option<String> {
        let (name, ours) = self.0.iter().find(|(name, ours)| value_in(cell, name) != Some(ours))?;
        Some(match (*name, value_in(cell, name)) {
            (_, None) => format!("its settings are damaged: they lack {name}"),
            ("board", _) => "it was played with another game or board".to_owned(),
            ("players", _) => {
                "it was played with other players: their names, commands and order must be the same"
                    .to_owned()
            }
            (_, Some(theirs)) => {
                format!("it was played with --{name} {}, not {ours}", excerpt(theirs))
            }
        })
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words: Vec<_> = self.0.iter().map(|(name, value)| format!("{name}={value}")).collect();
        f.write_str(&words.join(" "))
    }
}

fn value_in<'a>(cell: &'a str, name: &str) -> Option<&'a str> {
    cell.split(' ').find_map(|word| word.strip_prefix(name)?.strip_prefix('='))
}

fn checksum(text: &str) -> String {
    format!("{:08x}", Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(text.as_bytes()))
}
