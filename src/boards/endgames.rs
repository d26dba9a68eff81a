use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{Subcommand, value_parser};
use indicatif::{DecimalBytes, HumanDuration};
use serde_json::json;
use sysinfo::{MemoryRefreshKind, RefreshKind, System};
use tavola_catalog::Host;
use tavola_checkers::endgames::{
    Building, Endgames, MAX_PIECES, Needs, Partial, SliceReport, Task, Workshop, heading, published_count,
};
use tavola_engine::Native;
use tavola_jobs::Run;
use tavola_strategy::Fault;

use crate::running::{Ended, drive, on_threads};
use crate::{Common, files, output};

#[derive(Subcommand)]
#[command(after_help = "Examples:
  tavola endgames build --pieces 6 --out six.endgames
  tavola endgames verify six.endgames
  tavola hint --game checkers B:WK10,K14:BK1,K2,K3 --player level5,endgames=six.endgames")]
pub enum Command {
    /// Solve every position of so many pieces. Run it again to go on after a stop
    #[command(after_help = "Example:\n  tavola endgames build --pieces 6 --out six.endgames")]
    Build {
        #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(2..=i64::from(MAX_PIECES)))]
        pieces: u32,
        /// [default: checkers-N.endgames]
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
        /// Replace that file if it exists
        #[arg(long)]
        force: bool,
        /// A stopped build always goes on
        #[arg(long, hide = true)]
        resume: bool,
    },
    /// Check every position against its successors
    Verify {
        /// [default: the four pieces that ship]
        file: Option<PathBuf>,
    },
    /// Count the wins, draws and losses of each slice, and the positions of any number of pieces
    Stats {
        /// [default: the four pieces that ship]
        file: Option<PathBuf>,
    },
}

pub fn run(command: Command, common: &Common) -> Result<()> {
    match command {
        Command::Build { pieces, out, force, .. } => {
            build(pieces, &out.unwrap_or_else(|| format!("checkers-{pieces}.endgames").into()), force, common)
        }
        Command::Verify { file } => {
            let reports = examine(file.as_deref(), Task::Verify)?;
            let positions: u128 = reports.iter().map(|report| report.slice.positions()).sum();
            let summary = format!("All {positions} positions of {} slices agree with their successors", reports.len());
            Ok(output::print(if common.json {
                json!({ "verified": positions, "slices": reports.len() }).to_string()
            } else {
                summary
            })?)
        }
        Command::Stats { file } => stats(&examine(file.as_deref(), Task::Count)?, common.json),
    }
}

/// Refuses what cannot fit in memory.
fn needs(pieces: u32) -> Result<Needs> {
    let needs = Needs::of(pieces, rayon::current_num_threads());
    let system =
        System::new_with_specifics(RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram()))?;
    let memory = system.cgroup_limits().map_or(system.total_memory(), |limits| limits.total_memory);
    ensure!(
        needs.memory_bytes <= memory as f64,
        "{}, and this machine has {} of memory",
        described(pieces, &needs),
        DecimalBytes(memory)
    );
    Ok(needs)
}

fn described(pieces: u32, needs: &Needs) -> String {
    let [disk, memory] = [needs.disk_bytes, needs.memory_bytes]
        .map(|bytes| if bytes < 1e18 { DecimalBytes(bytes as u64).to_string() } else { format!("{bytes:.0e} bytes") });
    let time = HumanDuration(Duration::from_secs_f64(needs.seconds.max(1.0)));
    format!(
        "{pieces} pieces are {:.0} positions, which take about {disk} of disk, {memory} of memory and {time}",
        needs.positions
    )
}

fn work(workshop: Workshop) -> Result<(Vec<SliceReport>, Ended)> {
    let mut run = Run::new(Building::new(&workshop));
    let ended = drive(&mut run, on_threads(&workshop), |_| Ok(()))?;
    run.job().failure.clone().map_or(Ok((run.job().reports.clone(), ended)), |fault| Err(fault.into()))
}

fn examine(file: Option<&Path>, task: Task) -> Result<Vec<SliceReport>> {
    let attempt = || {
        let endgames = Endgames::read(
            &file.map_or_else(|| Native.shipped(tavola_checkers::ENDGAMES), |path| fs::read(path).map(Into::into))?,
        )?;
        needs(endgames.pieces())?;
        let (reports, ended) = work(Workshop::new(endgames, task))?;
        ensure!(ended == Ended::Finished, "stopped before the end");
        Ok(reports)
    };
    attempt().with_context(|| file.map_or(tavola_checkers::ENDGAMES.into(), |path| path.display().to_string()))
}

/// Slices are added to a file beside `out`, which takes its name when it is whole.
fn build(pieces: u32, out: &Path, force: bool, common: &Common) -> Result<()> {
    files::refuse_to_replace(out, force)?;
    let (needs, path) = (needs(pieces)?, out.with_added_extension("partial"));
    let folder = out.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    let room = fs4::available_space(folder).with_context(|| format!("cannot write in {}", folder.display()))?;
    ensure!(
        needs.disk_bytes <= room as f64,
        "{}, and the disk has {} free",
        described(pieces, &needs),
        DecimalBytes(room)
    );
    eprintln!("{}", described(pieces, &needs));
    if !path.exists() {
        files::write(&path, heading(pieces).as_bytes())?;
    }
    let named = || path.display().to_string();
    let Partial { endgames, length, flaw } =
        Partial::read(&fs::read(&path).with_context(named)?).with_context(named)?;
    ensure!(endgames.pieces() == pieces, "{} is an unfinished build of {} pieces", named(), endgames.pieces());
    flaw.iter().for_each(|flaw| eprintln!("warning: {}: {flaw}, so it is built again from there", named()));
    let file = File::options()
        .append(true)
        .open(&path)
        .and_then(|file| file.set_len(length as u64).map(|()| Mutex::new(file)))
        .with_context(named)?;
    let keep = move |entry: &[u8]| {
        let mut file = file.lock().expect("no writer panics");
        file.write_all(entry)
            .and_then(|()| file.sync_data())
            .map_err(|error| Fault::new(format!("cannot write the database: {error}")))
    };
    let (reports, ended) = work(Workshop::new(endgames, Task::Build(Box::new(keep))))?;
    if ended == Ended::Stopped {
        eprintln!("Stopped and saved. Go on with the same command");
        return Ok(());
    }
    fs::rename(&path, out).with_context(named)?;
    let (out, bytes) = (out.display(), fs::metadata(out)?.len());
    let summary = format!("{out}: {} slices in {}", reports.len(), DecimalBytes(bytes));
    Ok(output::print(if common.json {
        json!({ "out": out.to_string(), "slices": reports.len(), "bytes": bytes }).to_string()
    } else {
        summary
    })?)
}

fn stats(reports: &[SliceReport], json: bool) -> Result<()> {
    let counts: Vec<u128> = (1..=MAX_PIECES).map(published_count).collect();
    let total = counts.iter().sum::<u128>().to_string();
    if json {
        // As text, since the larger ones are past what JSON's readers can hold.
        let counts: Vec<String> = counts.iter().map(u128::to_string).collect();
        return Ok(output::print_json(
            &json!({ "slices": reports, "positions_by_pieces": counts, "positions": total }),
        )?);
    }
    let row = |report: &SliceReport| {
        let figures = report.results.into_iter().chain(report.quiet).chain([report.bytes as u64]);
        [report.slice.to_string()].into_iter().chain(figures.map(|figure| figure.to_string())).collect()
    };
    let headings =
        ["Mover's kings and men", ">Wins", ">Draws", ">Losses", ">Quiet wins", ">Draws", ">Losses", ">Bytes"];
    let by_pieces = counts.iter().zip(1..).map(|(count, pieces)| vec![format!("{pieces}"), count.to_string()]);
    let census = output::table(&[">Pieces", ">Positions"], by_pieces.chain([vec!["All".into(), total]]));
    Ok(output::print(format_args!("{}\n\n{census}", output::table(&headings, reports.iter().map(row))))?)
}
