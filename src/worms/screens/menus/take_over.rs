//! "Take over from here": in a replay's pause menu, goes on from this turn as any living team.

use bevy::prelude::*;
use shell::Home;
use shell::pause::PauseExtras;
use shell::widgets::{Activate, Chosen, Widgets};
use worms_game::driving::next_match::NextMatch;
use worms_game::replay::Library;
use worms_sim::TeamId;
use worms_view::on_screen::{CurrentSession, MatchOnScreen, begin};
use worms_view::team_title;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(offer_take_over);
}

#[derive(Component)]
struct TakesOver(TeamId);

fn offer_take_over(
    added: On<Add, PauseExtras>,
    mut commands: Commands,
    session: Option<Res<CurrentSession>>,
) {
    let Some(session) = session.filter(|session| session.replay().is_some()) else { return };
    let (game, opening) = (session.game(), session.game().opening());
    if opening.outcome().is_some() {
        return;
    }
    let health = opening.team_health();
    let living: Vec<_> = game.setup().team_ids().filter(|team| health[team.index()] > 0).collect();
    let playing = game.active().team();
    commands.entity(added.entity).with_children(|extras| {
        extras.button("Take over from here").insert(TakesOver(playing)).observe(take_over);
        let names = living.iter().map(|team| team_title(game.setup(), *team));
        let index = living.iter().position(|team| *team == playing).unwrap_or_default();
        extras.chooser("…as", names, index).observe(
            move |chosen: On<Chosen>, mut button: Single<&mut TakesOver>| {
                button.0 = living[chosen.value];
            },
        );
    });
}

fn take_over(
    _: On<Activate>,
    mut commands: Commands,
    team: Single<&TakesOver>,
    game: MatchOnScreen,
    home: Res<Home>,
) {
    if let Some(replay) = game.session().replay() {
        let branch = replay.take_over(game.turn(), team.0);
        let recorder = Library::in_folder(&home).save(&branch);
        begin(NextMatch::Resume(Box::new(branch), recorder), &mut commands);
    }
}
