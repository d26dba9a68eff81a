use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use serde_json::{Value, json};
use tavola_backgammon::engine::{CubeVerdict, JudgedPlay, Stakes, Wanted};
use tavola_backgammon::hint::{CubeHint, PlayHint};
use tavola_backgammon::notation::WrittenPlay;
use tavola_backgammon::rollout::{RolledCube, RolledLine, Rollout, RolloutResult, RolloutSettings, Subject};
use tavola_backgammon::rules::{Backgammon, Phase, Roll};
use tavola_catalog::{BackgammonPlayer, DEFAULT_JUDGE, PlayerSpec};
use tavola_jobs::Job;

use super::players;
use super::{position, saving};
use crate::cluster::{self, Brief};
use crate::output::{chance_cells, table};
use crate::{Common, output};

#[derive(Args)]
#[command(after_help = "Examples:
  tavola rollout --moves 43 --top 4
  tavola rollout --moves 43 --play \"13/10 13/9\" --play \"24/21 13/9\" --trials 10368
  tavola rollout XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10 --out cube.json")]
pub struct Options {
    #[command(flatten)]
    position: position::Options,
    /// Games for each play or cube action [default: up to 1296, stopping once the order is settled]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=1_000_000_000))]
    trials: Option<u64>,
    /// With --trials: stop a line once its place is settled
    #[arg(long)]
    stop_early: bool,
    /// Roll out the best N plays
    #[arg(long, value_name = "N", default_value = "3")]
    top: NonZeroUsize,
    /// Roll out this play instead; give it once for each
    #[arg(long, value_name = "PLAY", conflicts_with = "top")]
    play: Vec<String>,
    /// Whose net plays, and who picks the best plays to roll out
    #[arg(long, default_value = DEFAULT_JUDGE)]
    player: PlayerSpec,
    /// The depth of the decisions within the games
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=4))]
    depth: u8,
    /// End each game after this many turns, at the net's estimate
    #[arg(long, value_name = "TURNS", value_parser = value_parser!(u32).range(1..))]
    truncate: Option<u32>,
    /// Play as if nobody could double
    #[arg(long)]
    cubeless: bool,
    /// Use the bear-off databases only for playing, not for estimates or to end games early
    #[arg(long)]
    no_databases: bool,
    #[command(flatten)]
    saving: saving::Options,
    #[command(flatten)]
    cluster: cluster::Options,
}

pub fn run(options: Options, common: &Common) -> Result<()> {
    let (game, player) = (options.position.read()?, players::load(options.player.clone())?);
    let stakes = if options.cubeless { Stakes::of(&game).cubeless() } else { Stakes::of(&game) };
    let (plays, subject) = match game.phase {
        Phase::Moving(roll) => {
            let plays = options.candidates(&game, roll, stakes, &player)?;
            let boards = plays.iter().map(|play| play.after).collect();
            (plays, Subject::Plays(boards))
        }
        _ => (Vec::new(), Subject::Cube(game.board)),
    };
    let new = |seed| {
        let mut rollout = Rollout::new(subject.clone(), stakes, options.settings(seed));
        rollout.player = Path::new(&options.player.name).file_name().unwrap_or_default().display().to_string();
        rollout
    };
    let check = |rollout: &Rollout| {
        let asked = new(common.seed.unwrap_or(rollout.settings().seed));
        ensure!(rollout.is_same_as(&asked), "the checkpoint is of another position or other settings");
        Ok(())
    };
    let (net, site) =
        (player.net()?, options.cluster.site(|| Ok(Brief::Rollout { player: options.player.to_string() }))?);
    let driven =
        options.saving.drive(Rollout::CHECKPOINT, site.stepper(&net), || Ok(new(common.seed()?)), check, |_| Ok(()))?;
    let run = &driven.run;

    let (mut report, text) = match run.job().result() {
        RolloutResult::Plays(lines) => plays_report(&game, &plays, lines, options.depth),
        RolloutResult::Cube(cube) => cube_report(&game, &cube, options.depth),
    };
    (report["trials"], report["seed"]) = (json!(run.job().progress().done), json!(run.job().settings().seed));
    driven.write(|| Ok(format!("{report}\n").into()))?;
    Ok(if common.json { output::print(report) } else { output::print(text) }?)
}

impl Options {
    fn settings(&self, seed: u64) -> RolloutSettings {
        RolloutSettings {
            trials: self.trials.unwrap_or(RolloutSettings::default().trials),
            stop_early: self.stop_early || self.trials.is_none(),
            truncate: self.truncate,
            depth: self.depth,
            databases: !self.no_databases,
            seed,
        }
    }

    fn candidates(
        &self,
        game: &Backgammon,
        roll: Roll,
        stakes: Stakes,
        player: &BackgammonPlayer,
    ) -> Result<Vec<JudgedPlay>> {
        let deep = if self.play.is_empty() { self.top.get() } else { 0 };
        let wanted = Wanted { listed: usize::MAX, deep, ..Wanted::default() };
        let mut judged = player.bot()?.analyst.on_all_threads().plays(&game.board, roll, stakes, wanted);
        if self.play.is_empty() {
            judged.truncate(deep);
            return Ok(judged);
        }
        let legal = |text: &String| {
            text.parse::<WrittenPlay>()?
                .legal(&game.board, roll)
                .with_context(|| format!("{text:?} is not a legal play of {roll}"))
        };
        let chosen = self.play.iter().map(legal).collect::<Result<Vec<_>>>()?;
        judged.retain(|judged| chosen.contains(&judged.play));
        Ok(judged)
    }
}

fn plays_report(game: &Backgammon, plays: &[JudgedPlay], lines: Vec<RolledLine>, depth: u8) -> (Value, String) {
    let hint = |(play, line): (&JudgedPlay, RolledLine)| {
        (PlayHint::new(&game.board, &JudgedPlay { equity: line.equity, chances: line.chances, depth, ..*play }), line)
    };
    let mut ranked: Vec<(PlayHint, RolledLine)> = plays.iter().zip(lines).map(hint).collect();
    ranked.sort_by(|a, b| b.1.equity.total_cmp(&a.1.equity));
    let moves: Vec<Value> = ranked.iter().map(|(hint, line)| with_error(json!(hint), line)).collect();
    let rows = ranked.iter().map(|(hint, line)| [vec![hint.text.clone()], line_cells(line)].concat());
    (json!({ "moves": moves }), table(&[&["Play"], &HEADINGS[..]].concat(), rows))
}

fn cube_report(game: &Backgammon, cube: &RolledCube, depth: u8) -> (Value, String) {
    let RolledCube { no_double, double_take } = *cube;
    let verdict =
        CubeVerdict { chances: no_double.chances, no_double: no_double.equity, choices: cube.choices(), depth };
    let hint = CubeHint::new(&verdict, game.rules.beavers);
    let mut report = with_error(json!(hint), &no_double);
    report["double_take_stderr"] = json!(double_take.map(|line| line.stderr));
    let lines = [("No double", Some(no_double)), ("Double, take", double_take)];
    let rows = lines.into_iter().filter_map(|(name, line)| Some([vec![name.into()], line_cells(&line?)].concat()));
    let pass = double_take.map(|_| vec!["Double, pass".into(), "+1.000".into()]);
    (
        json!({ "cube": report }),
        format!("Cube: {}\n{}", hint.action, table(&[&[""], &HEADINGS[..]].concat(), rows.chain(pass))),
    )
}

fn with_error(mut report: Value, line: &RolledLine) -> Value {
    (report["stderr"], report["trials"]) = (json!(line.stderr), json!(line.trials));
    report["ci95"] = json!([line.equity - line.margin, line.equity + line.margin]);
    report
}

const HEADINGS: [&str; 8] = [">Equity", ">Std error", ">Trials", ">Win %", ">G", ">BG", ">Lose G", ">BG"];

fn line_cells(line: &RolledLine) -> Vec<String> {
    let figures = [format!("{:+.3}", line.equity), format!("{:.4}", line.stderr), line.trials.to_string()];
    figures.into_iter().chain(chance_cells(line.chances.cumulative())).collect()
}
