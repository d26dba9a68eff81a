//! The results of a contest or a tournament.

use serde_json::{Value, json};
use tavola_arena::{PairingResult, Standing, Verdict};
use tavola_core::Estimate;

use crate::{Cell, Sheet};

pub struct ContestReport {
    pub names: Vec<String>,
    /// 0 for money games.
    pub length: u8,
    /// The other games are played one at a time, may be drawn, and have no points or gammons.
    pub is_backgammon: bool,
    pub seed: u64,
    pub pairings: Vec<PairingResult>,
    pub standings: Vec<Standing>,
}

fn percent(share: f64) -> Cell {
    Cell::number(100.0 * share, 2)
}

impl ContestReport {
    fn total(&self, part: fn(&PairingResult) -> u64) -> u64 {
        self.pairings.iter().map(part).sum()
    }

    /// Such as "40 of 100 matches to 7 played".
    pub fn extent(&self) -> String {
        let what = match self.length {
            _ if !self.is_backgammon => "games".into(),
            0 => "money games".into(),
            length => format!("matches to {length}"),
        };
        format!("{} of {} {what} played", self.total(|pairing| pairing.played), self.total(|pairing| pairing.planned))
    }

    /// A contest of two has its one pairing's figures at the top as well.
    pub fn json(&self) -> Value {
        let pairing = |result: &PairingResult| {
            let mut value = json!(result);
            value["names"] = json!(result.players.map(|player| &self.names[player]));
            value
        };
        let standing = |standing: &Standing| {
            let mut value = json!(standing);
            (value["name"], value["fibs"]) = (json!(self.names[standing.player]), json!(standing.fibs(self.length)));
            value
        };
        let mut value = match &self.pairings[..] {
            [only] => pairing(only),
            _ => {
                json!({ "played": self.total(|pairing| pairing.played), "planned": self.total(|pairing| pairing.planned) })
            }
        };
        (value["length"], value["seed"]) = (json!(self.length), json!(self.seed));
        (value["standings"], value["pairings"]) =
            (self.standings.iter().map(standing).collect(), self.pairings.iter().map(pairing).collect());
        value
    }

    /// The few figures of a contest of two, one a row.
    pub fn duel(&self) -> Sheet {
        let result = &self.pairings[0];
        let shares = |Estimate { mean, ci95: [low, high] }| {
            [format!("{:.2}%", 100.0 * mean), format!("{:.2}% to {:.2}%", 100.0 * low, 100.0 * high)]
        };
        let points = |Estimate { mean, ci95: [low, high] }| [format!("{mean:+.4}"), format!("{low:+.4} to {high:+.4}")];
        let alone = |text: String| [text, String::new()];
        let lead = self
            .standings
            .iter()
            .map(|standing| if standing.player == 0 { standing.elo } else { -standing.elo })
            .sum::<f64>();
        let rows = [
            ("Won, lost", Some(alone(format!("{}, {}", result.wins[0], result.wins[1])))),
            ("Drawn", (!self.is_backgammon).then(|| alone(result.draws.to_string()))),
            (
                if self.is_backgammon { "Share of wins" } else { "Score" },
                Some(shares(Estimate { mean: result.score, ci95: result.ci95 })),
            ),
            ("Points a game", self.is_backgammon.then(|| points(result.points_per_game))),
            ("Luck-adjusted", result.luck_adjusted.map(if self.length == 0 { points } else { shares })),
            ("z-score", Some(alone(format!("{:+.2}", result.z)))),
            ("Elo lead", Some(alone(format!("{lead:+.0}")))),
            (
                "Gammons won, lost",
                self.is_backgammon.then(|| {
                    alone(format!("{:.1}%, {:.1}%", 100.0 * result.gammon_rates[0], 100.0 * result.gammon_rates[1]))
                }),
            ),
            (
                "Games a match",
                (self.is_backgammon && self.length > 0).then(|| alone(format!("{:.2}", result.games_per_match))),
            ),
            ("Sequential test", result.sprt.map(|verdict| alone(settled(verdict).into()))),
        ];
        let against = format!("{} against {}", self.names[0], self.names[1]);
        let row = |(name, figures): (&str, Option<[String; 2]>)| {
            let [mean, interval] = figures?.map(Cell::text);
            Some(vec![(against.as_str(), Cell::text(name)), ("", mean), ("95% interval", interval)])
        };
        Sheet::new("Result", rows.into_iter().filter_map(row))
    }

    /// The standings, with each player's share against each other's place.
    pub fn cross_table(&self) -> Sheet {
        let share = |own: usize, other: usize| {
            let result = self.pairings.iter().find(|result| {
                result.played > 0 && (result.players == [own, other] || result.players == [other, own])
            })?;
            Some(100.0 * if result.players[0] == own { result.score } else { 1.0 - result.score })
        };
        let row = |(standing, place): (&Standing, u32)| {
            let figures = [
                ("", Cell::number(f64::from(place), 0)),
                ("Player", Cell::text(&self.names[standing.player])),
                ("Elo", Cell::number(standing.elo, 0)),
                ("±", Cell::number(standing.elo_margin, 0)),
                ("FIBS", Cell::number(standing.fibs(self.length), 0)),
                ("Score %", Cell::number(100.0 * standing.score, 1)),
            ];
            let against = self
                .standings
                .iter()
                .zip(1..)
                .map(|(other, place)| (format!("{place}"), Cell::number(share(standing.player, other.player), 0)));
            let figures = figures.into_iter().filter(|(heading, _)| self.is_backgammon || *heading != "FIBS");
            figures.map(|(heading, cell)| (heading.to_owned(), cell)).chain(against).collect()
        };
        Sheet::new("Standings", self.standings.iter().zip(1..).map(row))
    }

    /// Every figure of every pairing.
    pub fn details(&self) -> Sheet {
        let row = |result: &PairingResult| {
            let count = |count: u64| Cell::number(count as f64, 0);
            let adjusted = |part: fn(Estimate) -> f64| Cell::number(result.luck_adjusted.map(part), 4);
            let Estimate { mean: points, ci95: [least_points, most_points] } = result.points_per_game;
            vec![
                ("Player", Cell::text(&self.names[result.players[0]])),
                ("Opponent", Cell::text(&self.names[result.players[1]])),
                ("Played", count(result.played)),
                ("Planned", count(result.planned)),
                ("Won", count(result.wins[0])),
                ("Lost", count(result.wins[1])),
                ("Drawn", count(result.draws)),
                ("Share %", percent(result.score)),
                ("Share low", percent(result.ci95[0])),
                ("Share high", percent(result.ci95[1])),
                ("z", Cell::number(result.z, 2)),
                ("Points a game", Cell::number(points, 4)),
                ("Points low", Cell::number(least_points, 4)),
                ("Points high", Cell::number(most_points, 4)),
                ("Luck-adjusted", adjusted(|estimate| estimate.mean)),
                ("Luck-adjusted low", adjusted(|estimate| estimate.ci95[0])),
                ("Luck-adjusted high", adjusted(|estimate| estimate.ci95[1])),
                ("Gammons won %", percent(result.gammon_rates[0])),
                ("Gammons lost %", percent(result.gammon_rates[1])),
                ("Games a match", Cell::number(result.games_per_match, 2)),
                ("Games forfeited", count(result.forfeited)),
                ("Sequential test", Cell::text(result.sprt.map_or("", settled))),
            ]
        };
        Sheet::new("Pairings", self.pairings.iter().map(row))
    }
}

fn settled(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Low => "the lower lead holds",
        Verdict::High => "the higher lead holds",
    }
}
