use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::{Args, value_parser};
use serde_json::json;
use tavola_catalog::PlayerSpec;
use tavola_strategy::{Ask, Board, Bot, Hint, Kit, Term};

use super::position;
use crate::batch::{Answer, answer_lines};
use crate::running::stop_on_ctrl_c;
use crate::{Common, output};

#[derive(Args)]
#[command(after_help = "Examples:
  tavola hint --game othello --moves f5d6c3
  tavola hint --game checkers W:W31,27,19:B17,12,5 --player level5,time=2
  tavola hint --game checkers --moves \"11-15 23-19\" --player samuel --explain")]
pub struct Options {
    #[command(flatten)]
    position: position::Options,
    /// Answer one position a line; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["position", "moves"])]
    batch: Option<PathBuf>,
    /// Who judges: NAME[,key=value]…, where NAME may be a file [default: level5]
    #[arg(long)]
    player: Option<PlayerSpec>,
    /// How far to look, in moves of either side
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(0..=100))]
    depth: Option<u8>,
    /// Moves to list
    #[arg(long, value_name = "N", default_value = "5")]
    top: NonZeroUsize,
    /// For samuel and chinook: show each term's part in the position's value
    #[arg(long, conflicts_with = "batch")]
    explain: bool,
}

pub fn run(options: Options, common: &Common) -> Result<()> {
    let kit = super::kit(&common.game)?;
    let spec = options.player.clone().map_or_else(|| kit.judge().name.parse(), Ok)?;
    let player = super::player(kit, Some(&PlayerSpec { depth: options.depth.or(spec.depth), ..spec }))?;
    let (mut bot, top) = (player.bot()?, options.top.get());
    if let Some(path) = &options.batch {
        let bots = (0..rayon::current_num_threads()).map(|_| player.bot()).collect::<Result<Vec<_>, _>>()?;
        let answer = |bot: &mut Bot, line: &str| {
            Ok(Answer::of(&hint(bot, &kit.read_position(line)?, top)?, common.json, |hint| as_text(kit, hint))?)
        };
        return answer_lines(path, bot, bots, true, common.json, answer);
    }
    // A level's own search is short, and on one thread it gives the same answer everywhere.
    if player.spec.depth.is_some() || player.spec.time.is_some() {
        bot.threads = rayon::current_num_threads();
    }
    bot.stop = stop_on_ctrl_c()?;
    let board = options.position.read(kit)?;
    let terms = options.explain.then(|| {
        bot.engine.explain(&board).context("--explain needs a player with named terms: samuel or chinook, in checkers")
    });
    let (terms, hint) = (terms.transpose()?, hint(&mut bot, &board, top)?);
    if common.json {
        let mut report = json!(hint);
        terms.iter().for_each(|terms| report["explain"] = json!(terms));
        return Ok(output::print(report)?);
    }
    output::print(format_args!(
        "{}\n\n{} to move\n{}",
        board.picture(),
        kit.sides[board.mover()],
        as_text(kit, &hint)
    ))?;
    Ok(terms.iter().try_for_each(|terms| output::print(format_args!("\n{}", terms_as_text(terms))))?)
}

fn hint(bot: &mut Bot, board: &Board, top: usize) -> Result<Hint> {
    if let Some(result) = board.result() {
        bail!("the game is over: {result}");
    }
    Ok(bot.rank(board, Ask { top, also: None }))
}

fn as_text(kit: &Kit, hint: &Hint) -> String {
    let rows = hint.moves.iter().zip(1..).map(|(line, rank)| {
        let figures = [format!("{rank}"), line.text.clone(), line.depth.to_string(), tavola_report::worth(line)];
        figures.into_iter().chain([format!("{:.0}", 100.0 * line.chance), line.line[1..].join(" ")]).collect()
    });
    output::table(&[">", "Move", ">Depth", &format!(">Score, {}", kit.unit), ">Expects %", "Then"], rows)
}

fn terms_as_text(terms: &[Term]) -> String {
    let part = |term: &Term| term.value * term.weight + 0.0;
    let row = |term: &Term| {
        vec![
            term.name.into(),
            term.value.to_string(),
            format!("{:+.3}", term.weight),
            format!("{:+.2}", part(term)),
            term.meaning.into(),
        ]
    };
    let sum = ["Sum", "", "", &format!("{:+.2}", terms.iter().map(part).sum::<f32>())].map(String::from).into();
    output::table(&["", ">Mover's lead", ">Weight", ">Contribution", ""], terms.iter().map(row).chain([sum]))
}
