//! `compete` and `tournament`, which differ only in the number of players.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, value_parser};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tavola_arena::{Entrants, LuckMeters, Recorder, Sprt, Terms, Tournament};
use tavola_catalog::{GNUBG, Host, PlayerSpec};
use tavola_core::{Contestant, Game, Player};
use tavola_engine::Native;
use tavola_report::ContestReport;
use tavola_table::{Participant, Record};

use super::saving;
use crate::cluster::{self, Brief};
use crate::{Common, files, output};

/// Seconds that an outside engine may think, unless its `time` says otherwise.
const PATIENCE: f64 = 60.0;

/// The options and the steps of a contest that depend on its game.
pub trait Sport: Args + Copy + 'static {
    type Game: Game;
    const EXAMPLES: &str;

    fn terms(&self, game: &str) -> Result<Terms<Self::Game>>;

    /// One of Tavola's own players, after its description.
    fn own(&self, spec: &PlayerSpec, start: &Self::Game, host: &dyn Host) -> Result<(String, Contestant<Self::Game>)>;

    /// Starts the player, if it is an outside engine.
    fn outsider(spec: &PlayerSpec, start: &Self::Game) -> Result<Option<Contestant<Self::Game>>>;

    fn brief(field: Field<Self>) -> Brief;

    fn luck(&self) -> Result<Option<LuckMeters<Self::Game>>> {
        Ok(None)
    }

    /// In Tavola's own format.
    fn record(record: &Record<Self::Game>) -> Result<String>;

    /// All of it that a resumed run must agree with.
    fn label(&self, common: &Common) -> [Value; 2];

    /// Of a backgammon match.
    fn length(&self) -> Option<u8>;
}

/// Who plays, and on what terms.
#[derive(Serialize, Deserialize)]
pub struct Field<S> {
    game: String,
    players: Vec<String>,
    sport: S,
    keeps_records: bool,
}

impl<S: Sport> Field<S> {
    /// For a worker, which starts no program.
    pub fn own_entrants(&self, host: &dyn Host) -> Result<Entrants<S::Game>> {
        self.entrants(host, |spec, _| {
            let is_outsider = spec.command.is_some() || spec.name == GNUBG;
            ensure!(!is_outsider, "{spec} is an outside engine, which workers do not run; leave out --nats");
            Ok(None)
        })
    }

    fn entrants(&self, host: &dyn Host, outsider: Seating<S::Game>) -> Result<Entrants<S::Game>> {
        let terms = self.sport.terms(&self.game)?;
        let entrant = |name: &String| {
            let spec = name.parse()?;
            let (player, engine) = match outsider(&spec, &terms.start)? {
                Some(player) => (player, None),
                None => self.sport.own(&spec, &terms.start, host).map(|(engine, player)| (player, Some(engine)))?,
            };
            Ok((player, Participant { name: name.clone(), engine }))
        };
        let players = self.players.iter().map(entrant).collect::<Result<_>>()?;
        let write = |record: &_| S::record(record).expect("Tavola's own format holds any match that it plays");
        let recorder = self.keeps_records.then(|| Recorder { clock: host.clock(), write });
        Ok(Entrants { players, terms, luck: self.sport.luck()?, recorder })
    }
}

type Seating<G> = fn(&PlayerSpec, &G) -> Result<Option<Contestant<G>>>;

#[derive(Args)]
#[command(after_help = S::EXAMPLES)]
pub struct Compete<S: Sport> {
    /// A player: NAME[,key=value]…, where NAME may be a file
    a: PlayerSpec,
    /// Its opponent
    b: PlayerSpec,
    #[command(flatten)]
    options: Options<S>,
}

#[derive(Args)]
#[command(after_help = format!("--out takes .json, .csv or .xlsx.\n\n{}", S::EXAMPLES))]
pub struct RoundRobin<S: Sport> {
    /// Two or more players: NAME[,key=value]…, where NAME may be a file
    #[arg(required = true, num_args = 2.., value_name = "PLAYER")]
    players: Vec<PlayerSpec>,
    #[command(flatten)]
    options: Options<S>,
}

#[derive(Args)]
struct Options<S: Sport> {
    /// Matches, or single games, between each two players
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u64).range(1..=1_000_000_000))]
    matches: u64,
    #[command(flatten)]
    sport: S,
    /// Stop a pairing once it is settled whether its first player leads by LOW Elo or by HIGH
    #[arg(long, value_name = "LOW,HIGH", value_parser = sprt, allow_hyphen_values = true, num_args = 0..=1, default_missing_value = "0,20")]
    sprt: Option<Sprt>,
    /// Write each match's record into this folder
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
    #[command(flatten)]
    saving: saving::Options,
    #[command(flatten)]
    cluster: cluster::Options,
}

fn sprt(text: &str) -> Result<Sprt> {
    let (low, high) = text.split_once(',').context("give two leads in Elo, such as 0,20")?;
    let (low, high): (f64, f64) = (low.trim().parse()?, high.trim().parse()?);
    ensure!(low < high, "the lower lead comes first");
    Ok(Sprt { low, high })
}

pub fn compete(Compete { a, b, options }: Compete<impl Sport>, common: &Common) -> Result<()> {
    options.run(&[a, b], common)
}

pub fn tournament(RoundRobin { players, options }: RoundRobin<impl Sport>, common: &Common) -> Result<()> {
    options.run(&players, common)
}

type Writer = fn(&ContestReport) -> Result<Vec<u8>>;

fn writer(path: &Path) -> Result<Writer> {
    Ok(match path.extension().map(|ending| ending.display().to_string().to_lowercase()).as_deref() {
        Some("json") => |report| Ok(format!("{}\n", report.json()).into()),
        Some("csv") => |report| Ok(tavola_report::csv(&report.details())),
        Some("xlsx") => |report| Ok(tavola_report::xlsx(&[report.cross_table(), report.details()])?),
        _ => bail!("{} must end in .json, .csv or .xlsx", path.display()),
    })
}

impl<S: Sport> Options<S> {
    fn run(&self, specs: &[PlayerSpec], common: &Common) -> Result<()> {
        let writer = self.saving.out.as_deref().map(writer).transpose()?;
        let names: Vec<String> = specs.iter().map(PlayerSpec::to_string).collect();
        let field = || Field {
            game: common.game.clone(),
            players: names.clone(),
            sport: self.sport,
            keeps_records: self.records.is_some(),
        };
        let site = self.cluster.site(|| Ok(S::brief(field())))?;
        let entrants = field().entrants(&Native, S::outsider)?;
        let matches = self.matches * (specs.len() * (specs.len() - 1) / 2) as u64;
        let shelf = self
            .records
            .as_deref()
            .map(|folder| shelf(folder, matches, self.saving.force || self.saving.resume))
            .transpose()?;
        let keep_records = |tournament: &Tournament<S::Game>| {
            let Some(path) = &shelf else { return Ok(()) };
            tournament
                .latest_records()
                .par_iter()
                .try_for_each(|(number, text)| files::write(&path(*number), text.as_bytes()))
        };
        let players: Vec<_> = entrants.players.iter().map(|(_, player)| (&player.name, &player.engine)).collect();
        let [terms, rest] = self.sport.label(common);
        let label = json!([players, terms, self.matches, self.sprt, rest]).to_string();
        let new = || Ok(Tournament::new(label.clone(), &entrants, self.matches, self.sprt, common.seed()?));
        let check = |tournament: &Tournament<S::Game>| {
            let same = tournament.label == label && common.seed.is_none_or(|seed| seed == tournament.seed);
            ensure!(same, "the checkpoint is of other players or other settings");
            Ok(())
        };
        let driven =
            self.saving.drive(Tournament::<S::Game>::CHECKPOINT, site.stepper(&entrants), new, check, keep_records)?;

        let job = driven.run.job();
        let report = ContestReport {
            names,
            length: self.sport.length().unwrap_or(1),
            is_backgammon: self.sport.length().is_some(),
            seed: job.seed,
            pairings: job.results(),
            standings: job.standings(),
        };
        writer.map_or(Ok(()), |writer| driven.write(|| writer(&report)))?;
        show(&report, common.json)
    }
}

pub fn patience(spec: &PlayerSpec) -> Result<Duration> {
    Ok(Duration::try_from_secs_f64(spec.time.unwrap_or(PATIENCE))?)
}

/// An outside engine as an entrant.
pub fn seated<G: Game>(
    spec: &PlayerSpec,
    started: io::Result<impl Player<G> + Clone + Sync + 'static>,
) -> Result<Option<Contestant<G>>> {
    let outsider = started.with_context(|| format!("cannot start {spec}"))?;
    Ok(Some(Box::new(move || Box::new(outsider.clone()))))
}

/// The path of each match's record, by its number.
fn shelf(folder: &Path, matches: u64, force: bool) -> Result<impl Fn(u64) -> PathBuf + Sync> {
    files::make_folder(folder)?;
    let digits = matches.to_string().len();
    let path = move |number: u64| folder.join(format!("match-{number:0digits$}.tavola"));
    (1..=matches).try_for_each(|number| files::refuse_to_replace(&path(number), force))?;
    Ok(path)
}

fn show(report: &ContestReport, json: bool) -> Result<()> {
    for result in report.pairings.iter().filter(|result| result.forfeited > 0) {
        let first = &result.forfeits[0];
        let text = format!(
            "{} games were forfeited, the first by {} in match {}: {}",
            result.forfeited, report.names[first.player], first.number, first.reason
        );
        eprintln!("warning: {}", output::plain(&text));
    }
    if json {
        return Ok(output::print(report.json())?);
    }
    let sheet = if report.pairings.len() == 1 { report.duel() } else { report.cross_table() };
    Ok(output::print(format_args!("{}\n\n{}", report.extent(), output::sheet(&sheet)))?)
}
