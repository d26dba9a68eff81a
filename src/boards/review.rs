use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tavola_catalog::{BoardPlayer, Host, PlayerSpec, read_board_record};
use tavola_core::BySeat;
use tavola_jobs::Run;
use tavola_report::{BoardReport, ReviewedGame};
use tavola_strategy::Kit;
use tavola_strategy::records::{self, GameRecord, NATIVE};
use tavola_strategy::review::{Docket, Review, annotate, cases};

use crate::cluster::{self, Brief};
use crate::commands::record::board_games;
use crate::commands::review::Reports;
use crate::running::{Ended, drive};
use crate::{Common, files, output};

pub fn run(
    kit: &'static Kit,
    paths: &[PathBuf],
    judge: Option<&PlayerSpec>,
    reports: &Reports,
    cluster: &cluster::Options,
    common: &Common,
) -> Result<()> {
    let player = super::player(kit, judge)?;
    let (mut games, mut failures): (Vec<(String, GameRecord)>, usize) = (Vec::new(), 0);
    for path in paths {
        match board_games(path, kit) {
            Ok(read) => games.extend(named(path, read)),
            Err(error) => {
                eprintln!("error: {}", output::plain(&format!("{error:#}")));
                failures += 1;
            }
        }
    }
    let record = |games: &[(String, GameRecord)]| {
        kit.write_record(&games.iter().map(|(_, game)| game.clone()).collect::<Vec<_>>(), NATIVE.name)
    };
    ensure!(!games.is_empty(), "there is no game to review");
    let site = cluster.site(|| Ok(Brief::GameReview { judge: player.spec.to_string(), record: record(&games)? }))?;
    let mut report = BoardReport { kit, judge: player.spec.to_string(), games: Vec::new() };
    let (docket, lengths) = docket(player, games.iter().map(|(_, game)| game))?;
    let mut run = Run::new(Review::new(&docket));
    let ended = drive(&mut run, site.stepper(&docket), |_| Ok(()))?;

    let mut judged = docket.cases.iter().map(|case| case.before.clone()).zip(run.job().judged.iter().cloned());
    for ((source, game), length) in games.iter_mut().zip(lengths) {
        let moves: Vec<_> = judged.by_ref().take(length).collect();
        annotate(&mut game.games[0].table, moves.iter().map(|(_, judged)| judged));
        let names = BySeat::from_fn(|seat| {
            if game.players[seat].name.is_empty() { kit.sides[seat] } else { &game.players[seat].name }.to_owned()
        });
        report.games.extend((length == 0 || !moves.is_empty()).then(|| ReviewedGame {
            source: source.clone(),
            names,
            moves,
        }));
    }
    if !report.games.is_empty() {
        write(&report, reports, common.json)?;
        reports.annotate.iter().try_for_each(|path| files::write(path, record(&games)?.as_bytes()))?;
    }
    ensure!(ended == Ended::Finished, "stopped early, after {} moves", run.job().judged.len());
    ensure!(failures == 0, "{failures} of the files could not be reviewed");
    Ok(())
}

/// With the number of its moves that each game has.
fn docket<'a>(judge: BoardPlayer, games: impl Iterator<Item = &'a GameRecord>) -> Result<(Docket, Vec<usize>)> {
    ensure!(judge.bot()?.strength.noise == 0.0, "{} errs on purpose, so it cannot judge", judge.spec);
    let by_game: Vec<_> = games.map(|game| cases(records::table(game))).collect();
    let lengths = by_game.iter().map(Vec::len).collect();
    let judge = Box::new(move || judge.bot().expect("it was made once already"));
    Ok((Docket { cases: by_game.into_iter().flatten().collect(), judge }, lengths))
}

pub fn docket_of(judge: &str, record: &str, host: &dyn Host) -> Result<Docket> {
    let (kit, imported) = read_board_record(record.as_bytes()).context("the games are of no known kind")?;
    Ok(docket(BoardPlayer::load(kit, judge.parse()?, host)?, imported?.games.iter())?.0)
}

fn named(path: &Path, games: Vec<GameRecord>) -> impl Iterator<Item = (String, GameRecord)> {
    let is_alone = games.len() == 1;
    games.into_iter().zip(1..).map(move |(game, number)| {
        (if is_alone { path.display().to_string() } else { format!("{}, game {number}", path.display()) }, game)
    })
}

fn write(report: &BoardReport, reports: &Reports, json: bool) -> Result<()> {
    if json {
        output::print(report.json())?;
    } else {
        let tables = [report.moves_sheet(report.games.len() == 1), report.players_sheet()];
        output::print_tables(
            &report.title(),
            &report.judged_by(),
            tables.iter().filter(|sheet| !sheet.rows.is_empty()),
        )?;
    }
    reports.write(
        || report.html(),
        || report.moves_sheet(true),
        || vec![report.players_sheet(), report.moves_sheet(true)],
    )
}
