//! Runs the benchmarks in `src/benchmarks`.

use std::path::Path;

fn main() {
    let (binary, scratch) = (env!("CARGO_BIN_EXE_craters"), env!("CARGO_TARGET_TMPDIR"));
    craters::benchmarks::run(Path::new(binary), Path::new(scratch));
}
