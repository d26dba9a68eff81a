use anyhow::{Result, bail, ensure};
use serde::{Deserialize, Serialize};
use tavola_arena::{Entrants, LuckMeters, Standing, Tournament};
use tavola_backgammon::engine::LuckMeter;
use tavola_backgammon::rules::Backgammon;
use tavola_catalog::Host;
use tavola_report::{ContestReport, Sheet};
use tavola_table::Participant;

use super::{JobReport, Task, TermsSpec, load, quiz};

/// A round robin; two players make the smallest.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct ContestSpec {
    pub players: Vec<String>,
    pub terms: TermsSpec,
    /// Between each two players.
    pub matches: u64,
    /// Whether to take the luck out of the result as well.
    pub luck: bool,
    pub seed: u64,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct ContestState {
    /// Strongest first.
    pub standings: Vec<Placing>,
    /// The first player's share against the second, then its 95% interval.
    pub share: [f64; 3],
    /// The figures of a contest of two, or the cross table.
    pub table: TextTable,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Placing {
    pub name: String,
    pub played: u64,
    pub elo: f64,
    /// Half the width of the 95% interval.
    pub margin: f64,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct TextTable {
    pub headings: Vec<String>,
    pub numeric: Vec<bool>,
    pub rows: Vec<Vec<String>>,
}

impl From<Sheet> for TextTable {
    fn from(sheet: Sheet) -> TextTable {
        TextTable {
            numeric: (0..sheet.headings.len()).map(|column| sheet.is_numeric(column)).collect(),
            rows: sheet.rows.iter().map(|row| row.iter().map(ToString::to_string).collect()).collect(),
            headings: sheet.headings,
        }
    }
}

impl ContestSpec {
    fn results(&self, job: &Tournament<Backgammon>) -> ContestReport {
        let (names, length) = (self.players.clone(), self.terms.length);
        ContestReport {
            names,
            length,
            is_backgammon: true,
            seed: job.seed,
            pairings: job.results(),
            standings: job.standings(),
        }
    }
}

impl Task<Tournament<Backgammon>> for ContestSpec {
    const CHECKPOINT: &str = Tournament::<Backgammon>::CHECKPOINT;

    fn context(&self, host: &dyn Host) -> Result<Entrants<Backgammon>> {
        let entrant = |name: &String| {
            let player = self.terms.player(name.parse()?, host)?;
            Ok((player.contestant(), Participant { name: name.clone(), engine: None }))
        };
        let meters = || -> Result<LuckMeters<Backgammon>> {
            let model = load(quiz::TEACHER, host)?.model()?;
            Ok(Box::new(move || Box::new(LuckMeter::new(model.clone()))))
        };
        Ok(Entrants {
            players: self.players.iter().map(entrant).collect::<Result<_>>()?,
            terms: self.terms.terms()?,
            luck: self.luck.then(meters).transpose()?,
            recorder: None,
        })
    }

    fn begin(&self, host: &dyn Host) -> Result<Tournament<Backgammon>> {
        ensure!(self.players.len() >= 2, "a contest needs at least two players");
        ensure!((1..=1_000_000_000).contains(&self.matches), "a contest has from one match to a billion");
        Ok(Tournament::new(String::new(), &self.context(host)?, self.matches, None, self.seed))
    }

    fn report(&self, job: &Tournament<Backgammon>, _: &dyn Host) -> Result<JobReport> {
        let results = self.results(job);
        let placing = |&Standing { player, played, elo, elo_margin, .. }: &Standing| Placing {
            name: self.players[player].clone(),
            played,
            elo,
            margin: elo_margin,
        };
        let first = &results.pairings[0];
        let state = ContestState {
            standings: results.standings.iter().map(placing).collect(),
            share: [first.score, first.ci95[0], first.ci95[1]],
            table: if self.players.len() == 2 { results.duel() } else { results.cross_table() }.into(),
        };
        Ok(JobReport { contest: Some(state), ..JobReport::default() })
    }

    fn file(&self, job: &Tournament<Backgammon>, ending: &str) -> Result<Vec<u8>> {
        let results = self.results(job);
        Ok(match ending {
            "json" => format!("{}\n", results.json()).into(),
            "csv" => tavola_report::csv(&results.details()),
            "xlsx" => tavola_report::xlsx(&[results.cross_table(), results.details()])?,
            _ => bail!("a contest is written as .json, .csv or .xlsx"),
        })
    }
}
