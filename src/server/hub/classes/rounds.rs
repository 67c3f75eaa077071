//! Starting a round: end the last, pair the next away from the games' thread, then store it.

use std::sync::Arc;

use super::{ClassError, SERVER_FULL, UNAVAILABLE};
use crate::server::class::{Action, PupilId, Refusal};
use crate::server::hub::{Hub, unix_time};
use crate::server::room::{Code, TokenHash};
use crate::{Seed, Setup};

/// The round that a teacher asks for.
pub struct NextRound {
    pub number: usize,
    pub game: Setup,
    /// The pupils who sit it out.
    pub without: Vec<PupilId>,
}

impl Hub {
    /// Starts `round`, unless a copy of the same request has.
    pub async fn start_round(
        self: &Arc<Self>,
        code: Code,
        token: TokenHash,
        round: NextRound,
    ) -> Result<(), ClassError> {
        // A task of its own: a page that stops waiting and asks again must not waste the pairing.
        let hub = self.clone();
        let task = async move {
            let live = hub.classes.get_or_add(code);
            let _only_one = live.starting.lock().await;
            loop {
                match hub.try_to_start(code, token, &round).await {
                    Err(ClassError::Refused(Refusal::OutdatedPlan)) => {}
                    outcome => return outcome,
                }
            }
        };
        tokio::spawn(task).await?
    }

    async fn try_to_start(
        self: &Arc<Self>,
        code: Code,
        token: TokenHash,
        round: &NextRound,
    ) -> Result<(), ClassError> {
        let (number, game) = (round.number, round.game.clone());
        let mut class = self.read_class(code).await?.class().clone();
        class.require_teacher(token)?;
        if class.has_started(number, &game.to_string())? {
            return Ok(());
        }
        // Every reason to refuse comes before the games under way are stopped.
        let players = class.players(&round.without)?;
        let places = self.capacity.reserve(players.len() as u64 / 2).ok_or(SERVER_FULL)?;
        if class.is_playing() {
            self.apply(code, token, Action::EndRound { number: number - 1 }).await?;
            class = self.read_class(code).await?.class().clone();
            // Another server may have had a copy of this request.
            if class.has_started(number, &game.to_string())? {
                return Ok(());
            }
        }

        let seed = Seed::fresh().map_err(|_| UNAVAILABLE)?;
        let players = class.players(&round.without)?;
        let plan = tokio::task::spawn_blocking(move || class.plan(&players, &game, seed)).await?;
        let codes = self.unused_codes(plan.rooms()).await?;
        if self.apply(code, token, Action::StartRound { plan, codes, now: unix_time() }).await? {
            places.keep();
        }
        Ok(())
    }

    /// Should one be taken before the round is stored, that fails whole, and the page asks again.
    async fn unused_codes(&self, count: usize) -> Result<Vec<Code>, ClassError> {
        let mut codes = Vec::new();
        while codes.len() < count {
            for _ in codes.len()..count {
                // A seed for each, so that one room's code says nothing of another's.
                codes.push(Code::roll(Seed::fresh().map_err(|_| UNAVAILABLE)?));
            }
            codes = self.store.unused(&codes).await?;
        }
        Ok(codes)
    }
}
