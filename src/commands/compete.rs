use anyhow::{Context, Result, bail, ensure};
use clap::{Args, value_parser};
use tavola_arena::{Contest, ContestResult, Entrants, Format, LuckMeters};
use tavola_backgammon::engine::LuckMeter;
use tavola_backgammon::rules::{Backgammon, Rules};
use tavola_catalog::{DEFAULT_JUDGE, GNUBG, PlayerSpec};
use tavola_core::{Contestant, Estimate};
use tavola_jobs::Run;
use tavola_peers::Gnubg;

use crate::running::drive;
use crate::{Common, host, output};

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
}

pub fn run(options: Options, common: &Common) -> Result<()> {
    let Options { length, jacoby, beavers, .. } = options;
    let mut rules = Rules { jacoby, beavers, ..Rules::match_to(length) };
    if options.cubeless {
        rules.cube_limit = 1;
    }
    let contestant = |spec: &PlayerSpec| -> Result<Contestant<Backgammon>> {
        if spec.name == GNUBG {
            ensure!(spec.time.is_none(), "gnubg takes a depth, not a time");
            let gnubg = Gnubg::new(spec.depth.unwrap_or(Gnubg::DEFAULT_DEPTH), rules).context("cannot start gnubg")?;
            return Ok(Box::new(move || Box::new(gnubg.clone())));
        }
        Ok(host::player(spec.clone())?.contestant())
    };
    let model = host::player(DEFAULT_JUDGE.parse()?)?.model()?;
    let meters: LuckMeters<Backgammon> = Box::new(move || Box::new(LuckMeter::new(model.clone())));
    let entrants = Entrants {
        players: [contestant(&options.a)?, contestant(&options.b)?],
        start: Backgammon::new(rules)?,
        luck: (!options.no_luck).then_some(meters),
    };
    let format = if rules.is_money() { Format::Points } else { Format::Matches };
    let mut run = Run::new(Contest::new(format, options.matches, common.seed()?));
    drive(&mut run, &entrants, |_| Ok(()))?;

    let result = run.job().result();
    if common.json {
        output::print_json(&result)?
    } else {
        output::print(summary(&options, &result))?
    }
    if let Some(failure) = run.job().failure() {
        bail!("the contest ended early: {failure}");
    }
    Ok(())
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
