//! What `--json` prints.

use std::io::{self, Write};

use serde::Serialize;

/// In one write, so that a reader never sees half a line.
pub(crate) fn write_json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(value)?;
    line.push(b'\n');
    out.write_all(&line)
}
