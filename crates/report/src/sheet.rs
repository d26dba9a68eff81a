//! A table of text and numbers, and the spreadsheets made from it.

use std::fmt;

use rust_xlsxwriter::{Format, Workbook, XlsxError};

#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    Text(String),
    /// With the decimals to show.
    Number(f64, usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub title: &'static str,
    pub headings: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
}

impl Cell {
    pub fn text(text: impl Into<String>) -> Cell {
        Cell::Text(text.into())
    }

    /// Blank for `None`, and for an endless interval.
    pub fn number(value: impl Into<Option<f64>>, decimals: usize) -> Cell {
        value.into().filter(|value| value.is_finite()).map_or(Cell::text(""), |value| Cell::Number(value, decimals))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Cell::Text(text) => f.write_str(text),
            Cell::Number(value, decimals) => write!(f, "{value:.decimals$}"),
        }
    }
}

impl Sheet {
    /// From rows of named cells. The first row names the columns.
    pub fn new(title: &'static str, rows: impl IntoIterator<Item = Vec<(impl Into<String>, Cell)>>) -> Sheet {
        let mut sheet = Sheet { title, headings: Vec::new(), rows: Vec::new() };
        for row in rows {
            let (headings, cells): (Vec<_>, Vec<_>) = row.into_iter().unzip();
            if sheet.rows.is_empty() {
                sheet.headings = headings.into_iter().map(Into::into).collect();
            }
            sheet.rows.push(cells);
        }
        sheet
    }

    pub fn is_numeric(&self, column: usize) -> bool {
        self.rows.iter().any(|row| matches!(row[column], Cell::Number(..)))
    }
}

/// UTF-8 with a byte-order mark, which Excel needs. Text that a spreadsheet would run as a formula gets an apostrophe.
pub fn csv(sheet: &Sheet) -> Vec<u8> {
    let field = |cell: &Cell| match cell {
        Cell::Text(text) if text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']) => {
            format!("'{text}")
        }
        cell => cell.to_string(),
    };
    let mut writer = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    let rows = sheet.rows.iter().map(|row| row.iter().map(field).collect());
    for row in [sheet.headings.clone()].into_iter().chain(rows) {
        writer.write_record(row).expect("the rows are of one length");
    }
    writer.into_inner().expect("memory can be written")
}

/// Text is stored as text, so no cell is ever a formula.
pub fn xlsx(sheets: &[Sheet]) -> Result<Vec<u8>, XlsxError> {
    const LONGEST_CELL: usize = 32_767;
    let mut book = Workbook::new();
    for sheet in sheets {
        let page = book.add_worksheet().set_name(sheet.title)?.set_freeze_panes(1, 0)?;
        page.write_row_with_format(0, 0, &sheet.headings, &Format::new().set_bold())?;
        for (cells, row) in sheet.rows.iter().zip(1..) {
            for (cell, column) in cells.iter().zip(0..) {
                match cell {
                    Cell::Text(text) => {
                        page.write_string(row, column, text.chars().take(LONGEST_CELL).collect::<String>())?
                    }
                    Cell::Number(value, decimals) => page.write_number_with_format(
                        row,
                        column,
                        *value,
                        &Format::new().set_num_format(format!("{:.decimals$}", 0.0)),
                    )?,
                };
            }
        }
        page.autofit();
    }
    book.save_to_buffer()
}
