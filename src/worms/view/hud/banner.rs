//! Big news, in the middle: whose turn it is, sudden death, a repeat, the winner.

use bevy::prelude::*;

use super::Solid;
use crate::shell::theme::{self, TextSize};
use crate::shell::widgets::{one_line, plate, set_shown, set_text};
use crate::worms::sim::{Event, Outcome, Settings};
use crate::worms::view::show::{Happened, Show};
use crate::worms::view::{ViewSet, team_ink, team_title};

const SECONDS: f32 = 2.0;
const POP_SECONDS: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (announce, show_banner).chain().in_set(ViewSet::Hud));
}

#[derive(Component, Default)]
struct Banner {
    words: String,
    colour: Color,
    age: f32,
}

#[derive(Component)]
struct Words;

pub(super) fn spawn(hud: &mut ChildSpawnerCommands) {
    let words = (Words, one_line("", TextSize::Large, theme::CREAM));
    hud.spawn((Banner { age: SECONDS, ..default() }, Solid, plate(theme::row()), children![words]));
}

pub(in crate::worms::view) fn verdict(settings: &Settings, outcome: Outcome) -> String {
    match outcome {
        Outcome::Won(team) => format!("{} wins!", team_title(settings, team)),
        Outcome::Draw => "Nobody survives: a draw".into(),
    }
}

fn announce(
    mut happenings: MessageReader<Happened>,
    show: Res<Show>,
    mut banner: Single<&mut Banner>,
) {
    let settings = show.game().settings();
    for happened in happenings.read() {
        let (words, colour) = match **happened {
            Event::Turn { worm, .. } if show.is_human(worm.team()) => {
                (format!("Your turn, {}", team_title(settings, worm.team())), team_ink(worm.team()))
            }
            Event::SuddenDeath => ("Sudden death! The water rises".into(), theme::ICE),
            Event::TeamOut { team } => {
                (format!("{} is out", team_title(settings, team)), team_ink(team))
            }
            _ => continue,
        };
        **banner = Banner { words, colour, age: 0.0 };
    }
    // These stay up for as long as they are true.
    let lasting = match show.game().outcome() {
        _ if show.is_repeat() => Some(("↺ Let's see that again".into(), theme::GOLD)),
        Some(outcome) => {
            Some((verdict(settings, outcome), outcome.winner().map_or(theme::CREAM, team_ink)))
        }
        None if show.session().is_finished() => {
            Some(("The recording ends here".into(), theme::CREAM))
        }
        None => None,
    };
    if let Some((words, colour)) = lasting {
        let age =
            if banner.words == words { banner.age.min(SECONDS - 2.0 * POP_SECONDS) } else { 0.0 };
        **banner = Banner { words, colour, age };
    }
}

fn show_banner(
    time: Res<Time>,
    banner: Single<(&mut Banner, &mut Node, &mut UiTransform)>,
    words: Single<(&mut Text, &mut TextColor), With<Words>>,
) {
    let ((mut banner, mut node, mut transform), (mut text, mut colour)) =
        (banner.into_inner(), words.into_inner());
    banner.age += time.delta_secs();
    set_shown(&mut node, banner.age < SECONDS);
    set_text(&mut text, &banner.words);
    colour.set_if_neq(TextColor(banner.colour));
    let size =
        EaseFunction::BackOut.sample_clamped(banner.age.min(SECONDS - banner.age) / POP_SECONDS);
    transform.set_if_neq(UiTransform::from_scale(Vec2::splat(size.max(0.01))));
}
