//! What the page's Review and Lab do, with no front end: jobs described as plain data, so that any executor can run
//! them, and the study of matches and positions.

mod jobs;
mod study;

pub use jobs::*;
pub use study::*;

#[cfg(feature = "ts")]
pub fn export_types(folder: &str) -> Result<(), ts_rs::ExportError> {
    use ts_rs::TS;
    // They cross as JSON, which has no other kind of number.
    let config = ts_rs::Config::new().with_out_dir(folder).with_large_int("number");
    JobSpec::export_all(&config)?;
    JobStatus::export_all(&config)?;
    Request::export_all(&config)?;
    Answers::export_all(&config)?;
    Dropped::export_all(&config)
}
