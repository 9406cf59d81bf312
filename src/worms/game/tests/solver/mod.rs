//! Finds a mission's solution, by a beam search over the `sketch` in its file.
//!
//! `scripts/solve-missions NAME...` runs it. It reads the files afresh, so it needs no rebuild.

mod difficulty;
mod run;
mod sketch;

use std::path::Path;
use std::sync::Arc;

use rand::SeedableRng;
use rand_pcg::Pcg32;
use run::Bookmark;

use crate::career::progress::MOST_STARS;
use crate::driving::mission_check::{is_won_by_idling, stars_of_solution};
use crate::missions::{Mission, Occasion};

#[derive(serde::Deserialize)]
struct Sketched {
    sketch: Sketch,
}

#[derive(serde::Deserialize)]
struct Sketch {
    /// The last is played again and again, this many times at most.
    lines: Vec<String>,
    #[serde(default)]
    repeats: usize,
    /// How many attempts go on after each line, and how many times each tries the next.
    beam: usize,
    tries: usize,
}

fn search(mission: Arc<Mission>, sketch: &Sketch) -> Bookmark {
    let mut dice = Pcg32::seed_from_u64(1);
    let mut beam = vec![Bookmark::at_start(mission)];
    let again = std::iter::repeat_n(sketch.lines.last().unwrap(), sketch.repeats);
    for line in sketch.lines.iter().chain(again) {
        let (mut next, going): (Vec<_>, Vec<_>) = beam.into_iter().partition(Bookmark::is_over);
        for bookmark in going.iter().cycle().take(sketch.beam * sketch.tries) {
            let mut run = bookmark.resume();
            line.split(',').for_each(|order| sketch::obey(order, &mut run, &mut dice));
            next.push(run.bookmark());
        }
        next.sort_by(|a, b| b.promise.total_cmp(&a.promise));
        next.dedup_by(|a, b| (a.promise - b.promise).abs() < 0.05);
        next.truncate(sketch.beam);
        beam = next;
        println!("  {line:.50}: {}", beam[0].summary);
    }
    beam.remove(0)
}

#[test]
#[ignore = "it writes to assets/missions/solutions"]
fn solve_missions() {
    let (folder, mut unsolved) = (Path::new("../../../assets/missions"), Vec::new());
    for name in std::env::var("MISSIONS").unwrap().split_whitespace() {
        println!("{name}");
        let toml = std::fs::read_to_string(folder.join(format!("{name}.toml"))).unwrap();
        let read = |buttons: &str| {
            Arc::new(Mission::read(name, Occasion::Campaign, [&toml, buttons]).unwrap())
        };
        let Sketched { sketch } = toml_edit::de::from_str(&toml).unwrap();
        println!("  {}", difficulty::gauge(&read("")));
        let buttons = search(read(""), &sketch).written();
        let (stars, is_won_by_idling) =
            (stars_of_solution(&read(&buttons)), is_won_by_idling(&read("")));
        if stars > 0 {
            std::fs::write(folder.join(format!("solutions/{name}.txt")), buttons).unwrap();
        }
        if stars < MOST_STARS || is_won_by_idling {
            unsolved.push(format!("{name}: {stars} stars, won by idling: {is_won_by_idling}"));
        }
    }
    assert!(unsolved.is_empty(), "{unsolved:#?}");
}
