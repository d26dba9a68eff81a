//! The review of games without dice.

use maud::{Markup, html};
use serde_json::{Value, json};
use tavola_core::{BySeat, Seat};
use tavola_strategy::review::{Accuracy, JudgedMove};
use tavola_strategy::{Board, Kit, Layout, Line};

use crate::html::{graph, page, table};
use crate::{Cell, Sheet};

pub struct ReviewedGame {
    /// The file, and the game's number if it has several.
    pub source: String,
    pub names: BySeat<String>,
    /// Each with the board before it.
    pub moves: Vec<(Board, JudgedMove)>,
}

pub struct BoardReport {
    pub kit: &'static Kit,
    pub judge: String,
    pub games: Vec<ReviewedGame>,
}

/// A score in the game's unit, or what is proven.
pub fn worth(line: &Line) -> String {
    line.exact.clone().unwrap_or_else(|| format!("{:+.2}", line.score))
}

impl BoardReport {
    pub fn title(&self) -> String {
        match &self.games[..] {
            [only] => format!("{}: {} against {}", self.kit.title, only.names.first, only.names.second),
            games => format!("{}: review of {} games", self.kit.title, games.len()),
        }
    }

    pub fn judged_by(&self) -> String {
        format!("Judged by {}. A loss is in percent of a game's point, and a score in {}", self.judge, self.kit.unit)
    }

    /// In the order in which they first appear.
    fn players(&self) -> Vec<(&str, Accuracy)> {
        let (mut order, mut moves) = (Vec::new(), std::collections::HashMap::<_, Vec<&JudgedMove>>::new());
        for (game, seat) in self.games.iter().flat_map(|game| Seat::BOTH.map(|seat| (game, seat))) {
            // One who plays against themselves is listed for each side.
            let key = (game.names[seat].as_str(), seat == Seat::Second && game.names.first == game.names.second);
            order.extend((!moves.contains_key(&key)).then_some(key));
            moves
                .entry(key)
                .or_default()
                .extend(game.moves.iter().map(|(_, judged)| judged).filter(|judged| judged.seat == seat));
        }
        order.into_iter().map(|key| (key.0, Accuracy::of(moves[&key].iter().copied()))).collect()
    }

    pub fn json(&self) -> Value {
        let player = |(name, accuracy): (&str, Accuracy)| {
            let mut value = json!(accuracy);
            value["name"] = json!(name);
            value
        };
        let game = |game: &ReviewedGame| {
            let moves: Vec<&JudgedMove> = game.moves.iter().map(|(_, judged)| judged).collect();
            let turning_points: Vec<usize> =
                moves.iter().filter(|judged| judged.turning_point).map(|judged| judged.number).collect();
            json!({ "source": game.source, "names": [game.names.first, game.names.second], "moves": moves, "turning_points": turning_points })
        };
        let (players, games): (Value, Value) =
            (self.players().into_iter().map(player).collect(), self.games.iter().map(game).collect());
        json!({ "game": self.kit.name, "judge": self.judge, "players": players, "games": games })
    }

    pub fn players_sheet(&self) -> Sheet {
        let row = |(name, accuracy): (&str, Accuracy)| {
            let (count, percent) =
                (|count: usize| Cell::number(count as f64, 0), |share: f64| Cell::number(100.0 * share, 1));
            vec![
                ("Player", Cell::text(name)),
                ("Decisions", count(accuracy.decisions)),
                ("Mean loss", percent(accuracy.mean_loss.mean)),
                ("95% from", percent(accuracy.mean_loss.ci95[0])),
                ("to", percent(accuracy.mean_loss.ci95[1])),
                ("Errors", count(accuracy.errors)),
                ("Blunders", count(accuracy.blunders)),
            ]
        };
        Sheet::new("Players", self.players().into_iter().map(row))
    }

    /// Every move, or only the turning points.
    pub fn moves_sheet(&self, all: bool) -> Sheet {
        let row = |game: &ReviewedGame, judged: &JudgedMove| {
            let note = judged.mark.iter().map(String::as_str).chain(judged.turning_point.then_some("turning point"));
            let cells = [
                ("Move", Cell::number(judged.number as f64, 0)),
                ("Player", Cell::text(&game.names[judged.seat])),
                ("Played", Cell::text(&judged.played.text)),
                ("Score", Cell::text(worth(&judged.played))),
                ("Best", Cell::text(&judged.best.text)),
                ("Its score", Cell::text(worth(&judged.best))),
                ("Loss", Cell::number(100.0 * f64::from(judged.loss), 1)),
                ("", Cell::text(note.collect::<Vec<_>>().join(", "))),
            ];
            (self.games.len() > 1).then(|| ("Game", Cell::text(&game.source))).into_iter().chain(cells).collect()
        };
        let moves = self.games.iter().flat_map(|game| game.moves.iter().map(move |(_, judged)| (game, judged)));
        Sheet::new(
            if all { "Moves" } else { "Turning points" },
            moves.filter(|(_, judged)| all || judged.turning_point).map(|(game, judged)| row(game, judged)),
        )
    }

    pub fn html(&self) -> String {
        let body = html! {
            p { (self.judged_by()) }
            (table(&self.players_sheet()))
            @for game in &self.games {
                h2 { (game.source) ": " (game.names.first) "’s expected result" }
                (chances(game))
                @for (board, judged) in game.moves.iter().filter(|(_, judged)| judged.mark.is_some()) {
                    article {
                        (diagram(board, judged))
                        div {
                            h3 { (game.names[judged.seat]) ", move " (judged.number) ": " (judged.mark.as_deref().unwrap_or_default()) @if judged.turning_point { ", a turning point" } }
                            p { b.chosen { (judged.played.text) } " (dashed): " (worth(&judged.played)) (format!(", a loss of {:.0}%", 100.0 * judged.loss)) }
                            p { b.best { (judged.best.text) } " (solid): " (worth(&judged.best)) ", then " (judged.best.line[1..].join(" ")) }
                            code { (board.text()) }
                        }
                    }
                }
            }
        };
        page(&self.title(), body)
    }
}

fn chances(game: &ReviewedGame) -> Markup {
    let for_first = |(_, judged): &(Board, JudgedMove)| {
        f64::from(if judged.seat == Seat::First { judged.played.chance } else { 1.0 - judged.played.chance })
    };
    let marks = |at: &dyn Fn(usize) -> (f64, f64)| {
        html! {
            @for (index, (_, judged)) in game.moves.iter().enumerate().filter(|(_, (_, judged))| judged.turning_point) {
                circle cx=(at(index).0) cy=(at(index).1) r="5" { title { "Move " (judged.number) ": " (judged.played.text) } }
            }
        }
    };
    graph(&game.moves.iter().map(for_first).collect::<Vec<_>>(), ["0%", "50%", "100%"].map(String::from), marks)
}

fn diagram(board: &Board, judged: &JudgedMove) -> Markup {
    let (diagram, layout) = (board.diagram(), board.kit.layout);
    let (size, slant) = (diagram.size, if layout == Layout::Hexagons { 10 } else { 0 });
    let centre = |cell| {
        let (row, column) = size.row_and_column(cell);
        let row = u32::from(layout.rows(size.rows)[usize::from(row)]);
        (10 + 20 * u32::from(column) + slant * row, 10 + (20 - slant / 5) * row)
    };
    let (width, height) = (20 * u32::from(size.columns) + slant * u32::from(size.rows), 20 * u32::from(size.rows));
    html! {
        svg.board viewBox=(format!("0 0 {width} {height}")) role="img" {
            rect.even width=(width) height=(height) {}
            @for (cell, piece) in (0..).zip(&diagram.pieces) {
                @let (x, y) = centre(cell);
                @if let Some(piece) = piece {
                    circle.light[board.kit.sides[piece.seat] == "White"].frame[board.kit.sides[piece.seat] != "White"] cx=(x) cy=(y) r="8" {}
                    @if piece.king { circle.odd cx=(x) cy=(y) r="3" {} }
                } @else if layout != Layout::Draughts || layout.number(cell).is_some() {
                    text.number x=(x) y=(y + 3) { (layout.number(cell).map_or(size.name(cell), |number| number.to_string())) }
                }
            }
            @for (class, line) in [("chosen", &judged.played), ("best", &judged.best)] {
                @for (x, y) in line.path.iter().map(|&cell| centre(cell)) { circle class={ "ring " (class) } cx=(x) cy=(y) r="9" {} }
            }
        }
    }
}
