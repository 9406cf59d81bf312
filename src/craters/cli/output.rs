//! The forms of output that several commands share.

use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

/// Counts `things` on standard error, if that is a terminal, and leaves no trace once dropped.
pub(super) fn progress_bar(count: u64, things: &str) -> ProgressBar {
    let template = format!("{{wide_bar}} {{human_pos}}/{{human_len}} {things}, {{eta}} left");
    let style = ProgressStyle::with_template(&template).expect("the template is well formed");
    ProgressBar::new(count).with_style(style).with_finish(ProgressFinish::AndClear)
}

/// In one write, so that a reader never sees half a line.
pub(super) fn write_json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(value)?;
    line.push(b'\n');
    out.write_all(&line)
}
