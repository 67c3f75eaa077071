//! The threads that play the games. Nobody waits for them, as one may be in a long search.

use std::num::NonZeroUsize;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::{io, iter, thread};

use super::{Contest, ContestGame, Entrant};
use crate::cli::computer::Errors;

/// Whether the bots' standard error is shown.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum BotErrors {
    Show,
    Hide,
}

/// What the referee hears.
pub enum Event {
    /// A game was played, or the system refused something that it needs, or its thread panicked.
    Ended { number: u64, result: Box<thread::Result<io::Result<ContestGame>>> },
    /// A bot's line of standard error. The referee prints it, so a slow terminal costs the bot no time.
    Printed(String),
    /// Ctrl-C.
    Interrupted,
}

/// The queue from which the threads take their games.
pub struct Workers(Sender<ContestGame>);

impl Workers {
    /// Starts `count` threads, which report to `events`.
    pub fn start(
        contest: &Contest,
        count: NonZeroUsize,
        shown: BotErrors,
        events: &Sender<Event>,
    ) -> io::Result<Workers> {
        let (games, queue) = mpsc::channel::<ContestGame>();
        let shared = (Arc::new(Mutex::new(queue)), Arc::clone(&contest.entrants), events.clone());
        let limits = contest.options.limits;
        for (queue, entrants, events) in iter::repeat_n(shared, count.get()) {
            thread::Builder::new().spawn(move || {
                for game in iter::from_fn(|| queue.lock().ok()?.recv().ok()) {
                    let number = game.number;
                    let errors = |who: &Entrant| match shown {
                        BotErrors::Show => printed(&events, format!("game {number}, {}", who.name)),
                        BotErrors::Hide => Errors::Kept,
                    };
                    let play = AssertUnwindSafe(|| game.play(&entrants, limits, errors));
                    let result = Box::new(panic::catch_unwind(play));
                    let _ = events.send(Event::Ended { number, result });
                }
            })?;
        }
        Ok(Workers(games))
    }

    /// Has the next free thread play `game`.
    pub fn play(&self, game: ContestGame) {
        self.0.send(game).expect("the threads run until the queue is dropped");
    }
}

fn printed(events: &Sender<Event>, label: String) -> Errors {
    let events = events.clone();
    Errors::PassedOn(Arc::new(move |line| {
        let _ = events.send(Event::Printed(format!("{label}: {line}")));
    }))
}
