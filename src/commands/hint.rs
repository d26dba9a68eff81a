use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use serde_json::json;
use tavola_backgammon::engine::{Bot, Stakes};
use tavola_backgammon::formula::{PARAMETERS, Term};
use tavola_backgammon::hint::{CubeHint, Hint, PlayHint};
use tavola_backgammon::notation::{read_position, read_position_id};
use tavola_backgammon::rules::Setup;
use tavola_catalog::{DEFAULT_JUDGE, PlayerSpec};

use super::players;
use super::position;
use crate::batch::{Answer, answer_lines};
use crate::running::stop_on_ctrl_c;
use crate::{Common, output};

#[derive(Args)]
#[command(after_help = "Examples:
  tavola hint XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10
  tavola hint 4HPwATDgc/ABMA:cInlAAAAAAAE --depth 2 --top 3
  tavola hint --moves \"31: 8/5 6/5; 64\"
  tavola hint --batch positions.txt --json")]
pub struct Options {
    #[command(flatten)]
    position: position::Options,
    /// Answer one position a line; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["position", "moves"])]
    batch: Option<PathBuf>,
    /// Who judges: NAME[,key=value]…, where NAME may be a net file
    #[arg(long, default_value = DEFAULT_JUDGE)]
    player: PlayerSpec,
    /// How far to look: 1 is no look-ahead
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(0..=6))]
    depth: Option<u8>,
    /// Plays to list. With 1, the search stops as soon as the choice is clear
    #[arg(long, value_name = "N", default_value = "5")]
    top: NonZeroUsize,
    /// Judge as if nobody could double
    #[arg(long)]
    cubeless: bool,
    /// For a formula player: show each feature's part in the score of the best play, or of the position
    #[arg(long, conflicts_with = "batch")]
    explain: bool,
    /// For a weak level's misjudgements, which are fixed unless --seed is given.
    #[arg(skip)]
    temper_seed: u64,
}

pub fn run(options: Options, common: &Common) -> Result<()> {
    let options = Options { temper_seed: common.seed.unwrap_or(0), ..options };
    let player = players::load(PlayerSpec { depth: options.depth.or(options.player.depth), ..options.player.clone() })?;
    let mut bot = player.bot()?;
    bot.analyst = bot.analyst.on_all_threads();
    if let Some(path) = &options.batch {
        let bots = (0..rayon::current_num_threads()).map(|_| player.bot()).collect::<Result<Vec<_>, _>>()?;
        let answer = |bot: &mut Bot, line: &str| {
            Ok(Answer::of(&options.hint(bot, &*read_position(line)?), common.json, as_text)?)
        };
        let is_slow = bot.analyst.effort.depth > 2;
        return answer_lines(path, bot, bots, is_slow, common.json, answer);
    }
    bot.analyst.stop = stop_on_ctrl_c()?;
    let game = options.position.read()?;
    let hint = options.hint(&mut bot, &game);
    if !options.explain {
        return Ok(if common.json { output::print_json(&hint) } else { output::print(as_text(&hint)) }?);
    }
    let formula =
        bot.analyst.model().formula().context("--explain needs a formula player, such as --player champion")?;
    let terms = match &hint {
        Hint::Moves(plays) => formula.terms(&read_position_id(&plays[0].result)?.flipped(), Some(&game.board)),
        _ => formula.terms(&game.board, None),
    };
    let mut report = json!(hint);
    report["explain"] = json!(terms);
    Ok(if common.json {
        output::print(report)
    } else {
        output::print(format_args!("{}\n\n{}", as_text(&hint), terms_as_text(&terms)))
    }?)
}

fn terms_as_text(terms: &[Term]) -> String {
    let rows = terms.iter().zip(PARAMETERS).map(|(term, (_, meaning))| {
        let [own, opponent] = [term.own, term.opponent].map(|value| format!("{value:.2}"));
        vec![
            term.name.into(),
            own,
            opponent,
            format!("{:.1}", term.weight),
            format!("{:+.1}", term.contribution),
            meaning.into(),
        ]
    });
    let total = format!("{:+.1}", terms.iter().map(|term| term.contribution).sum::<f32>());
    let sum = ["Sum", "", "", "", &total].map(String::from).into();
    output::table(&["", ">Own", ">Other", ">Weight", ">Contribution", ""], rows.chain([sum]))
}

impl Options {
    fn hint(&self, bot: &mut Bot, setup: &Setup) -> Hint {
        let stakes = if self.cubeless { Stakes::of(setup).cubeless() } else { Stakes::of(setup) };
        Hint::new(bot, setup, stakes, self.top.get(), self.temper_seed)
    }
}

fn as_text(hint: &Hint) -> String {
    match hint {
        Hint::Moves(plays) => plays_as_text(plays),
        Hint::Cube(cube) => cube_as_text(cube),
        Hint::FormulaCube(cube) => {
            format!("Cube: {}, with a score of {:+.1} at depth {}", cube.action, cube.score, cube.depth)
        }
    }
}

fn plays_as_text(plays: &[PlayHint]) -> String {
    let decimals = if plays[0].probs.is_some() { 3 } else { 1 };
    let rows = plays.iter().enumerate().map(|(index, play)| {
        let comparable = index > 0 && play.depth == plays[0].depth;
        let behind = if comparable { format!("{:+.decimals$}", play.equity - plays[0].equity) } else { String::new() };
        let figures = [
            (index + 1).to_string(),
            play.text.clone(),
            play.depth.to_string(),
            format!("{:+.decimals$}", play.equity),
            behind,
        ];
        figures.into_iter().chain(play.probs.into_iter().flat_map(output::chance_cells)).collect()
    });
    match plays[0].probs {
        Some(_) => {
            output::table(&[">", "Play", ">Depth", ">Equity", ">", ">Win %", ">G", ">BG", ">Lose G", ">BG"], rows)
        }
        None => output::table(&[">", "Play", ">Depth", ">Score", ">"], rows),
    }
}

fn cube_as_text(cube: &CubeHint) -> String {
    let [win, gammon, backgammon, lose_gammon, lose_backgammon] = output::chance_cells(cube.probs);
    let equities =
        [("No double", Some(cube.no_double)), ("Double, take", cube.double_take), ("Double, pass", cube.double_pass)];
    let rows = equities.into_iter().filter_map(|(name, equity)| Some(vec![name.into(), format!("{:+.3}", equity?)]));
    format!(
        "Cube: {}\nWins {win}% (gammon {gammon}, backgammon {backgammon}); loses a gammon {lose_gammon}% (backgammon {lose_backgammon})\n{}",
        cube.action,
        output::table(&[&format!("Depth {}", cube.depth), ">Equity"], rows)
    )
}
