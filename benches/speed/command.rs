//! The `simulate` command as a whole. It plays `basic`, whose matches are quick and never change.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use super::{fastest, seconds};

fn simulate(binary: &Path, matches: u32, jobs: u32) -> Command {
    let mut command = Command::new(binary);
    let arguments =
        format!("simulate --scheme basic --json --seed 0 --matches {matches} --jobs {jobs}");
    command.args(arguments.split(' ')).stdout(Stdio::null());
    command
}

pub(super) fn jobs(binary: &Path) {
    let time = |jobs| seconds(|| assert!(simulate(binary, 40, jobs).status().unwrap().success()));
    let times = fastest(2, || vec![time(1), time(2)]);
    println!(
        "40 matches take {:.1} s with one job and {:.1} s with two: {:.2}×",
        times[0],
        times[1],
        times[0] / times[1]
    );
}

pub(super) fn memory(binary: &Path) {
    match [100, 1000].map(|matches| peak_megabytes(binary, matches)) {
        [Some(few), Some(many)] => println!(
            "1,000 matches peak at {many:.1} MB, and 100 at {few:.1} MB: {:.2}×",
            many / few
        ),
        _ => println!("not measured: it needs Linux's /proc"),
    }
}

fn peak_megabytes(binary: &Path, matches: u32) -> Option<f64> {
    let mut child = simulate(binary, matches, 1).spawn().unwrap();
    let mut peak = None;
    while child.try_wait().unwrap().is_none() {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let high_water_mark = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        peak = high_water_mark
            .and_then(|line| line.trim_end_matches("kB").trim().parse::<f64>().ok())
            .or(peak);
        std::thread::sleep(Duration::from_millis(20));
    }
    assert!(child.wait().unwrap().success());
    peak.map(|kilobytes| kilobytes * 1024.0 / 1e6)
}
