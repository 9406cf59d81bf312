//! Holds the one-way dependencies of `docs/architecture.md`.

use std::path::{Path, PathBuf};

/// A folder under `src`, and the names that its code must not use.
const FORBIDDEN: [(&str, &[&str]); 10] = [
    ("storage", &["bevy", "shell", "tictactoe", "worms", "cli"]),
    ("shell", &["tictactoe", "worms", "cli"]),
    ("tictactoe", &["worms", "cli"]),
    ("tictactoe/rules", &["bevy", "ai", "view", "shell"]),
    ("tictactoe/ai", &["bevy", "view", "shell"]),
    ("worms", &["tictactoe", "cli"]),
    ("worms/sim", &["ai", "replay", "session", "view", "shell", "render", "storage"]),
    ("worms/ai", &["replay", "session", "view", "shell", "render"]),
    ("worms/replay", &["ai", "session", "view", "shell", "render"]),
    ("app", &["cli"]),
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.file_stem().is_some_and(|stem| stem != "tests"));
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// Every name that stands before a `::`, outside comments and tests.
fn modules_used(source: &str) -> impl Iterator<Item = &str> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap_or(source).lines();
    let paths = code.flat_map(|line| line.split("//").next().unwrap_or(line).rsplit("::").skip(1));
    paths.filter_map(|before| before.rsplit(|c: char| !c.is_alphanumeric() && c != '_').next())
}

#[test]
fn dependencies_point_one_way() {
    assert_eq!(
        modules_used("use crate::{worms::A}; // shell::B").collect::<Vec<_>>(),
        ["worms", "crate"]
    );
    for (folder, forbidden) in FORBIDDEN {
        for path in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder)) {
            let source = std::fs::read_to_string(&path).unwrap();
            let trespass = modules_used(&source).find(|name| forbidden.contains(name));
            assert_eq!(trespass, None, "in {}", path.display());
        }
    }
}
