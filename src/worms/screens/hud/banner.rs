//! Big news, in the middle: whose turn it is, sudden death, a repeat, the winner.

use bevy::prelude::*;
use shell::theme;
use shell::theme::TextSize;
use shell::typography::{one_line, set_text};
use shell::widgets::{plate, set_shown};
use worms_game::commentary::victory;
use worms_game::missions::Verdict;
use worms_sim::{Event, MatchSetup, Outcome};
use worms_view::on_screen::{MatchEvent, MatchOnScreen, Viewer};
use worms_view::{ViewSet, team_ink, team_title};

use super::BlocksLabels;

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
    /// It is seen out, and whatever comes meanwhile waits.
    is_warning: bool,
    waiting: Option<(String, Color)>,
    /// It stays for as long as it is true, and no longer.
    is_lasting: bool,
}

#[derive(Component)]
struct Words;

pub(super) fn spawn(hud: &mut ChildSpawnerCommands) {
    let words = (Words, one_line("", TextSize::Large, theme::CREAM));
    hud.spawn((
        Banner { age: SECONDS, ..default() },
        BlocksLabels,
        plate(theme::row()),
        children![words],
    ));
}

pub(crate) fn verdict(setup: &MatchSetup, outcome: Outcome) -> String {
    match outcome {
        Outcome::Won(team) => victory(setup, team, |team| team_title(setup, team)),
        Outcome::Draw => "It ends in a draw".into(),
    }
}

fn announce(
    mut events: MessageReader<MatchEvent>,
    game: MatchOnScreen,
    viewer: Viewer,
    mut banner: Single<&mut Banner>,
) {
    let setup = game.setup();
    for event in events.read() {
        let (words, colour) = match **event {
            Event::Turn { worm, .. } if viewer.plays(worm.team()) => {
                (format!("Your turn, {}", team_title(setup, worm.team())), team_ink(worm.team()))
            }
            Event::Stalemate { turns_left: 1 } => ("Stalemate! Last warning".into(), theme::GOLD),
            Event::Stalemate { .. } => ("Stalemate! Sudden death is near".into(), theme::GOLD),
            Event::SuddenDeath => ("Sudden death! The water rises".into(), theme::ICE),
            Event::TeamOut { team } => {
                (format!("{} is out", team_title(setup, team)), team_ink(team))
            }
            _ => continue,
        };
        let is_warning = matches!(**event, Event::Stalemate { .. } | Event::SuddenDeath);
        if banner.is_warning && banner.age < SECONDS && !is_warning {
            banner.waiting = Some((words, colour));
        } else {
            **banner = Banner { words, colour, is_warning, ..default() };
        }
    }
    if banner.age >= SECONDS
        && let Some((words, colour)) = banner.waiting.take()
    {
        **banner = Banner { words, colour, ..default() };
    }
    let lasting = match game.outcome() {
        _ if let Some(attempt) = game.session().attempt() => {
            attempt.verdict().map(|verdict| match verdict {
                Verdict::Won { .. } => ("Well done!".into(), theme::GOLD),
                Verdict::Lost(_) => ("Not this time".into(), theme::CREAM),
            })
        }
        _ if let Some(caption) = game.repeat_caption() => Some((caption.into(), theme::GOLD)),
        Some(outcome) => {
            Some((verdict(setup, outcome), outcome.winner().map_or(theme::CREAM, team_ink)))
        }
        None if game.session().is_finished() => {
            Some(("The recording ends here".into(), theme::CREAM))
        }
        None => None,
    };
    if let Some((words, colour)) = lasting {
        let age =
            if banner.words == words { banner.age.min(SECONDS - 2.0 * POP_SECONDS) } else { 0.0 };
        **banner = Banner { words, colour, age, is_lasting: true, ..default() };
    } else if banner.is_lasting {
        **banner = Banner { age: SECONDS, ..default() };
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
