//! The cursor, and what a key does with it.

use ratatui::crossterm::event::KeyCode;
use serde_json::{Value, json};
use tavola_backgammon::view::{Route, View};
use tavola_core::Seat;
use tavola_strategy::{Cell, Kit, Layout};
use tavola_table::TableView;

#[derive(Default)]
pub struct Cursor {
    /// A point as its player numbers it, or a cell.
    at: Option<u16>,
    /// In backgammon, the point that a checker is being taken from.
    pub lifted: Option<u8>,
}

/// The steps of one die, from the lifted checker if there is one.
pub fn single_steps(view: &View, lifted: Option<u8>) -> impl Iterator<Item = &Route> {
    view.routes.iter().filter(move |route| route.steps.len() == 1 && lifted.is_none_or(|from| from == route.from))
}

/// Whether a board is shown turned half round, so that `seat`'s own side is nearest.
pub fn is_turned(kit: &Kit, seat: Seat) -> bool {
    match kit.layout {
        Layout::Draughts => seat == Seat::First,
        Layout::RowOneAtBottom => seat == Seat::Second,
        Layout::RowOneAtTop | Layout::Hexagons => false,
    }
}

/// A board's rows from the top, each from the left.
pub fn cells_on_screen(kit: &Kit, view: &tavola_strategy::View, seat: Seat) -> Vec<Vec<Cell>> {
    let size = view.diagram.size;
    let cell = |row, column| {
        if is_turned(kit, seat) { size.cells() - 1 - size.cell(row, column) } else { size.cell(row, column) }
    };
    kit.layout
        .rows(size.rows)
        .into_iter()
        .map(|row| (0..size.columns).map(|column| cell(row, column)).collect())
        .collect()
}

impl Cursor {
    /// The points that it can be on, from the rearmost.
    fn points(&self, view: &View) -> Vec<u8> {
        let mut points: Vec<u8> = single_steps(view, self.lifted)
            .map(|route| if self.lifted.is_some() { route.to } else { route.from })
            .collect();
        points.sort_unstable_by(|a, b| b.cmp(a));
        points.dedup();
        points
    }

    pub fn point(&self, view: &View) -> Option<u8> {
        let points = self.points(view);
        points.iter().copied().find(|&point| Some(point.into()) == self.at).or(points.first().copied())
    }

    pub fn cell(&self, view: &tavola_strategy::View) -> Option<Cell> {
        let is_usable = |cell: &Cell| *cell < view.diagram.size.cells();
        self.at.filter(is_usable).or(view.next.get(view.next.len() / 2).copied()).filter(|_| !view.next.is_empty())
    }

    /// Returns the table's command, if the key makes one.
    pub fn on_backgammon(&mut self, key: KeyCode, table: &TableView<View>) -> Option<Value> {
        self.lifted = self.lifted.filter(|&from| single_steps(&table.game, Some(from)).next().is_some());
        let (points, point) = (self.points(&table.game), self.point(&table.game));
        let along = |by: usize| {
            points
                .iter()
                .position(|&listed| Some(listed) == point)
                .map(|place| points[(place + by) % points.len()].into())
        };
        // The far side's points run from left to right, and the near side's the other way.
        let rightwards = if point.is_some_and(|point| point > 12) { points.len().saturating_sub(1) } else { 1 };
        match (key, self.lifted) {
            (KeyCode::Right, _) => self.at = along(rightwards),
            (KeyCode::Left, _) => self.at = along(points.len().saturating_sub(rightwards)),
            (KeyCode::Down | KeyCode::Tab, _) => self.at = along(1),
            (KeyCode::Up | KeyCode::BackTab, _) => self.at = along(points.len().saturating_sub(1)),
            (KeyCode::Esc | KeyCode::Backspace, Some(from)) => *self = Cursor { at: Some(from.into()), lifted: None },
            (KeyCode::Esc | KeyCode::Backspace, None) => return table.can_undo.then(|| json!("undo")),
            (KeyCode::Enter | KeyCode::Char(' '), _) if table.can_confirm => return Some(json!("confirm")),
            (KeyCode::Enter | KeyCode::Char(' '), None) => self.lifted = point,
            (KeyCode::Enter | KeyCode::Char(' '), Some(from)) => {
                let route = single_steps(&table.game, Some(from)).find(|route| Some(route.to) == point)?;
                *self = Cursor { at: Some(from.into()), lifted: None };
                return Some(json!({ "steps": route.steps }));
            }
            _ => {}
        }
        None
    }

    pub fn on_board(
        &mut self,
        key: KeyCode,
        table: &TableView<tavola_strategy::View>,
        kit: &Kit,
        seat: Seat,
    ) -> Option<Value> {
        let (view, rows) = (&table.game, cells_on_screen(kit, &table.game, seat));
        let (cell, width) = (self.cell(view)?, rows[0].len());
        let (cells, place) = (rows.concat(), rows.concat().iter().position(|&listed| listed == cell)?);
        let beside = |right: usize| cells[place / width * width + (place + right) % width];
        let next_open = |step: usize| {
            (1..=cells.len())
                .map(|turn| cells[(place + turn * step) % cells.len()])
                .find(|cell| view.next.contains(cell))
        };
        self.at = match key {
            KeyCode::Right => Some(beside(1)),
            KeyCode::Left => Some(beside(width - 1)),
            KeyCode::Down => Some(cells[(place + width) % cells.len()]),
            KeyCode::Up => Some(cells[(place + cells.len() - width) % cells.len()]),
            KeyCode::Tab => next_open(1),
            KeyCode::BackTab => next_open(cells.len() - 1),
            KeyCode::Esc | KeyCode::Backspace => return table.can_undo.then(|| json!("undo")),
            // Picking the last cell again ends a jump that could go on.
            KeyCode::Enter | KeyCode::Char(' ') if table.can_confirm && !view.next.contains(&cell) => {
                return Some(json!("confirm"));
            }
            KeyCode::Enter | KeyCode::Char(' ') => {
                self.at = (!view.next.contains(&cell)).then_some(cell);
                return Some(json!({ "steps": [cell] }));
            }
            _ => self.at,
        };
        None
    }
}
