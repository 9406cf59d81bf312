//! Some actions' keys, and what they do.

use crate::shell::input::Action;

/// With no action it is plain advice.
#[derive(Clone, PartialEq)]
pub(crate) struct Hint {
    pub(crate) actions: Vec<Action>,
    pub(super) label: String,
}

impl Hint {
    pub(crate) fn new(actions: &[Action], label: impl Into<String>) -> Self {
        Self { actions: actions.to_vec(), label: label.into() }
    }
}
