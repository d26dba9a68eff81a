//! Reviews and contests as tables, JSON, spreadsheets and HTML. Users' text stays text in all of them.

mod boards;
mod contest;
mod diagram;
mod html;
mod json;
mod sheet;
mod sheets;

use tavola_review::Career;

pub use boards::{BoardReport, ReviewedGame, worth};
pub use contest::ContestReport;
pub use html::html;
pub use json::json;
pub use sheet::{Cell, Sheet, csv, xlsx};

/// What a review's report is of.
pub struct Report<'a> {
    pub career: &'a Career,
    /// A judge flatters players who resemble it, so every report names it.
    pub judge: &'a str,
    /// In a few words.
    pub method: &'a str,
    pub kibitzer: Option<&'a str>,
}

impl Report<'_> {
    pub fn title(&self) -> String {
        match &self.career.single {
            Some(review) => {
                let stakes =
                    if review.length == 0 { "for money".into() } else { format!("in a match to {}", review.length) };
                let (names, score) = (&review.names, review.score);
                format!("{} {}, {} {}, {stakes}", names.first, score.first, names.second, score.second)
            }
            None => format!("Review of {} matches", self.career.matches()),
        }
    }

    pub fn judged_by(&self) -> String {
        format!("Judged by {}, {}", self.judge, self.method)
    }
}
