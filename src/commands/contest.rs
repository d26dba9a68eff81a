//! `compete` and `tournament`, which differ only in the number of players.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, value_parser};
use serde_json::json;
use tavola_arena::{Entrants, LuckMeters, Recorder, Sprt, Tournament};
use tavola_backgammon::engine::LuckMeter;
use tavola_backgammon::records::{self, Format};
use tavola_backgammon::rules::{Backgammon, Rules};
use tavola_catalog::{DEFAULT_JUDGE, GNUBG, Host, PlayerSpec};
use tavola_core::Contestant;
use tavola_peers::Outsider;
use tavola_report::ContestReport;
use tavola_table::{Participant, Record};

use super::{saving, terms};
use crate::{Common, files, host, output};

const GNUBG_DEPTH: u8 = 3;
/// Seconds that an outside engine may think, unless its `time` says otherwise.
const PATIENCE: f64 = 60.0;

#[derive(Args)]
#[command(after_help = "Examples:
  tavola compete expert intermediate --matches 1000
  tavola compete mine.safetensors,depth=2 reference --length 11 --cube money --matches 100000 --sprt 0,20
  tavola compete expert \"engine,cmd=./my-engine --ubgi\" --length 0")]
pub struct Compete {
    /// A player: NAME[,key=value]…, where NAME may be a net or formula file
    a: PlayerSpec,
    /// Its opponent
    b: PlayerSpec,
    #[command(flatten)]
    options: Options,
}

#[derive(Args)]
#[command(
    after_help = "--out takes .json, .csv or .xlsx.\n\nExample:\n  tavola tournament origin champion reference mine.formula --matches 1000 --out results.xlsx"
)]
pub struct RoundRobin {
    /// Two or more players: NAME[,key=value]…, where NAME may be a net or formula file
    #[arg(required = true, num_args = 2.., value_name = "PLAYER")]
    players: Vec<PlayerSpec>,
    #[command(flatten)]
    options: Options,
}

#[derive(Args)]
struct Options {
    /// Matches, or money games, between each two players
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u64).range(1..=1_000_000_000))]
    matches: u64,
    #[command(flatten)]
    terms: terms::Options,
    /// Stop a pairing once it is settled whether its first player leads by LOW Elo or by HIGH
    #[arg(long, value_name = "LOW,HIGH", value_parser = sprt, allow_hyphen_values = true, num_args = 0..=1, default_missing_value = "0,20")]
    sprt: Option<Sprt>,
    /// Skip the luck-adjusted result, which takes most of the time when the players are quick
    #[arg(long)]
    no_luck: bool,
    /// Write each match's record into this folder
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
    #[command(flatten)]
    saving: saving::Options,
}

fn sprt(text: &str) -> Result<Sprt> {
    let (low, high) = text.split_once(',').context("give two leads in Elo, such as 0,20")?;
    let (low, high): (f64, f64) = (low.trim().parse()?, high.trim().parse()?);
    ensure!(low < high, "the lower lead comes first");
    Ok(Sprt { low, high })
}

pub fn compete(Compete { a, b, options }: Compete, common: &Common) -> Result<()> {
    options.run(&[a, b], common)
}

pub fn tournament(RoundRobin { players, options }: RoundRobin, common: &Common) -> Result<()> {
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

impl Options {
    fn run(&self, specs: &[PlayerSpec], common: &Common) -> Result<()> {
        let writer = self.saving.out.as_deref().map(writer).transpose()?;
        let entrants = self.entrants(specs)?;
        let players: Vec<_> = entrants.players.iter().map(|(_, player)| (&player.name, &player.engine)).collect();
        let label = json!([players, self.terms, self.matches, self.sprt, self.no_luck]).to_string();
        let new = || Ok(Tournament::new(label.clone(), &entrants, self.matches, self.sprt, common.seed()?));
        let check = |tournament: &Tournament<Backgammon>| {
            let same = tournament.label == label && common.seed.is_none_or(|seed| seed == tournament.seed);
            ensure!(same, "the checkpoint is of other players or other settings");
            Ok(())
        };
        let driven = self.saving.drive(Tournament::<Backgammon>::CHECKPOINT, &entrants, new, check)?;

        let (job, names) = (driven.run.job(), specs.iter().map(PlayerSpec::to_string).collect());
        let report = ContestReport {
            names,
            length: self.terms.length,
            seed: job.seed,
            pairings: job.results(),
            standings: job.standings(),
        };
        writer.map_or(Ok(()), |writer| driven.write(|| writer(&report)))?;
        show(&report, common.json)?;
        job.failure().map_or(Ok(()), |failure| bail!("the contest ended early: {failure}"))
    }

    fn entrants(&self, specs: &[PlayerSpec]) -> Result<Entrants<Backgammon>> {
        let terms = self.terms.terms()?;
        let players = specs.iter().map(|spec| self.entrant(spec, terms.start.rules)).collect::<Result<_>>()?;
        let model = host::player(DEFAULT_JUDGE.parse()?)?.model()?;
        let meters: LuckMeters<Backgammon> = Box::new(move || Box::new(LuckMeter::new(model.clone())));
        let matches = self.matches * (specs.len() * (specs.len() - 1) / 2) as u64;
        let recorder = self
            .records
            .as_deref()
            .map(|folder| recorder(folder, matches, self.saving.force || self.saving.resume))
            .transpose()?;
        Ok(Entrants { players, terms, luck: (!self.no_luck).then_some(meters), recorder })
    }

    fn entrant(&self, spec: &PlayerSpec, rules: Rules) -> Result<(Contestant<Backgammon>, Participant)> {
        let name = spec.to_string();
        let outsider = match &spec.command {
            Some(command) => Outsider::ubgi(command, Duration::try_from_secs_f64(spec.time.unwrap_or(PATIENCE))?),
            None if spec.name == GNUBG && spec.time.is_some() => bail!("gnubg takes a depth, not a time"),
            None if spec.name == GNUBG => Outsider::gnubg(spec.depth.unwrap_or(GNUBG_DEPTH), rules),
            None => {
                let player = self.terms.player(spec)?;
                let engine = Some(player.description());
                return Ok((player.contestant(), Participant { name, engine }));
            }
        };
        let outsider = outsider.with_context(|| format!("cannot start {name}"))?;
        Ok((Box::new(move || Box::new(outsider.clone())), Participant { name, engine: None }))
    }
}

fn recorder(folder: &Path, matches: u64, force: bool) -> Result<Recorder<Backgammon>> {
    files::make_folder(folder)?;
    let (folder, digits) = (folder.to_owned(), matches.to_string().len());
    let path = move |number: u64| folder.join(format!("match-{number:0digits$}.tavola"));
    (1..=matches).try_for_each(|number| files::refuse_to_replace(&path(number), force))?;
    let keep = move |number, record: &Record<Backgammon>| {
        let text = records::write(record, Format::Tavola).map_err(|error| error.to_string())?;
        files::write(&path(number), text.as_bytes()).map_err(|error| format!("{error:#}"))
    };
    Ok(Recorder { clock: host::Native.clock(), keep: Box::new(keep) })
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
