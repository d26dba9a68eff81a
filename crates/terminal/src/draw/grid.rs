//! The board of a game without dice. The cursor is in [ ], picked cells are in < >, and the last move is in ( ).

use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use tavola_strategy::{Cell, Kit, Layout, View};

use super::Look;
use crate::choosing::cells_on_screen;
use crate::table::TableScreen;

const LABEL_WIDTH: usize = 3;

pub fn board(
    kit: &Kit,
    view: &View,
    screen: &TableScreen,
    (columns, rows): (u16, u16),
    look: Look,
) -> Vec<Line<'static>> {
    let (cells, size, is_hex) =
        (cells_on_screen(kit, view, screen.seat()), view.diagram.size, kit.layout == Layout::Hexagons);
    let is_roomy =
        usize::from(columns) >= LABEL_WIDTH + 6 * usize::from(size.columns) && rows > 2 * u16::from(size.rows);
    // Each cell takes this many columns, of which the first is a bracket or a gap.
    let pitch = [[4, 6], [2, 4]][usize::from(is_hex)][usize::from(is_roomy)];
    let (cursor, marked) = (screen.cursor.cell(view), look.tinted(Color::Yellow).bold());
    let brackets = |cell: Cell| match () {
        _ if cursor == Some(cell) => Some((["[", "]"], marked)),
        _ if view.picked.contains(&cell) => Some((["<", ">"], marked)),
        _ => view.last_move.contains(&cell).then_some((["(", ")"], look.faint())),
    };
    let content = |cell: Cell| match view.diagram.pieces[usize::from(cell)] {
        Some(piece) => look.piece(piece.seat, piece.king).patch_style(if view.next.contains(&cell) {
            Style::new().underlined()
        } else {
            Style::new()
        }),
        None if view.next.contains(&cell) && !is_hex => Span::styled("+", marked),
        None if kit.layout == Layout::Draughts => {
            Span::styled(kit.layout.number(cell).map_or(String::new(), |number| number.to_string()), look.faint())
        }
        None => Span::styled(look.either("·", "."), look.faint()),
    };
    let row = |(line, cells): (usize, &Vec<Cell>)| {
        let label = if kit.layout == Layout::Draughts {
            String::new()
        } else {
            (size.row_and_column(cells[0]).0 + 1).to_string()
        };
        let mut spans = vec![Span::styled(
            format!("{label:>0$}", LABEL_WIDTH - 1 + usize::from(is_hex) * line * pitch / 2),
            look.faint(),
        )];
        for gap in 0..=cells.len() {
            // A gap serves the cells on both sides, and the cursor comes first.
            let sides = [(cells.get(gap), 0), (gap.checked_sub(1).map(|before| &cells[before]), 1)];
            let wanted = sides
                .into_iter()
                .filter_map(|(cell, side)| brackets(*cell?).map(|(pair, style)| Span::styled(pair[side], style)));
            spans.push(wanted.min_by_key(|span| "[]<>()".find(&*span.content)).unwrap_or(" ".into()));
            spans.extend(
                cells
                    .get(gap)
                    .map(|&cell| content(cell))
                    .map(|span| Span::styled(format!("{:^1$}", span.content, pitch - 1), span.style)),
            );
        }
        [Line::from(spans)].into_iter().chain((is_roomy && line + 1 < usize::from(size.rows)).then(Line::default))
    };
    let letters: String = cells[0].iter().map(|&cell| format!(" {:^1$}", &size.name(cell)[..1], pitch - 1)).collect();
    let heading =
        Line::styled(if kit.layout == Layout::Draughts { String::new() } else { format!("  {letters}") }, look.faint());
    let goals = is_hex.then(|| {
        Line::from(vec!["  ".into(), look.piece(tavola_core::Seat::First, false), " joins top and bottom".into()])
    });
    [heading].into_iter().chain(cells.iter().enumerate().flat_map(row)).chain(goals).collect()
}
