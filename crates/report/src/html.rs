//! A review as one HTML file, with no script and nothing to fetch.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use tavola_review::{BLUNDER, Choice, Finding, Kind, MatchReview, PlayerCareer};

use crate::diagram::{definitions, diagram};
use crate::{Report, Sheet};

/// The plot of a graph, which has its labels to the left and below.
const LEFT: f64 = 44.0;
const WIDTH: f64 = 900.0;
const HEIGHT: f64 = 200.0;

pub fn html(report: &Report) -> String {
    let mut tables = report.tables(usize::MAX);
    // The errors get a diagram each instead.
    tables.retain(|table| table.title != "Worst errors");
    tables.extend(report.career.single.is_some().then(|| report.stages()));
    let body = html! {
        p { (report.judged_by()) }
        @if let Some(review) = &report.career.single { (winning_chances(review)) }
        @for player in report.career.players.iter().filter(|player| player.matches.len() > 1) { (trend(player)) }
        @for sheet in &tables { h2 { (sheet.title) } (table(sheet)) }
        h2 { @if report.career.single.is_some() { "Errors" } @else { "Worst blunders" } }
        p { b.best { "Solid arrows" } " show the best play, and " b.chosen { "dashed arrows" } " the one chosen." }
        (definitions())
        @for (name, source, finding) in report.mistakes() { (mistake(name, report.career.single.is_none().then_some(source), finding)) }
    };
    page(&report.title(), body)
}

pub fn page(title: &str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                title { (title) }
                style { (PreEscaped(include_str!("report.css"))) }
            }
            body { h1 { (title) } (body) }
        }
    };
    page.into_string()
}

pub fn table(sheet: &Sheet) -> Markup {
    let numeric: Vec<bool> = (0..sheet.headings.len()).map(|column| sheet.is_numeric(column)).collect();
    html! {
        div.scroll { table {
            tr { @for (heading, &numeric) in sheet.headings.iter().zip(&numeric) { th.figure[numeric] { (heading) } } }
            @for row in &sheet.rows { tr { @for (cell, &numeric) in row.iter().zip(&numeric) { td.figure[numeric] { (cell) } } } }
        } }
    }
}

/// `heights` run from 0 to 1, and `labels` name the bottom, the middle and the top.
pub fn graph(heights: &[f64], labels: [String; 3], marks: impl Fn(&dyn Fn(usize) -> (f64, f64)) -> Markup) -> Markup {
    let at = |index: usize| {
        (LEFT + WIDTH * index as f64 / (heights.len().max(2) - 1) as f64, HEIGHT * (1.0 - heights[index]))
    };
    let points: String = (0..heights.len()).map(at).map(|(x, y)| format!("{x:.1},{y:.1} ")).collect();
    html! {
        svg.graph viewBox=(format!("0 -10 {} {}", LEFT + WIDTH + 10.0, HEIGHT + 32.0)) role="img" {
            @for (label, y) in labels.iter().zip([HEIGHT, HEIGHT / 2.0, 0.0]) {
                line x1=(LEFT) x2=(LEFT + WIDTH) y1=(y) y2=(y) {}
                text x=(LEFT - 6.0) y=(y + 4.0) text-anchor="end" { (label) }
            }
            polyline points=(points) {}
            (marks(&at))
        }
    }
}

fn winning_chances(review: &MatchReview) -> Markup {
    let rolls: Vec<_> = review.findings.rolls.iter().filter(|roll| roll.first_wins.is_some()).collect();
    let heights: Vec<f64> =
        rolls.iter().filter_map(|roll| roll.first_wins).map(|chance| f64::from(chance).clamp(0.0, 1.0)).collect();
    let marks = |at: &dyn Fn(usize) -> (f64, f64)| {
        html! {
            @for (index, roll) in rolls.iter().enumerate().filter(|&(index, roll)| index == 0 || rolls[index - 1].game != roll.game) {
                line x1=(at(index).0) x2=(at(index).0) y1="0" y2=(HEIGHT + 18.0) {}
                text x=(at(index).0 + 4.0) y=(HEIGHT + 16.0) { (roll.game) }
            }
            @for finding in review.findings.decisions.iter().filter(|finding| finding.loss >= BLUNDER && !rolls.is_empty()) {
                @let (x, y) = at(rolls.partition_point(|roll| (roll.game, roll.turn) <= (finding.game, finding.turn)).saturating_sub(1));
                a href={ "#" (anchor(finding)) } { circle cx=(x) cy=(y) r="5" { title { (review.names[finding.seat]) ": " (finding.chosen) } } }
            }
        }
    };
    html! {
        h2 { (review.names.first) "’s chance of winning " @if review.length == 0 { "each game" } @else { "the match" } }
        (graph(&heights, ["0%", "50%", "100%"].map(String::from), marks))
        p { "Games are numbered below the graph. Each dot is a blunder, and leads to its diagram." }
    }
}

fn trend(player: &PlayerCareer) -> Markup {
    let rated: Vec<_> =
        player.trend().into_iter().filter_map(|played| Some((played, played.skill.overall().pr()?.value))).collect();
    let top = (rated.iter().map(|(_, pr)| *pr).fold(1.0, f64::max) / 2.0).ceil() * 2.0;
    let marks = |at: &dyn Fn(usize) -> (f64, f64)| {
        html! {
            @for (index, (played, pr)) in rated.iter().enumerate() {
                circle cx=(at(index).0) cy=(at(index).1) r="4" { title { (played.date.as_ref().unwrap_or(&played.source)) (format!(": PR {pr:.1}")) } }
            }
        }
    };
    html! {
        h2 { (player.name) "’s PR, match by match" }
        (graph(&rated.iter().map(|(_, pr)| pr / top).collect::<Vec<_>>(), [0.0, top / 2.0, top].map(|pr| pr.to_string()), marks))
    }
}

fn anchor(finding: &Finding) -> String {
    format!("g{}p{}", finding.game, finding.place)
}

fn mistake(name: &str, source: Option<&str>, finding: &Finding) -> Markup {
    let basis = |choice: &Choice| {
        choice.stderr.map_or(format!("depth {}", choice.depth), |stderr| format!("rollout ± {stderr:.3}"))
    };
    let what = match finding.kind {
        Kind::Play => "play",
        Kind::Cube => "cube",
        Kind::Resignation => "resignation",
    };
    let best = &finding.choices[0];
    html! {
        article id=[source.is_none().then(|| anchor(finding))] {
            @if let Some(diagram) = diagram(finding) { (diagram) }
            div {
                h3 { (name) ": " (what) @if finding.loss >= BLUNDER { " blunder" } @else { " error" } (format!(" of {:.3}", finding.loss)) }
                p { @if let Some(source) = source { (source) ", " } "game " (finding.game) ", turn " (finding.turn) ", " (finding.stage) }
                div.scroll { table {
                    tr { th { "Choice" } th.figure { "Equity" } th {} th { "Judged by" } }
                    @for choice in &finding.choices {
                        tr.best[choice.text == finding.best].chosen[choice.text == finding.chosen] {
                            td { (choice.text) @if choice.text == finding.chosen { " (chosen)" } }
                            td.figure { (format!("{:+.3}", choice.equity)) }
                            td.figure { @if choice != best && choice.depth == best.depth { (format!("{:+.3}", choice.equity - best.equity)) } }
                            td { (basis(choice)) }
                        }
                    }
                } }
                @if let Some(comment) = &finding.comment { blockquote { (comment) } }
                code { (finding.position) }
            }
        }
    }
}
