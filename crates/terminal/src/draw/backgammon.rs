//! The board from its player's side: their home is at the lower right, and their checkers come off there.

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use tavola_backgammon::view::View;

use super::Look;
use crate::choosing::single_steps;
use crate::table::TableScreen;

const BAR: u8 = 25;
const OFF: u8 = 0;
/// Each half's places from the left. The far half has the bar that this player enters from.
const HALVES: [[u8; 14]; 2] =
    [[13, 14, 15, 16, 17, 18, BAR, 19, 20, 21, 22, 23, 24, OFF], [12, 11, 10, 9, 8, 7, BAR, 6, 5, 4, 3, 2, 1, OFF]];
/// Those that are not checkers: two of numbers, two of marks, two of the frame, and the middle.
const OTHER_ROWS: u16 = 7;

pub fn board(view: &View, screen: &TableScreen, (columns, rows): (u16, u16), look: Look) -> Vec<Line<'static>> {
    // A point's width is odd, so that its checkers are centred.
    let width = if columns.saturating_sub(5) / 14 >= 5 { 5 } else { 3 };
    let stack = usize::from(rows.saturating_sub(OTHER_ROWS) / 2).clamp(4, 7);
    let (seat, lifted, cursor) = (screen.seat(), screen.cursor.lifted, screen.cursor.point(view));
    let centred = |text: &str, style: Style| Span::styled(format!("{text:^width$}"), style);
    // Whether a place is this player's own, as the far bar and the near tray are.
    let is_own = |half: usize, place: u8| place != [OFF, BAR][half];
    let checkers = |half: usize, place: u8| match place {
        BAR | OFF if is_own(half, place) => (seat, view.checkers[seat][usize::from(place)]),
        BAR | OFF => (seat.other(), view.checkers[seat.other()][usize::from(place)]),
        _ if view.checkers[seat][usize::from(place)] > 0 => (seat, view.checkers[seat][usize::from(place)]),
        _ => (seat.other(), view.checkers[seat.other()][usize::from(BAR - place)]),
    };
    let number = |_, place: u8| {
        centred(
            &[place.to_string(), "bar".into(), "off".into()][usize::from(place == BAR) + 2 * usize::from(place == OFF)],
            look.faint(),
        )
    };
    let mark = |half: usize, place: u8| {
        let mut steps = single_steps(view, lifted).filter(|_| is_own(half, place));
        let sign = match lifted {
            Some(from) if from == place && is_own(half, place) => Some("="),
            Some(_) => steps.find(|route| route.to == place).map(|route| if route.hits > 0 { "*" } else { "+" }),
            None => steps.find(|route| route.from == place).map(|_| ["v", "^"][half]),
        };
        let text =
            sign.map_or(String::new(), |sign| if cursor == Some(place) { format!("[{sign}]") } else { sign.into() });
        centred(&text, look.tinted(if sign == Some("*") { Color::LightMagenta } else { Color::Yellow }).bold())
    };
    let checker = |half: usize, place: u8, height: usize| {
        let (owner, count) = checkers(half, place);
        let piece = look.piece(owner, false);
        match usize::from(count) {
            count if count > stack && height == stack - 1 => centred(&count.to_string(), piece.style),
            count if count > height => centred(&piece.content, piece.style),
            _ if place == BAR || place == OFF || height >= 3 => centred("", Style::new()),
            _ => centred([look.either("·", "."), ":"][usize::from(place % 2)], look.faint()),
        }
    };
    let row = |half: usize, wall: &'static str, cell: &dyn Fn(usize, u8) -> Span<'static>| {
        let walled = |(column, place): (usize, u8)| {
            [0, 6, 7, 13]
                .contains(&column)
                .then(|| Span::styled(wall, look.faint()))
                .into_iter()
                .chain([cell(half, place)])
        };
        Line::from_iter(HALVES[half].into_iter().enumerate().flat_map(walled))
    };
    let frame = |joints: [&'static str; 4]| {
        let [left, first, second, right] = joints.map(|joint| look.either(joint, "+"));
        let (side, bar) = (look.either("─", "-").repeat(6 * width), look.either("─", "-").repeat(width));
        Line::styled(format!("{left}{side}{first}{bar}{second}{side}{right}"), look.faint())
    };
    let wall = look.either("│", "|");
    let stacks =
        |half: usize| (0..stack).map(move |height| row(half, wall, &|half, place| checker(half, place, height)));
    let far = [row(0, " ", &mark), row(0, " ", &number), frame(["┌", "┬", "┬", "┐"])].into_iter().chain(stacks(0));
    let near = stacks(1).rev().chain([frame(["└", "┴", "┴", "┘"]), row(1, " ", &number), row(1, " ", &mark)]);
    far.chain([row(0, wall, &|_, _| centred("", Style::new()))]).chain(near).collect()
}
