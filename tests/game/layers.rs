//! Holds the one-way dependencies of `docs/architecture.md`.

use std::path::{Path, PathBuf};

/// A file or folder under `src`, and the modules that its code must not use.
const FORBIDDEN: &[(&str, &str)] = &[
    ("app", "cli"),
    ("storage", "bevy shell tictactoe worms app cli"),
    ("shell", "tictactoe worms app cli"),
    ("tictactoe", "worms app cli"),
    ("tictactoe/rules", "bevy ai view shell storage"),
    ("tictactoe/ai", "bevy view shell"),
    ("tictactoe/view/board", "play setup training tutor"),
    ("worms", "tictactoe app cli"),
    ("worms/sim", "ai replay session commentary view shell render storage"),
    ("worms/ai", "replay session view shell render storage"),
    ("worms/replay", "ai session view shell render"),
    ("worms/session.rs", "view shell render"),
    ("worms/commentary.rs", "view shell render"),
    ("worms/view/show", "mind_reader camera scenery cast hud menus"),
    ("worms/view/mind_reader.rs", "camera scenery cast hud menus"),
    ("worms/view/camera", "scenery cast hud menus"),
    ("worms/view/scenery", "cast hud menus"),
    ("worms/view/cast", "hud menus"),
    ("worms/view/hud", "menus"),
];

/// The source files at or under `path`, tests aside.
fn sources(path: &Path) -> Vec<PathBuf> {
    if path.is_file() {
        return vec![path.to_owned()];
    }
    let paths = std::fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.file_stem().is_some_and(|stem| stem != "tests"));
    paths.flat_map(|path| sources(&path)).collect()
}

/// Every name in a `use`, and every other that stands before a `::`, outside comments and tests.
fn modules_used(source: &str) -> Vec<String> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code: Vec<_> = code.lines().map(|line| line.split("//").next().unwrap()).collect();
    let code = code.join(" ").replace("bevy::app::", "bevy::");
    let is_separator = |c: char| !c.is_alphanumeric() && c != '_';
    let mut names = Vec::new();
    for statement in code.split(';') {
        let imported = statement.split_once(" use ").map_or("", |(_, tree)| tree);
        let qualifiers =
            statement.rsplit("::").skip(1).map(|path| path.rsplit(is_separator).next());
        names.extend(imported.split(is_separator).chain(qualifiers.flatten()).map(str::to_owned));
    }
    names
}

#[test]
fn a_module_is_noticed_however_it_is_reached() {
    let uses_worms = |source| modules_used(source).contains(&"worms".to_owned());
    assert!(uses_worms("//! A file.\n\nuse crate::worms;"));
    assert!(uses_worms("pub(super) use crate::{\n    shell,\n    worms as other,\n};"));
    assert!(uses_worms("fn f() { crate::worms::sim::step() }"));
    assert!(!uses_worms("fn f() { let worms = 1; } // crate::worms::sim"));
}

#[test]
fn dependencies_point_one_way() {
    for (place, forbidden) in FORBIDDEN {
        for path in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(place)) {
            let used = modules_used(&std::fs::read_to_string(&path).unwrap());
            let trespass = forbidden.split(' ').find(|name| used.iter().any(|used| used == name));
            assert_eq!(trespass, None, "in {}", path.display());
        }
    }
}
