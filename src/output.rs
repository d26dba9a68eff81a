//! What commands print.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use comfy_table::{CellAlignment, Table, presets};
use serde::Serialize;
use serde_json::json;
use tavola_jobs::Progress;
use tavola_report::{Cell, Sheet};

/// Text from a user's file, with nothing left in it that a terminal would obey.
pub fn plain(text: &str) -> String {
    text.chars().map(|letter| if letter.is_control() { char::REPLACEMENT_CHARACTER } else { letter }).collect()
}

/// Unlike `println!`, it does not panic when the reader has gone.
pub fn print(text: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{text}")
}

/// A file's worth of text: byte for byte into a pipe, and made harmless on a terminal.
pub fn print_document(text: &str) -> io::Result<()> {
    if io::stdout().is_terminal() {
        text.lines().try_for_each(|line| print(plain(line)))
    } else {
        io::stdout().write_all(text.as_bytes())
    }
}

pub fn print_json(value: &impl Serialize) -> io::Result<()> {
    print(serde_json::to_string(value)?)
}

/// Win, gammon and backgammon chances in percent.
pub fn chance_cells(chances: [f32; 5]) -> [String; 5] {
    chances.map(|chance| format!("{:.1}", 100.0 * chance))
}

/// Columns without lines. A heading that starts with `>` is of a column of figures, which goes to the right.
pub fn table(headings: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_header(headings.iter().map(|heading| heading.trim_start_matches('>')));
    table.add_rows(rows.into_iter().map(|row| row.into_iter().map(|cell| plain(&cell))));
    for (column, heading) in table.column_iter_mut().zip(headings) {
        column.set_padding((0, 2));
        if heading.starts_with('>') {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}

pub fn sheet(sheet: &Sheet) -> String {
    let aligned =
        |(column, heading): (usize, &String)| format!("{}{heading}", if sheet.is_numeric(column) { ">" } else { "" });
    let headings: Vec<String> = sheet.headings.iter().enumerate().map(aligned).collect();
    let rows = sheet.rows.iter().map(|row| row.iter().map(Cell::to_string).collect());
    table(&headings.iter().map(String::as_str).collect::<Vec<_>>(), rows)
}

pub fn print_tables<'a>(title: &str, subtitle: &str, sheets: impl IntoIterator<Item = &'a Sheet>) -> io::Result<()> {
    print(format_args!("{}\n{}", plain(title), plain(subtitle)))?;
    sheets.into_iter().try_for_each(|table| print(format_args!("\n{}\n{}", table.title, sheet(table))))
}

/// What a training run says at its end.
pub fn print_training(out: &Path, progress: &Progress, recipe: &impl Serialize, json: bool) -> io::Result<()> {
    if json {
        return print(json!({ "out": out.display().to_string(), "games": progress.done, "recipe": recipe }));
    }
    print(format_args!("{}: {} of {} games; {}", out.display(), progress.done, progress.total, progress.detail))
}
