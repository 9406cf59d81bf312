//! The rules on dependencies that the compiler cannot hold.

mod imports;

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;

use imports::{ModulePath, Sources};

/// Each set of a module's children that use one another in a ring, by way of any of their files.
fn circles(sources: &Sources) -> Vec<String> {
    let mut siblings_used: BTreeMap<ModulePath, BTreeSet<ModulePath>> = BTreeMap::new();
    for (user, used) in sources.uses() {
        let shared = user.iter().zip(&used).take_while(|(a, b)| a == b).count();
        if let (Some(from), Some(to)) = (user.get(..=shared), used.get(..=shared)) {
            siblings_used.entry(from.to_vec()).or_default().insert(to.to_vec());
        }
    }
    let leads_to = |start: &ModulePath, goal: &ModulePath| {
        let (mut reached, mut frontier) = (BTreeSet::new(), vec![start]);
        while let Some(module) = frontier.pop() {
            let next = siblings_used.get(module).into_iter().flatten();
            frontier.extend(next.filter(|&next| reached.insert(next)));
        }
        reached.contains(goal)
    };
    let circle_through = |module| {
        let members =
            siblings_used.keys().filter(|other| leads_to(module, other) && leads_to(other, module));
        members.map(|member| member.join("/")).collect::<Vec<_>>().join(" ")
    };
    let circles: BTreeSet<_> = siblings_used.keys().map(circle_through).collect();
    circles.into_iter().filter(|circle| !circle.is_empty()).collect()
}

#[test]
fn a_circle_is_noticed_through_imports_paths_and_re_exports() {
    let circles_with = |input| {
        circles(&Sources::of([
            ("shell", "pub use sound::{Sound, Tune};"),
            ("shell/input", input),
            ("shell/menu", "fn open() { crate::input::read() }"),
            ("shell/sound", "use super::{menu::Menu as Other}; fn f() { Kind::Tune }"),
        ]))
    };
    assert_eq!(circles_with("use super::Tune;"), ["shell/input shell/menu shell/sound"]);
    assert_eq!(circles_with("fn f(_: Res<super::menu::Menu>) {}"), ["shell/input shell/menu"]);
    assert!(circles_with("mod tests { use crate::Sound; } // super::menu::Menu").is_empty());
}

#[test]
fn no_modules_use_one_another_in_a_circle() {
    assert_eq!(circles(&Sources::of_the_game()), [""; 0]);
}

#[test]
fn only_the_store_and_the_commands_touch_the_disk() {
    let sources = Sources::of_the_game();
    let users = sources.uses().filter(|(_, used)| used.join("/").starts_with("std/fs"));
    let places: BTreeSet<_> = users.map(|(user, _)| user[..2].join("/")).collect();
    assert_eq!(Vec::from_iter(places), ["craters/cli", "store/desktop"]);
}

#[test]
fn only_the_window_feature_brings_a_renderer_a_window_or_sound() {
    let heavy_crates_with = |flags: &str| {
        let arguments = format!("tree --offline --locked --edges normal --prefix none {flags}");
        let mut cargo = Command::new(env!("CARGO"));
        let output = cargo
            .args(arguments.split_whitespace())
            .current_dir(env!("CARGO_MANIFEST_DIR"))
            .output()
            .unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let tree = String::from_utf8(output.stdout).unwrap();
        ["wgpu ", "winit ", "cpal ", "rodio ", "gilrs "]
            .map(|name| tree.lines().any(|line| line.starts_with(name)))
    };
    assert_eq!(heavy_crates_with("--no-default-features"), [false; 5]);
    if cfg!(feature = "window") {
        assert_eq!(heavy_crates_with(""), [true; 5]);
    }
}
