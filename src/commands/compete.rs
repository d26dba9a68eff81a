use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, value_parser};
use tavola_arena::{Contest, ContestResult, Entrants, Format, LuckMeters, Recorder};
use tavola_backgammon::engine::LuckMeter;
use tavola_backgammon::records;
use tavola_backgammon::rules::{Backgammon, Rules};
use tavola_catalog::{DEFAULT_JUDGE, GNUBG, Host, PlayerSpec};
use tavola_core::{Contestant, Estimate};
use tavola_jobs::Run;
use tavola_peers::Gnubg;
use tavola_table::{Participant, Record};

use crate::running::{Ended, drive};
use crate::{Common, files, host, output};

#[derive(Args)]
#[command(after_help = "Examples:
  tavola compete expert intermediate --matches 1000
  tavola compete mine.safetensors,depth=2 expert --length 0 --matches 10000")]
pub struct Options {
    /// A player: NAME[,key=value]…, where NAME may be a net file
    a: PlayerSpec,
    /// Its opponent
    b: PlayerSpec,
    /// Matches, or money games. Each set of dice is played twice, with the seats swapped
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u64).range(1..))]
    matches: u64,
    /// Points a match, or 0 for money games
    #[arg(long, value_name = "L", default_value_t = 7, value_parser = value_parser!(u8).range(0..=25))]
    length: u8,
    /// Play without the doubling cube
    #[arg(long)]
    cubeless: bool,
    /// For money: gammons count only after a double
    #[arg(long)]
    jacoby: bool,
    /// For money: allow beavers
    #[arg(long)]
    beavers: bool,
    /// Skip the luck-adjusted result, which takes most of the time when the players are quick
    #[arg(long)]
    no_luck: bool,
    /// Write each match's record into this folder
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
    /// Replace records that are there
    #[arg(long, requires = "records")]
    force: bool,
}

pub fn run(options: Options, common: &Common) -> Result<()> {
    let Options { length, jacoby, beavers, .. } = options;
    let mut rules = Rules { jacoby, beavers, ..Rules::match_to(length) };
    if options.cubeless {
        rules.cube_limit = 1;
    }
    let ((a, first), (b, second)) = (entrant(&options.a, rules)?, entrant(&options.b, rules)?);
    let model = host::player(DEFAULT_JUDGE.parse()?)?.model()?;
    let meters: LuckMeters<Backgammon> = Box::new(move || Box::new(LuckMeter::new(model.clone())));
    let entrants = Entrants {
        players: [a, b],
        start: Backgammon::new(rules)?,
        luck: (!options.no_luck).then_some(meters),
        recorder: options.records.as_deref().map(|folder| recorder(folder, [first, second], &options)).transpose()?,
    };
    let format = if rules.is_money() { Format::Points } else { Format::Matches };
    let mut run = Run::new(Contest::new(format, options.matches, common.seed()?));
    let ended = drive(&mut run, &entrants, |_| Ok(()))?;

    let result = run.job().result();
    if common.json {
        output::print_json(&result)?
    } else {
        output::print(summary(&options, &result))?
    }
    // Ctrl-C reaches an outside engine too, which is no failure of its own.
    if let Some(failure) = run.job().failure().filter(|_| ended == Ended::Finished) {
        bail!("the contest ended early: {failure}");
    }
    Ok(())
}

fn entrant(spec: &PlayerSpec, rules: Rules) -> Result<(Contestant<Backgammon>, Participant)> {
    let name = spec.to_string();
    if spec.name == GNUBG {
        ensure!(spec.time.is_none(), "gnubg takes a depth, not a time");
        let gnubg = Gnubg::new(spec.depth.unwrap_or(Gnubg::DEFAULT_DEPTH), rules).context("cannot start gnubg")?;
        return Ok((Box::new(move || Box::new(gnubg.clone())), Participant { name, engine: None }));
    }
    let player = host::player(spec.clone())?;
    let engine = Some(player.description());
    Ok((player.contestant(), Participant { name, engine }))
}

fn recorder(folder: &Path, players: [Participant; 2], options: &Options) -> Result<Recorder<Backgammon>> {
    files::make_folder(folder)?;
    let (folder, digits) = (folder.to_owned(), options.matches.to_string().len());
    let path = move |number: u64| folder.join(format!("match-{number:0digits$}.tavola"));
    (1..=options.matches).try_for_each(|number| files::refuse_to_replace(&path(number), options.force))?;
    let keep = move |number, record: &Record<Backgammon>| {
        let text = records::write(record, records::Format::Tavola).map_err(|error| error.to_string())?;
        files::write(&path(number), text.as_bytes()).map_err(|error| format!("{error:#}"))
    };
    Ok(Recorder { players, clock: host::Native.clock(), keep: Box::new(keep) })
}

fn summary(options: &Options, result: &ContestResult) -> String {
    let what = match options.length {
        0 => "money games".into(),
        length => format!("matches to {length}"),
    };
    let percent = |Estimate { mean, ci95: [low, high] }| {
        vec![format!("{:.2}%", 100.0 * mean), format!("{:.2}% to {:.2}%", 100.0 * low, 100.0 * high)]
    };
    let points = |Estimate { mean, ci95: [low, high] }| vec![format!("{mean:+.4}"), format!("{low:+.4} to {high:+.4}")];
    let rows = [
        ("Share of wins", Some(percent(Estimate { mean: result.score, ci95: result.ci95 }))),
        ("Points a game", result.points_per_game.map(points)),
        ("Luck-adjusted", result.luck_adjusted.map(if options.length == 0 { points } else { percent })),
    ];
    let rows = rows.into_iter().filter_map(|(name, figures)| Some([vec![name.into()], figures?].concat()));
    format!(
        "{} {}, {} {}: {} of {} {what} played\n\n{}",
        options.a,
        result.wins[0],
        options.b,
        result.wins[1],
        result.played,
        result.planned,
        output::table(&[&format!("For {}", options.a), ">Mean", "95% interval"], rows)
    )
}
