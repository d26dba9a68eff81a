//! Every kind of job that a worker will run. Nothing here starts a program, and the only files that it can open are those
//! that came with the job.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use tavola_arena::{Evolution, Tournament};
use tavola_backgammon::learn::{ClassicTraining, Training};
use tavola_backgammon::rollout::Rollout;
use tavola_backgammon::rules::Backgammon;
use tavola_catalog::{BackgammonPlayer, Host};
use tavola_checkers::blondie::Population;
use tavola_checkers::book::Growing;
use tavola_checkers::samuel::Rivalry;
use tavola_cluster::{Commission, Hired};
use tavola_core::Clock;
use tavola_engine::Native;
use tavola_jobs::{Runner, Sendable};
use tavola_lab::Trainer;
use tavola_strategy::review::Review;
use tavola_strategy::{Board, Training as WeightsTraining};

use super::Ahead;
use crate::boards;
use crate::commands::contest::Field;
use crate::commands::evolve::Stock;
use crate::commands::judging::Panel;
use crate::commands::matches;

/// What a job's context is made from.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Brief {
    Matches(Field<matches::Options>),
    Games(Field<boards::contest::Options>),
    Rollout {
        player: String,
    },
    Evolution(Stock),
    ModernTraining,
    ClassicTraining,
    MatchReview(Panel),
    /// With the games in Tavola's own format.
    GameReview {
        judge: String,
        record: String,
    },
    Weights {
        game: String,
    },
    Samuel,
    Blondie,
    Book,
}

fn runner<J: Sendable<Context: Send> + 'static>(context: J::Context) -> Hired {
    Box::new(Runner::<J>::new(context))
}

impl Brief {
    /// Makes the context as a worker will, which finds the files to send, and any refusal before it costs a round trip.
    pub fn commission(&self) -> Result<Commission> {
        let files = RefCell::new(BTreeMap::new());
        let noted = |path: &str| {
            let bytes = Native.file(path)?;
            files.borrow_mut().insert(path.to_owned(), Arc::from(&bytes[..]));
            Ok(bytes)
        };
        self.labourer(&WithFiles(noted))?;
        Ok(Commission { brief: serde_json::to_string(self)?, files: files.into_inner().into_iter().collect() })
    }

    pub fn hire(Commission { brief, files }: Commission) -> Result<Hired> {
        let sent =
            |path: &str| Ok(files.iter().find(|(name, _)| name == path).ok_or(io::ErrorKind::NotFound)?.1.to_vec());
        serde_json::from_str::<Brief>(&brief).context("this is no job of Tavola's")?.labourer(&WithFiles(sent))
    }

    fn labourer(&self, host: &dyn Host) -> Result<Hired> {
        Ok(match self {
            Brief::Matches(field) => runner::<Tournament<Backgammon>>(field.own_entrants(host)?),
            Brief::Games(field) => runner::<Tournament<Board>>(field.own_entrants(host)?),
            Brief::Rollout { player } => runner::<Rollout>(BackgammonPlayer::load(player.parse()?, host)?.net()?),
            Brief::Evolution(stock) => runner::<Evolution<Backgammon>>(stock.breeder(host)?),
            Brief::ModernTraining => runner::<Training>(()),
            Brief::ClassicTraining => runner::<ClassicTraining>(ClassicTraining::context(host)?),
            Brief::MatchReview(panel) => runner::<Ahead>(panel.judge(host)?.0),
            Brief::GameReview { judge, record } => runner::<Review>(boards::review::docket_of(judge, record, host)?),
            Brief::Weights { game } => runner::<WeightsTraining>(boards::kit(game)?.course),
            Brief::Samuel => runner::<Rivalry>(()),
            Brief::Blondie => runner::<Population>(()),
            Brief::Book => runner::<Growing>(boards::book::scholar()?),
        })
    }
}

/// The shipped files, and the user's from this function alone.
struct WithFiles<F>(F);

impl<F: Fn(&str) -> io::Result<Vec<u8>>> Host for WithFiles<F> {
    fn shipped(&self, name: &str) -> io::Result<Cow<'_, [u8]>> {
        Native.shipped(name)
    }

    fn file(&self, path: &str) -> io::Result<Vec<u8>> {
        self.0(path)
    }

    fn clock(&self) -> Clock {
        Native.clock()
    }
}
