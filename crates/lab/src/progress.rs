//! The progress bar of a long job.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Draws on standard error if that is a terminal, and clears itself when dropped.
pub fn bar(job: &'static str, steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} {wide_bar} {percent}% {elapsed} {msg}");
    let bar = ProgressBar::new(steps).with_prefix(job).with_style(style.expect("the template is valid"));
    bar.tick();
    bar.with_finish(ProgressFinish::AndClear)
}
