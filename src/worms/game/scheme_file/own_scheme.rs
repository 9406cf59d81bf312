//! A scheme as changes to a built-in one.

use std::sync::Arc;

use worms_sim::{Rules, Scheme};

use super::parameters::{PARAMETERS, Parameter};

/// Of the file's format.
pub(super) const VERSION: u8 = 1;
/// How many changes a summary names.
const MOST_NAMED: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct OwnScheme {
    pub base: Scheme,
    pub rules: Arc<Rules>,
}

impl From<Scheme> for OwnScheme {
    fn from(base: Scheme) -> Self {
        Self { base, rules: base.rules() }
    }
}

impl OwnScheme {
    /// What it is like, in one line.
    pub fn summary(&self) -> String {
        let (base, rules) = (self.base.rules(), &*self.rules);
        let change = |parameter: &Parameter<Rules>| {
            let (value, label) = ((parameter.get)(rules), parameter.label.to_lowercase());
            let differs = value != (parameter.get)(&base);
            differs.then(|| format!("{label} {}", parameter.scale.show(value)))
        };
        let mut changes: Vec<_> = PARAMETERS.iter().filter_map(change).collect();
        match rules.weapon_ids().filter(|&id| rules.weapon(id) != base.weapon(id)).count() {
            0 => {}
            1 => changes.push("1 weapon changed".to_owned()),
            weapons => changes.push(format!("{weapons} weapons changed")),
        }
        if changes.len() > MOST_NAMED + 1 {
            let unnamed = changes.split_off(MOST_NAMED).len();
            changes.push(format!("and {unnamed} more changes"));
        }
        if changes.is_empty() {
            return self.base.summary().to_owned();
        }
        format!("Like {}, except: {}", self.base.name(), changes.join(", "))
    }
}
