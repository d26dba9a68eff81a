use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use clap::{Args, value_parser};
use tavola_backgammon::records::{self, Format};
use tavola_backgammon::review::{self, Judge};
use tavola_backgammon::rollout::RolloutSettings;
use tavola_backgammon::rules::Backgammon;
use tavola_catalog::{DEFAULT_JUDGE, PlayerSpec, read_board_record};
use tavola_engine::Native;
use tavola_jobs::Run;
use tavola_report::{Report, Sheet};
use tavola_review::{Career, Failure, Findings, MatchReview, Reviewer};
use tavola_strategy::Kit;
use tavola_table::Record;
use walkdir::WalkDir;

use super::judging::{Cache, Entry, MethodName, Panel};
use super::record::{Reading, warn};
use crate::cluster::{self, Ahead, Brief};
use crate::running::{Ended, drive, on_threads, stop_on_ctrl_c};
use crate::{Common, files, output};

/// In a folder, only these are taken for records.
const ENDINGS: [&str; 9] = ["mat", "txt", "sgf", "xg", "tavola", "pdn", "pgn", "ggf", "wtb"];
/// The game that is reviewed is that of most of the first so many files.
const FILES_ASKED: usize = 5;

#[derive(Args)]
#[command(after_help = "Examples:
  tavola review final.mat --html final.html
  tavola review final.xg --method errors --kibitz intermediate
  tavola review matches/ --cache .reviews --xlsx career.xlsx")]
pub struct Options {
    /// Records, or folders of them
    #[arg(required = true, value_name = "FILE")]
    paths: Vec<PathBuf>,
    /// The judge: NAME[,key=value]…, where NAME may be a file [default: world-class, or level5]
    #[arg(long)]
    player: Option<PlayerSpec>,
    #[command(flatten)]
    reports: Reports,
    #[command(flatten, next_help_heading = "Backgammon only")]
    reading: Reading,
    #[arg(long, value_enum, default_value_t = MethodName::Evaluation)]
    method: MethodName,
    /// With --method errors: the loss in equity from which a decision is rolled out
    #[arg(long, value_name = "EQUITY", default_value_t = 0.03)]
    threshold: f32,
    /// The most games for each line of a rollout
    #[arg(long, value_name = "N", default_value_t = RolloutSettings::default().trials, value_parser = value_parser!(u64).range(2..=1_000_000))]
    trials: u64,
    /// Also rate what this player would have done
    #[arg(long, value_name = "PLAYER")]
    kibitz: Option<PlayerSpec>,
    /// Keep each match's analysis in this folder, and reuse it
    #[arg(long, value_name = "DIR")]
    cache: Option<PathBuf>,
    /// Rows in the terminal's lists of errors and of matches
    #[arg(long, value_name = "N", default_value_t = 10)]
    top: usize,
    #[command(flatten)]
    cluster: cluster::Options,
}

#[derive(Args)]
pub struct Reports {
    /// Write a page with the graph and a diagram for each error
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Write the figures as CSV
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write the figures and errors as a workbook
    #[arg(long, value_name = "FILE")]
    xlsx: Option<PathBuf>,
    /// Write one match with its analysis as a Tavola record
    #[arg(long, value_name = "FILE")]
    pub annotate: Option<PathBuf>,
    /// Replace those files if they exist
    #[arg(long)]
    force: bool,
}

pub fn run(options: Options, common: &Common) -> Result<()> {
    let paths = records_in(&options.paths)?;
    ensure!(options.threshold >= 0.0, "the threshold is an equity of 0 or more");
    let Reports { html, csv, xlsx, annotate, force } = &options.reports;
    [html, csv, xlsx, annotate].into_iter().flatten().try_for_each(|path| files::refuse_to_replace(path, *force))?;
    if let Some(kit) = tavola_catalog::kit(&common.game).or_else(|| game_of(&paths)) {
        let is_plain = options.method == MethodName::Evaluation && options.kibitz.is_none() && options.cache.is_none();
        ensure!(is_plain, "--method, --kibitz and --cache are for backgammon");
        return crate::boards::review::run(
            kit,
            &paths,
            options.player.as_ref(),
            &options.reports,
            &options.cluster,
            common,
        );
    }
    ensure!(annotate.is_none() || paths.len() == 1, "--annotate takes one match, not {}", paths.len());
    let panel = options.panel(common)?;
    let (mut judge, description) = panel.judge(&Native)?;
    judge.stop = stop_on_ctrl_c()?;
    let site = options.cluster.site(|| Ok(Brief::MatchReview(panel.clone())))?;
    let scratch = (site.is_cluster() && options.cache.is_none()).then(tempfile::tempdir).transpose()?;
    // A seed that was not asked for is as good as another, so it does not set a cached analysis aside.
    let description = format!("{description} {:?}", common.seed.filter(|_| options.uses_chance()));
    let folder = options.cache.clone().or_else(|| Some(scratch.as_ref()?.path().into()));
    folder.iter().try_for_each(|folder| files::make_folder(folder))?;
    let cache = folder.map(|folder| Cache { folder, description });
    if let Some(cache) = cache.clone().filter(|_| site.is_cluster()) {
        let mut ahead = Run::new(Ahead::new(paths.clone(), options.reading, cache));
        let ended = drive(&mut ahead, site.stepper(&judge), |_| Ok(()))?;
        ahead.job().failure.iter().try_for_each(|failure| Err(anyhow!("{failure:#}")))?;
        ensure!(ended == Ended::Finished, "stopped early; with --cache, a review goes on from where it stopped");
    }

    let method = judge.method.to_string();
    let mut run = Run::new(Career::new(paths.len()));
    let source = Source { judge, cache, reading: options.reading, annotate: annotate.clone() };
    let reviewer: Reviewer = Box::new(move |index| {
        source
            .review(&paths[index])
            .map_err(|error| Failure { source: paths[index].display().to_string(), cause: format!("{error:#}") })
    });
    let ended = drive(&mut run, on_threads(&reviewer), |_| Ok(()))?;

    let career = run.job();
    career.warnings.iter().for_each(|(file, warnings)| warn(file, warnings));
    for Failure { source, cause } in &career.failures {
        eprintln!("error: {}", output::plain(&format!("{source}: {cause}")));
    }
    if career.matches() > 0 {
        options.write(
            &Report { career, judge: &panel.judge, method: &method, kibitzer: panel.kibitzer.as_deref() },
            common.json,
        )?;
    }
    ensure!(ended == Ended::Finished, "stopped early, after {} matches", career.matches());
    ensure!(career.failures.is_empty(), "{} of the files could not be reviewed", career.failures.len());
    Ok(())
}

/// `None` for backgammon.
fn game_of(paths: &[PathBuf]) -> Option<&'static Kit> {
    let game =
        |path: &PathBuf| read_board_record(&files::read(path, records::MAX_FILE_MEGABYTES).ok()?).map(|(kit, _)| kit);
    let is_backgammon = |path: &PathBuf| Reading::AS_WRITTEN.read(path).is_ok();
    let games: Vec<_> =
        paths.iter().take(FILES_ASKED).map(|path| game(path).filter(|_| !is_backgammon(path))).collect();
    let names = |game: &Option<&Kit>| game.map(|kit| kit.name);
    *games.iter().rev().max_by_key(|game| games.iter().filter(|other| names(other) == names(game)).count())?
}

impl Reports {
    pub fn write(
        &self,
        html: impl Fn() -> String,
        figures: impl Fn() -> Sheet,
        workbook: impl Fn() -> Vec<Sheet>,
    ) -> Result<()> {
        self.html.iter().try_for_each(|path| files::write(path, html().as_bytes()))?;
        self.csv.iter().try_for_each(|path| files::write(path, &tavola_report::csv(&figures())))?;
        self.xlsx.iter().try_for_each(|path| files::write(path, &tavola_report::xlsx(&workbook())?))
    }
}

impl Options {
    fn uses_chance(&self) -> bool {
        self.method != MethodName::Evaluation || self.kibitz.is_some()
    }

    fn panel(&self, common: &Common) -> Result<Panel> {
        Ok(Panel {
            judge: self.player.as_ref().map_or(DEFAULT_JUDGE.into(), PlayerSpec::to_string),
            kibitzer: self.kibitz.as_ref().map(PlayerSpec::to_string),
            method: self.method,
            threshold: self.threshold,
            trials: self.trials,
            seed: if self.uses_chance() { common.seed()? } else { 0 },
        })
    }

    fn write(&self, report: &Report, json: bool) -> Result<()> {
        if json {
            output::print(tavola_report::json(report))?;
        } else {
            output::print_tables(&report.title(), &report.judged_by(), &report.tables(self.top))?;
        }
        self.reports.write(|| tavola_report::html(report), || report.figures(), || report.workbook())
    }
}

/// The files named, and the records under the folders named, in a fixed order.
fn records_in(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut records = Vec::new();
    for path in paths {
        if !path.is_dir() {
            records.push(path.clone());
            continue;
        }
        let visible =
            |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
        for entry in WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(visible) {
            let path = entry?.into_path();
            if path.is_file()
                && path.extension().is_some_and(|ending| ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known)))
            {
                records.push(path);
            }
        }
    }
    ensure!(!records.is_empty(), "there is no record there: in a folder they end in .{}", ENDINGS.join(", ."));
    Ok(records)
}

/// How each file becomes a review.
struct Source {
    judge: Judge,
    cache: Option<Cache>,
    reading: Reading,
    annotate: Option<PathBuf>,
}

impl Source {
    fn review(&self, path: &Path) -> Result<MatchReview> {
        let mut imported = self.reading.read(path)?;
        let findings = self.findings(&imported.record)?;
        if let Some(path) = &self.annotate {
            review::annotate(&mut imported.record, &findings);
            files::write(path, records::write(&imported.record, Format::Tavola)?.as_bytes())?;
        }
        Ok(review::match_review(path.display().to_string(), imported, findings))
    }

    fn findings(&self, record: &Record<Backgammon>) -> Result<Findings> {
        let entry = self.cache.as_ref().map(|cache| cache.entry(record));
        if let Some(findings) = entry.as_ref().and_then(Entry::read) {
            return Ok(findings);
        }
        let findings = review::findings(record, &self.judge).context("stopped before its end")?;
        entry.iter().try_for_each(|entry| entry.write(&findings))?;
        Ok(findings)
    }
}
