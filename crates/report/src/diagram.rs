//! A board as SVG, with the player who decides at the bottom. Colours come from the report's style sheet.

use maud::{Markup, html};
use tavola_backgammon::notation::{Hop, WrittenPlay, read_position};
use tavola_backgammon::rules::{BAR, Board, OFF, Phase, Side};
use tavola_core::Seat;
use tavola_review::{Finding, Kind};

const POINT: i32 = 24;
const CHECKER: i32 = 22;
const LEFT: i32 = 28;
const TOP: i32 = 14;
const HEIGHT: i32 = 250;
const WIDTH: i32 = LEFT + 14 * POINT + 6;
const TALLEST_STACK: u8 = 5;

/// The middle of a place of the bottom player's, across the board.
fn across(place: u8) -> i32 {
    let column = match i32::from(place) {
        0 => 13,
        point @ 1..=6 => 13 - point,
        point @ 7..=12 => 12 - point,
        point @ 13..=18 => point - 13,
        point @ 19..=24 => point - 12,
        _ => 6,
    };
    LEFT + column * POINT + POINT / 2
}

/// The middle of the checker at `height` in a stack on the top or the bottom edge.
fn down(on_top: bool, height: u8) -> i32 {
    let inward = CHECKER / 2 + 1 + CHECKER * i32::from(height.min(TALLEST_STACK - 1));
    if on_top { TOP + inward } else { TOP + HEIGHT - inward }
}

fn checkers(side: &Side, at_bottom: bool, colour: &str) -> Markup {
    html! {
        @for place in (OFF..=BAR).filter(|&place| side.on(place) > 0) {
            @let x = across(if at_bottom || place % BAR == 0 { place } else { BAR - place });
            @let on_top = (place > 12) == at_bottom;
            @let shown = if place == OFF { 1 } else { side.on(place).min(TALLEST_STACK) };
            @for height in 0..shown { circle class=(colour) cx=(x) cy=(down(on_top, height)) r=(CHECKER / 2) {} }
            @if side.on(place) > shown || place == OFF {
                text class={ "count " (colour) } x=(x) y=(down(on_top, shown - 1) + 4) { (side.on(place)) }
            }
        }
    }
}

/// `shift` keeps two plays' arrows apart.
fn arrows(board: &Board, play: &str, class: &str, shift: i32) -> Markup {
    let mut heights = *board.mover().counts();
    let mut ends = |Hop { from, to, .. }: Hop| {
        let (from_at, to_at) = (usize::from(from), usize::from(to));
        heights[from_at] = heights[from_at].saturating_sub(1);
        heights[to_at] += 1;
        let landing = if to == OFF { 0 } else { heights[to_at] - 1 };
        [across(from) + shift, down(from > 12, heights[from_at]), across(to) + shift, down(to > 12, landing)]
    };
    html! {
        @for hop in play.parse::<WrittenPlay>().unwrap_or_default().0 {
            @let [x1, y1, x2, y2] = ends(hop);
            line class=(class) x1=(x1) y1=(y1) x2=(x2) y2=(y2) marker-end={ "url(#" (class) ")" } {}
        }
    }
}

/// The arrowheads that every diagram on a page uses.
pub fn definitions() -> Markup {
    html! {
        svg width="0" height="0" aria-hidden="true" { defs {
            @for class in ["best", "chosen"] {
                marker id=(class) class=(class) viewBox="0 0 4 4" refX="3" refY="2" markerWidth="3.5" markerHeight="3.5" orient="auto" {
                    path d="M0 0L4 2L0 4Z" {}
                }
            }
        } }
    }
}

pub fn diagram(finding: &Finding) -> Option<Markup> {
    let game = read_position(&finding.position).ok()?;
    let seat = finding.seat;
    let colour = |seat| if seat == Seat::First { "light" } else { "dark" };
    let middle = TOP + HEIGHT / 2;
    let cube_y = match game.cube.owner {
        None => middle,
        Some(owner) => down(owner != seat, 0),
    };
    let cube = if game.phase == Phase::Doubled { 2 * game.cube.value } else { game.cube.value };
    Some(html! {
        svg.board viewBox={ "0 0 " (WIDTH) " " (HEIGHT + 2 * TOP) } role="img" aria-label=(finding.position) {
            rect.frame width=(WIDTH) height=(HEIGHT + 2 * TOP) rx="6" {}
            @for first in [0, 7] { rect.felt x=(LEFT + first * POINT) y=(TOP) width=(6 * POINT) height=(HEIGHT) {} }
            @for point in 1..BAR {
                @let (x, edge, tip) = if point > 12 { (across(point), TOP, TOP + 104) } else { (across(point), TOP + HEIGHT, TOP + HEIGHT - 104) };
                path class=(if point % 2 == 0 { "even" } else { "odd" }) d=(format!("M{} {edge}L{x} {tip}L{} {edge}Z", x - POINT / 2, x + POINT / 2)) {}
                text.number x=(x) y=(if point > 12 { TOP - 4 } else { edge + 10 }) { (point) }
            }
            (checkers(game.side(seat), true, colour(seat)))
            (checkers(game.side(seat.other()), false, colour(seat.other())))
            @let (cube_x, cube_y) = if game.phase == Phase::Doubled { (across(9) - POINT / 2, middle) } else { (LEFT / 2, cube_y) };
            rect.die x=(cube_x - 10) y=(cube_y - 10) width="20" height="20" rx="3" {}
            text.pips x=(cube_x) y=(cube_y + 4) { (cube) }
            @if let Phase::Moving(roll) = game.phase {
                @for (die, x) in [(roll.high(), across(4)), (roll.low(), across(3))] {
                    rect.die x=(x - 10) y=(middle - 10) width="20" height="20" rx="3" {}
                    text.pips x=(x) y=(middle + 4) { (die) }
                }
            }
            @if finding.kind == Kind::Play {
                (arrows(&game.board, &finding.chosen, "chosen", -3))
                (arrows(&game.board, &finding.best, "best", 3))
            }
        }
    })
}
