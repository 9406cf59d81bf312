//! The set-up screen of a custom match, under a live preview of the map, and the scheme editor.

mod chosen;
mod draft;
mod editor;
mod files;
mod for_room;
mod land;
mod last_match;
mod panel;
mod question;
mod remembering;
mod rules;
mod schemes;
mod teams;

use bevy::prelude::*;
use draft::Draft;
pub(super) use files::Arrival;
pub use for_room::{RoomMatch, RulesChosen};
use shell::screens::Screen;
use worms_view::{ViewSet, WormsScreen};

pub(super) fn plugin(app: &mut App) {
    app.add_sub_state::<SetupPage>();
    let is_due = in_state(SetupPage::Match).and_then(resource_changed::<Draft>);
    app.configure_sets(Update, ShowDraft.run_if(is_due).in_set(ViewSet::Choose));
    app.add_plugins((
        for_room::plugin,
        remembering::plugin,
        panel::plugin,
        editor::plugin,
        files::plugin,
    ));
    app.add_plugins((rules::plugin, land::plugin, schemes::plugin, teams::plugin));
}

/// What stands in front of the map.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = WormsScreen::SETUP)]
enum SetupPage {
    #[default]
    Match,
    DeletingScheme,
    EditingScheme,
    DiscardingEdit,
}

/// Runs when the draft has changed, and when its page opens.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct ShowDraft;

/// An observer that turns to `page`.
fn turn_to<E: EntityEvent>(page: SetupPage) -> impl Fn(On<E>, ResMut<NextState<SetupPage>>) {
    move |_, mut next| next.set(page)
}
pub use last_match::LastMatch;
