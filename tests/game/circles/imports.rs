//! Reads which modules each source file uses, its tests aside.

use std::collections::BTreeMap;
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, UseTree};

/// From `src/`, or from the name of another crate: `worms/sim/bodies`, `std/fs`.
pub(super) type ModulePath = Vec<String>;

pub(super) struct Sources {
    /// For each file's module, every path that it names.
    paths: BTreeMap<ModulePath, Vec<ModulePath>>,
    /// Those of them that it imports, and so can pass on.
    imports: BTreeMap<ModulePath, Vec<ModulePath>>,
}

impl Sources {
    pub(super) fn of_the_game() -> Self {
        let mut files = Vec::new();
        read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut files);
        Self::of(files.iter().map(|(module, text)| (module.as_str(), text.as_str())))
    }

    pub(super) fn of<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let parse = |(module, text)| {
            let mut finder = PathFinder::default();
            finder.visit_file(&syn::parse_file(text).unwrap());
            (split(module), finder)
        };
        let written: BTreeMap<_, _> = files.into_iter().map(parse).collect();
        let from_root = |module: &ModulePath, path: &ModulePath| {
            let ups = path.iter().take_while(|name| *name == "super").count();
            let is_child = written.contains_key(&[&module[..], &path[..1]].concat());
            match path[0].as_str() {
                "crate" => [crate_of(module), &path[1..]].concat(),
                _ if ups > 0 || is_child => [&module[..module.len() - ups], &path[ups..]].concat(),
                _ => path.clone(),
            }
        };
        let resolved = |part: fn(&PathFinder) -> &[ModulePath]| {
            let resolve = |(module, found): (&ModulePath, &PathFinder)| {
                (module.clone(), part(found).iter().map(|path| from_root(module, path)).collect())
            };
            written.iter().map(resolve).collect()
        };
        Self { paths: resolved(|found| &found.paths), imports: resolved(|found| &found.imports) }
    }

    /// Each file's module, with each thing that it uses, traced to where that is defined.
    pub(super) fn uses(&self) -> impl Iterator<Item = (&ModulePath, ModulePath)> {
        let named =
            self.paths.iter().flat_map(|(user, paths)| paths.iter().map(move |path| (user, path)));
        named.map(|(user, path)| (user, self.defining(path)))
    }

    fn defining(&self, path: &[String]) -> ModulePath {
        let is_module = |length: &usize| self.paths.contains_key(&path[..*length]);
        let Some(length) = (1..=path.len()).rfind(is_module) else { return path.to_vec() };
        let (module, item) = (&path[..length], path.get(length));
        let passes_on = |other: &&ModulePath| {
            other.last() == item && other[..] != path[..(length + 1).min(path.len())]
        };
        match self.imports[module].iter().find(passes_on) {
            Some(origin) => self.defining(origin),
            None => module.to_vec(),
        }
    }
}

/// A game's crates are one folder deeper than the others.
fn crate_of(module: &[String]) -> &[String] {
    &module[..if ["tictactoe", "worms"].contains(&module[0].as_str()) { 2 } else { 1 }]
}

fn split(path: &str) -> ModulePath {
    path.split('/').filter(|name| !name.is_empty()).map(str::to_owned).collect()
}

fn read_folder(folder: &Path, module: &str, files: &mut Vec<(String, String)>) {
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = match path.file_stem().unwrap().to_str().unwrap() {
            "tests" => continue,
            "mod" | "lib" | "main" => module.to_owned(),
            name => format!("{module}/{name}"),
        };
        if path.is_dir() {
            read_folder(&path, &name, files);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push((name, std::fs::read_to_string(path).unwrap()));
        }
    }
}

#[derive(Default)]
struct PathFinder {
    paths: Vec<ModulePath>,
    imports: Vec<ModulePath>,
}

impl PathFinder {
    fn add_tree(&mut self, tree: &UseTree, above: &[String]) {
        let with = |name: &syn::Ident| [above, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.add_tree(&path.tree, &with(&path.ident)),
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.add_tree(tree, above)),
            UseTree::Name(name) => self.paths.push(with(&name.ident)),
            UseTree::Rename(rename) => self.paths.push(with(&rename.ident)),
            UseTree::Glob(_) => self.paths.push(above.to_vec()),
        }
    }
}

impl Visit<'_> for PathFinder {
    fn visit_item_use(&mut self, item: &ItemUse) {
        let first = self.paths.len();
        self.add_tree(&item.tree, &[]);
        self.imports.extend_from_slice(&self.paths[first..]);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths
                .push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    /// `pub(in …)` uses nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_item_mod(&mut self, item: &ItemMod) {
        if item.ident != "tests" {
            visit::visit_item_mod(self, item);
        }
    }
}
