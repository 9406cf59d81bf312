//! The kill feed, and the line of commentary.

use bevy::prelude::*;
use shell::canvas::Canvas;
use shell::theme;
use shell::theme::TextSize;
use shell::typography::{one_line, set_text, text};
use shell::widgets::{plate, set_shown};
use worms_game::commentary::Commentator;
use worms_sim::{Cause, Event, Explosive, Match, WormId};
use worms_view::on_screen::{MatchEvent, MatchOnScreen, Viewer};
use worms_view::{ViewSet, team_emblem, team_ink};

use super::BlocksLabels;

const KILL_SECONDS: f32 = 8.0;
const MOST_KILLS: usize = 5;
const REMARK_SECONDS: f32 = 4.5;
/// A remark on whose turn it is waits this long for the one before to be read.
const READING_SECONDS: f32 = 2.2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        ((report_kills, expire_kills).chain(), commentate).in_set(ViewSet::Hud),
    );
}

#[derive(Component)]
struct KillFeed;

#[derive(Component)]
struct Kill(Timer);

#[derive(Component)]
struct Commentary {
    commentator: Commentator,
    age: f32,
    waiting: Option<String>,
}

pub(super) fn spawn_kills(hud: &mut ChildSpawnerCommands) {
    hud.spawn((
        KillFeed,
        BlocksLabels,
        Node { align_items: AlignItems::Start, row_gap: px(3), ..theme::column() },
    ));
}

pub(super) fn spawn_commentary(hud: &mut ChildSpawnerCommands) {
    let words = (text("", TextSize::Body, theme::CREAM), TextLayout::justify(Justify::Center));
    hud.spawn((
        Commentary { commentator: default(), age: REMARK_SECONDS, waiting: None },
        BlocksLabels,
        plate(theme::row()),
        children![words],
    ));
}

fn report_kills(
    mut commands: Commands,
    mut events: MessageReader<MatchEvent>,
    game: MatchOnScreen,
    feed: Single<Entity, With<KillFeed>>,
) {
    let name = |worm: WormId| {
        let name = format!("{} {}", team_emblem(worm.team()), game.setup().worm_name(worm));
        one_line(name, TextSize::Small, team_ink(worm.team()))
    };
    for event in events.read().filter(|_| !game.is_repeat()) {
        let Event::Death { worm, cause, by, .. } = **event else { continue };
        let killer = by.filter(|killer| *killer != worm);
        let verb = verb_for(cause, killer.is_some(), &game);
        let row = Node {
            padding: UiRect::axes(px(9), px(4)),
            border_radius: theme::CONTROL_CORNERS,
            column_gap: px(6),
            ..theme::row()
        };
        let timer = Kill(Timer::from_seconds(KILL_SECONDS, TimerMode::Once));
        commands.spawn((timer, row, BackgroundColor(theme::PLATE), ChildOf(*feed))).with_children(
            |row| {
                row.spawn(name(killer.unwrap_or(worm)));
                row.spawn(one_line(verb, TextSize::Small, theme::FADED_CREAM));
                if killer.is_some() {
                    row.spawn(name(worm));
                }
                if killer.is_some_and(|killer| game.are_allies(killer.team(), worm.team())) {
                    row.spawn(one_line("by mistake", TextSize::Small, theme::FADED_CREAM));
                }
            },
        );
    }
}

/// It goes between the killer's name and the victim's, or else after the victim's.
fn verb_for(cause: Cause, has_killer: bool, game: &Match) -> &'static str {
    let traits = match cause {
        Cause::Blast(Explosive::Weapon(weapon) | Explosive::Fragment(weapon)) => {
            game.weapon(weapon).traits()
        }
        _ => default(),
    };
    let [by_another, alone] = match cause {
        Cause::Drowned => ["drowned", "drowned"],
        Cause::Fall => ["toppled", "fell"],
        Cause::Blow(_) => ["knocked out", "was knocked out"],
        Cause::Fire => ["toasted", "burned up"],
        Cause::Poison => ["poisoned", "was poisoned"],
        Cause::Wasting => ["outlasted", "wasted away"],
        Cause::Blast(Explosive::Mine) => ["mined", "found a mine"],
        Cause::Blast(_) if traits.instant_range.is_some() => ["shot", "blew up"],
        Cause::Blast(_) if traits.falls_from_the_sky => ["flattened", "was flattened"],
        Cause::Blast(_) if traits.seeks_target => ["hunted down", "blew up"],
        Cause::Blast(_) if traits.walking_speed.is_some() => ["ran down", "blew up"],
        Cause::Blast(_) if traits.drills => ["dug out", "blew up"],
        Cause::Blast(_) if traits.burns => ["toasted", "burned up"],
        Cause::Blast(_) => ["blew up", "blew up"],
    };
    if has_killer { by_another } else { alone }
}

fn expire_kills(
    mut commands: Commands,
    game: MatchOnScreen,
    time: Res<Time>,
    feed: Single<&Children, With<KillFeed>>,
    mut kills: Query<&mut Kill>,
) {
    for (newer, entity) in feed.iter().rev().enumerate() {
        let is_stale =
            kills.get_mut(entity).is_ok_and(|mut kill| kill.0.tick(time.delta()).is_finished());
        // In a repeat, these worms may be alive again.
        if is_stale || newer >= MOST_KILLS || game.is_repeat() {
            commands.entity(entity).despawn();
        }
    }
}

fn commentate(
    mut events: MessageReader<MatchEvent>,
    game: MatchOnScreen,
    (time, canvas, viewer): (Res<Time>, Res<Canvas>, Viewer),
    line: Single<(&mut Commentary, &mut Node, &Children)>,
    mut texts: Query<&mut Text>,
) {
    let (mut line, mut node, children) = line.into_inner();
    // What was said of the live match has nothing to do with a repeat.
    if game.is_repeat() {
        (line.age, line.waiting) = (REMARK_SECONDS, None);
    }
    line.age += time.delta_secs();
    let mut is_urgent = false;
    for event in events.read().filter(|_| !game.is_repeat()) {
        let is_routine = matches!(**event, Event::Turn { .. } | Event::CrateDropped { .. });
        if let Some(remark) =
            line.commentator.remark_on(event, &game).filter(|_| !(is_routine && is_urgent))
        {
            line.waiting = Some(remark);
            is_urgent = !is_routine;
        }
    }
    if (is_urgent || line.age > READING_SECONDS)
        && let (Some(remark), Ok(mut text)) = (line.waiting.take(), texts.get_mut(children[0]))
    {
        set_text(&mut text, remark);
        line.age = 0.0;
    }
    let would_hide_worm = canvas.is_low() && viewer.is_in_control();
    set_shown(&mut node, line.age < REMARK_SECONDS && !would_hide_worm);
}
