//! The tables of a review.

use tavola_backgammon::review::STAGES;
use tavola_review::{ERROR, Figures, Finding, PlayerCareer, Rate, Results, Skill};

use crate::{Cell, Report, Sheet};

type Row = Vec<(&'static str, Cell)>;

fn count(value: impl TryInto<u32>) -> Cell {
    Cell::number(value.try_into().ok().map(f64::from), 0)
}

fn value(rate: Option<Rate>) -> Cell {
    Cell::number(rate.map(|rate| rate.value), 1)
}

fn interval(rate: Option<Rate>) -> Cell {
    Cell::text(rate.map(|Rate { ci95: [low, high], .. }| format!("{low:.1} to {high:.1}")).unwrap_or_default())
}

fn decisions(rate: Option<Rate>) -> Cell {
    count(rate.map_or(0, |rate| rate.decisions))
}

/// A row that begins with its labels and goes on with a rate.
fn rate_row(labels: Row, name: &'static str, rate: Option<Rate>) -> Row {
    [labels, vec![(name, value(rate)), ("95% interval", interval(rate)), ("Decisions", decisions(rate))]].concat()
}

fn mistakes(figures: &Figures) -> Row {
    vec![("Errors", count(figures.errors)), ("Blunders", count(figures.blunders))]
}

impl Report<'_> {
    /// The tables that have anything in them, as the terminal shows them. Long lists are cut to `most` rows.
    pub fn tables(&self, most: usize) -> Vec<Sheet> {
        let mut tables = vec![self.ratings(), self.other_measures(), self.luck(), self.kibitz()];
        if self.career.single.is_none() {
            tables.extend([self.stages(), self.trend(most)]);
        }
        tables.push(self.errors(most));
        tables.retain(|table| !table.rows.is_empty());
        tables
    }

    /// Every table, for a workbook.
    pub fn workbook(&self) -> Vec<Sheet> {
        let mut sheets = vec![self.figures(), self.kibitz(), self.stages(), self.errors(usize::MAX)];
        sheets.retain(|sheet| !sheet.rows.is_empty());
        sheets
    }

    fn each_player<I: IntoIterator<Item = Row>>(
        &self,
        title: &'static str,
        rows: impl Fn(&PlayerCareer, Row) -> I,
    ) -> Sheet {
        Sheet::new(
            title,
            self.career.players.iter().flat_map(|player| rows(player, vec![("Player", Cell::text(&player.name))])),
        )
    }

    fn ratings(&self) -> Sheet {
        self.each_player("Performance rating", |PlayerCareer { skill, .. }, name| {
            [("all", skill.overall()), ("checker", skill.checker), ("cube", skill.cube)].map(|(part, figures)| {
                [
                    rate_row([name.clone(), vec![("", Cell::text(part))]].concat(), "PR", figures.pr()),
                    mistakes(&figures),
                ]
                .concat()
            })
        })
    }

    fn other_measures(&self) -> Sheet {
        self.each_player("Other programs' measures", |PlayerCareer { skill, .. }, name| {
            let overall = skill.overall();
            let measures =
                [("gnubg mEMG", overall.memg(), overall.rating_word()), ("Snowie mppm", skill.mppm(&overall), None)];
            measures.map(|(measure, rate, word)| {
                let labels = [name.clone(), vec![("Measure", Cell::text(measure))]].concat();
                [rate_row(labels, "Rate", rate), vec![("Rating", Cell::text(word.unwrap_or("")))]].concat()
            })
        })
    }

    fn luck(&self) -> Sheet {
        self.each_player("Luck", |PlayerCareer { skill, .. }, name| {
            let kinds = [("matches", skill.matches), ("points", skill.money_games)]
                .into_iter()
                .filter(|(_, results)| results.played > 0);
            let row = |(unit, Results { won, luck_adjusted, .. }): (&str, Results)| {
                let luck = vec![("Luck", Cell::number(skill.luck, 2)), ("Rolls", count(skill.rolls))];
                let result = vec![
                    ("Won", Cell::number(won, 2)),
                    ("Luck-adjusted", Cell::number(luck_adjusted, 2)),
                    ("", Cell::text(unit)),
                ];
                [name.clone(), luck, result].concat()
            };
            kinds.map(row).collect::<Vec<_>>()
        })
    }

    fn kibitz(&self) -> Sheet {
        self.each_player("Kibitz", |PlayerCareer { skill, .. }, name| {
            let rows = |kibitzer: &str| {
                [
                    (format!("{kibitzer} in their place"), skill.kibitzer.pr()),
                    (format!("own PR less {kibitzer}'s"), skill.pr_over_kibitzer()),
                ]
                .map(|(what, rate)| rate_row([name.clone(), vec![("", Cell::text(what))]].concat(), "PR", rate))
            };
            self.kibitzer.map(rows).into_iter().flatten()
        })
    }

    pub(crate) fn stages(&self) -> Sheet {
        self.each_player("By phase", |player, name| {
            let met = STAGES.iter().filter_map(|&stage| Some((stage, player.skill.stages.get(stage)?)));
            let row = |(stage, figures): (&str, &Figures)| {
                [
                    rate_row([name.clone(), vec![("Phase", Cell::text(stage))]].concat(), "PR", figures.pr()),
                    mistakes(figures),
                ]
                .concat()
            };
            met.map(row).collect::<Vec<_>>()
        })
    }

    /// Each player's latest matches.
    fn trend(&self, most: usize) -> Sheet {
        self.each_player("By date", |player, name| {
            let trend = player.trend();
            let dated = trend.iter().take_while(|played| played.date.is_some()).count();
            let latest = trend[dated.saturating_sub(most)..].iter().take(most);
            let rows = latest.map(|played| {
                let labels = vec![
                    ("Date", Cell::text(played.date.as_deref().unwrap_or(""))),
                    ("Opponent", Cell::text(&played.opponent)),
                ];
                rate_row([name.clone(), labels].concat(), "PR", played.skill.overall().pr())
            });
            rows.collect::<Vec<_>>()
        })
    }

    /// With who made each and in which file: of one match every error, and of many each player's worst.
    pub(crate) fn mistakes(&self) -> Vec<(&str, &str, &Finding)> {
        match &self.career.single {
            Some(review) => {
                let errors = review.findings.decisions.iter().filter(|finding| finding.loss >= ERROR);
                errors.map(|finding| (review.names[finding.seat].as_str(), review.source.as_str(), finding)).collect()
            }
            None => {
                let players = self.career.players.iter();
                players
                    .flat_map(|player| {
                        player.worst.iter().map(|worst| (player.name.as_str(), worst.source.as_str(), &worst.finding))
                    })
                    .collect()
            }
        }
    }

    fn errors(&self, most: usize) -> Sheet {
        let mut mistakes = self.mistakes();
        mistakes.sort_by(|a, b| b.2.loss.total_cmp(&a.2.loss));
        let row = |&(name, source, finding): &(&str, &str, &Finding)| {
            let file = self.career.single.is_none().then(|| ("File", Cell::text(source)));
            let what = [
                ("Game", count(finding.game)),
                ("Turn", count(finding.turn)),
                ("Loss", Cell::number(f64::from(finding.loss), 3)),
                ("Chosen", Cell::text(&finding.chosen)),
                ("Best", Cell::text(&finding.best)),
                ("Position", Cell::text(&finding.position)),
            ];
            [("Player", Cell::text(name))].into_iter().chain(file).chain(what).collect::<Vec<_>>()
        };
        Sheet::new("Worst errors", mistakes.iter().take(most).map(row))
    }

    /// One wide table of numbers: a row for each player in each match, and one for all of a player's matches.
    pub fn figures(&self) -> Sheet {
        let row = |name: &str, [file, date, opponent]: [&str; 3], skill: &Skill| {
            let labels =
                [("Player", name), ("File", file), ("Date", date), ("Opponent", opponent), ("Judge", self.judge)];
            let mut row: Vec<(String, Cell)> = labels.map(|(heading, text)| (heading.into(), Cell::text(text))).into();
            let overall = skill.overall();
            let rates = [
                ("PR", overall.pr()),
                ("Checker PR", skill.checker.pr()),
                ("Cube PR", skill.cube.pr()),
                ("mEMG", overall.memg()),
                ("mppm", skill.mppm(&overall)),
            ];
            for (measure, rate) in rates {
                let figure = |part: fn(Rate) -> f64| Cell::number(rate.map(part), 2);
                let cells = [
                    ("", figure(|rate| rate.value)),
                    (" low", figure(|rate| rate.ci95[0])),
                    (" high", figure(|rate| rate.ci95[1])),
                    (" decisions", decisions(rate)),
                ];
                row.extend(cells.map(|(part, cell)| (format!("{measure}{part}"), cell)));
            }
            let result = |results: Results, part: fn(Results) -> f64| {
                Cell::number((results.played > 0).then(|| part(results)), 3)
            };
            let luck = [
                ("Luck", Cell::number(skill.luck, 3)),
                ("Matches won", result(skill.matches, |results| results.won)),
                ("Luck-adjusted matches", result(skill.matches, |results| results.luck_adjusted)),
                ("Money points", result(skill.money_games, |results| results.won)),
                ("Luck-adjusted points", result(skill.money_games, |results| results.luck_adjusted)),
            ];
            row.extend(mistakes(&overall).into_iter().chain(luck).map(|(heading, cell)| (heading.into(), cell)));
            row
        };
        let rows = self.career.players.iter().flat_map(|player| {
            let matches = player.trend().into_iter();
            let matches = matches.map(|played| {
                row(
                    &player.name,
                    [&played.source, played.date.as_deref().unwrap_or(""), &played.opponent],
                    &played.skill,
                )
            });
            matches.chain((player.matches.len() > 1).then(|| row(&player.name, ["all", "", ""], &player.skill)))
        });
        Sheet::new("Figures", rows)
    }
}
