//! A review as JSON, in the shape that `docs/commands.md` gives.

use serde_json::{Map, Value, json};
use tavola_review::{Figures, PlayerCareer, Rate, Skill};

use crate::Report;

pub fn json(report: &Report) -> Value {
    let career = report.career;
    let warnings = career.warnings.iter().flat_map(|(file, warnings)| {
        warnings.iter().map(move |warning| json!({ "file": file, "line": warning.line, "message": warning.message }))
    });
    let mut value = json!({
        "judge": report.judge,
        "method": report.method,
        "matches": career.matches(),
        "players": career.players.iter().map(|player| self::player(player, report.kibitzer)).collect::<Value>(),
        "warnings": warnings.collect::<Value>(),
        "failures": career.failures.iter().map(|failure| json!({ "file": failure.source, "error": failure.cause })).collect::<Value>(),
    });
    if let Some(review) = &career.single {
        (value["length"], value["score"]) = (json!(review.length), json!([review.score.first, review.score.second]));
        (value["decisions"], value["rolls"]) = (json!(review.findings.decisions), json!(review.findings.rolls));
    }
    value
}

/// The rates under their own names, then `decisions`, `ci95` and `margin`, each keyed by those names.
fn rates(rates: &[(&str, Option<Rate>)]) -> Map<String, Value> {
    let keyed = |part: fn(&Option<Rate>) -> Value| {
        rates.iter().map(|(name, rate)| (name.to_string(), part(rate))).collect::<Map<_, _>>()
    };
    let mut object = keyed(|rate| json!(rate.map(|rate| rate.value)));
    object.insert("decisions".into(), keyed(|rate| json!(rate.map_or(0, |rate| rate.decisions))).into());
    object.insert("ci95".into(), keyed(|rate| json!(rate.map(|rate| rate.ci95))).into());
    object.insert("margin".into(), keyed(|rate| json!(rate.map(|rate| rate.margin))).into());
    object
}

fn figures(figures: &Figures, skill: &Skill) -> Value {
    let mut value =
        Value::from(rates(&[("pr", figures.pr()), ("memg", figures.memg()), ("mppm", skill.mppm(figures))]));
    (value["errors"], value["blunders"]) = (json!(figures.errors), json!(figures.blunders));
    (value["equity_lost"], value["rating"]) = (json!(figures.equity_lost()), json!(figures.rating_word()));
    value
}

fn player(player: &PlayerCareer, kibitzer: Option<&str>) -> Value {
    let skill = &player.skill;
    let trend = player.trend().into_iter().map(|played| {
        json!({ "file": played.source, "date": played.date, "opponent": played.opponent, "pr": played.skill.overall().pr() })
    });
    let Figures { errors, blunders, .. } = skill.resignations;
    let more = json!({
        "name": player.name,
        "checker": figures(&skill.checker, skill),
        "cube": figures(&skill.cube, skill),
        "resignations": { "errors": errors, "blunders": blunders, "equity_lost": skill.resignations.equity_lost() },
        "luck": skill.luck,
        "rolls": skill.rolls,
        "results": { "matches": skill.matches, "money_games": skill.money_games },
        "kibitz": kibitzer.map(|name| json!({ "player": name, "pr": skill.kibitzer.pr(), "difference": skill.pr_over_kibitzer() })),
        "phases": skill.stages.iter().map(|(stage, part)| (stage.clone(), figures(part, skill))).collect::<Map<_, _>>(),
        "trend": trend.collect::<Value>(),
        "worst": player.worst.iter().map(|worst| json!({ "file": worst.source, "decision": worst.finding })).collect::<Value>(),
    });
    let parts = [figures(&skill.overall(), skill), more];
    parts
        .into_iter()
        .filter_map(|part| if let Value::Object(fields) = part { Some(fields) } else { None })
        .flatten()
        .collect::<Map<_, _>>()
        .into()
}
