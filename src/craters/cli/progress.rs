//! The bar that long commands show.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Counts `things` on standard error, if that is a terminal, and leaves no trace once dropped.
pub(super) fn progress_bar(count: u64, things: &str) -> ProgressBar {
    let template = format!("{{wide_bar}} {{human_pos}}/{{human_len}} {things}, {{eta}} left");
    let style = ProgressStyle::with_template(&template).expect("the template is well formed");
    ProgressBar::new(count).with_style(style).with_finish(ProgressFinish::AndClear)
}
