//! A match as a library keeps it: the record, the judge's findings and the user's comments, each apart, so that none
//! is lost when another is replaced.

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};
use tavola_backgammon::records::{self, Format, Imported};
use tavola_backgammon::review;
use tavola_backgammon::rules::Backgammon;
use tavola_core::{BySeat, Seat};
use tavola_jobs::Job;
use tavola_report::Report;
use tavola_review::{BLUNDER, Career, Figures, Finding, Findings, Kind, MatchReview, Skill};
use tavola_table::Record;

use super::Comments;
use super::question::for_first_seat;
use super::replay::comment_key;
use crate::JudgeSpec;

#[derive(Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct StoredMatch {
    /// The file's name.
    pub source: String,
    /// In Tavola's own format.
    pub record: String,
    /// The file of a review job.
    pub findings: Option<String>,
    pub judge: JudgeSpec,
    pub comments: Comments,
}

/// What a record says of itself.
#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Facts {
    /// Equal for two records of one match.
    pub fingerprint: String,
    pub names: BySeat<String>,
    /// Year first.
    pub date: Option<String>,
    /// 0 for money.
    pub length: u8,
    pub score: BySeat<u32>,
    pub games: usize,
    pub moves: usize,
    pub warnings: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Marks {
    pub ratings: BySeat<Rating>,
    /// Those that can be asked again.
    pub blunders: Vec<Blunder>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Rating {
    pub pr: Option<f64>,
    pub ci95: Option<[f64; 2]>,
    pub decisions: u64,
    pub checker_pr: Option<f64>,
    pub cube_pr: Option<f64>,
    pub memg: Option<f64>,
    pub word: Option<&'static str>,
    pub errors: u64,
    pub blunders: u64,
    /// The equity that the player's rolls gave.
    pub luck: f64,
}

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Blunder {
    pub seat: Seat,
    /// With the first seat to decide.
    pub xgid: String,
    pub chosen: String,
    pub loss: f32,
}

impl Facts {
    pub(super) fn of(imported: Imported) -> Facts {
        let MatchReview { fingerprint, names, date, length, score, games, moves, warnings, .. } =
            review::match_review(String::new(), imported, Findings::default());
        let fingerprint = fingerprint[..16].iter().map(|byte| format!("{byte:02x}")).collect();
        let warnings = warnings.iter().map(ToString::to_string).collect();
        Facts { fingerprint, names, date, length, score, games, moves, warnings }
    }
}

impl Rating {
    fn of(review: &MatchReview, seat: Seat) -> Rating {
        let mut skill = Skill::default();
        skill.add(review, seat);
        let (overall, pr) = (skill.overall(), |figures: Figures| figures.pr().map(|rate| rate.value));
        Rating {
            pr: pr(overall),
            ci95: overall.pr().map(|rate| rate.ci95),
            decisions: overall.pr().map_or(0, |rate| rate.decisions),
            checker_pr: pr(skill.checker),
            cube_pr: pr(skill.cube),
            memg: overall.memg().map(|rate| rate.value),
            word: overall.rating_word(),
            errors: overall.errors,
            blunders: overall.blunders,
            luck: skill.luck,
        }
    }
}

impl StoredMatch {
    /// With the comments written in.
    pub(super) fn read(&self) -> Result<(Record<Backgammon>, Option<Findings>)> {
        let mut record = records::read_native(&self.record)?;
        let commented: Vec<_> = review::numbered_steps(&record)
            .iter()
            .filter_map(|(game, turn, step)| {
                Some((*game, step.place, self.comments.get(&comment_key(*game, *turn, step))?))
            })
            .collect();
        for (game, place, comment) in commented {
            record.games[game - 1].table.note_mut(place).comment =
                Some(comment.clone()).filter(|text| !text.is_empty());
        }
        Ok((record, self.findings.as_deref().map(serde_json::from_str).transpose()?))
    }

    fn review(&self) -> Result<MatchReview> {
        let (record, findings) = self.read()?;
        let findings = findings.context("the match has not been reviewed yet")?;
        Ok(review::match_review(self.source.clone(), Imported { record, warnings: Vec::new() }, findings))
    }

    pub fn marks(&self) -> Result<Marks> {
        let review = self.review()?;
        let is_blunder = |finding: &&Finding| finding.loss >= BLUNDER && finding.kind != Kind::Resignation;
        let blunder = |Finding { seat, position, chosen, loss, .. }: &Finding| {
            Some(Blunder { seat: *seat, xgid: for_first_seat(position).ok()?, chosen: chosen.clone(), loss: *loss })
        };
        Ok(Marks {
            ratings: BySeat::from_fn(|seat| Rating::of(&review, seat)),
            blunders: review.findings.decisions.iter().filter(is_blunder).filter_map(blunder).collect(),
        })
    }

    fn write(&self, format: Format) -> Result<Vec<u8>> {
        let (mut record, findings) = self.read()?;
        findings.iter().for_each(|findings| review::annotate(&mut record, findings));
        Ok(records::write(&record, format)?.into())
    }
}

/// One match as a record, or any number as a report, in the format with this ending.
pub fn export(matches: &[StoredMatch], ending: &str) -> Result<Vec<u8>> {
    match (matches, ending) {
        ([only], "mat") => return only.write(Format::Mat),
        ([only], "sgf") => return only.write(Format::Sgf),
        ([only], "tavola") => return only.write(Format::Tavola),
        _ => {}
    }
    let mut career = Career::new(matches.len());
    for stored in matches {
        career.fold(vec![Ok(stored.review()?)]);
    }
    let distinct = |part: fn(&JudgeSpec) -> String| {
        let all: std::collections::BTreeSet<_> = matches.iter().map(|stored| part(&stored.judge)).collect();
        Vec::from_iter(all).join(" or ")
    };
    let (judge, method) = (distinct(|judge| judge.player.clone()), distinct(|judge| judge.method().to_string()));
    let report = Report { career: &career, judge: &judge, method: &method, kibitzer: None };
    Ok(match ending {
        "html" => tavola_report::html(&report).into(),
        "csv" => tavola_report::csv(&report.figures()),
        "xlsx" => tavola_report::xlsx(&report.workbook())?,
        _ => bail!("a report is written as .html, .csv or .xlsx"),
    })
}
