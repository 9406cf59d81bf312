//! Some actions' keys, and what they do.

use crate::input::Action;

/// With no action it is plain advice.
#[derive(Clone, PartialEq)]
pub struct Hint {
    pub actions: Vec<Action>,
    pub(super) label: String,
}

impl Hint {
    pub fn new(actions: &[Action], label: impl Into<String>) -> Self {
        Self { actions: actions.to_vec(), label: label.into() }
    }
}
