//! The kill feed, and the line of commentary.

use bevy::prelude::*;

use super::BlocksLabels;
use crate::shell::theme::{self, TextSize};
use crate::shell::typography::{one_line, set_text, text};
use crate::shell::widgets::{plate, set_shown};
use crate::worms::commentary::remark_on;
use crate::worms::sim::{Cause, Event, Explosive, WormId};
use crate::worms::view::on_screen::{MatchEvent, MatchOnScreen};
use crate::worms::view::{ViewSet, team_emblem, team_ink};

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
        Commentary { age: REMARK_SECONDS, waiting: None },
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
        let verb = match (cause, killer) {
            (Cause::Drowned, _) => "drowned",
            (Cause::Fall, Some(_)) => "toppled",
            (Cause::Fall, None) => "fell",
            (Cause::Blast(Explosive::Weapon(gun)), Some(_))
                if game.weapon(gun).traits().instant_range.is_some() =>
            {
                "shot"
            }
            (Cause::Blow(_), _) => "knocked out",
            (Cause::Fire, _) => "burned",
            (Cause::Poison | Cause::Wasting, _) => "wasted away",
            (Cause::Blast(_), _) => "blew up",
        };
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
            },
        );
    }
}

fn expire_kills(
    mut commands: Commands,
    time: Res<Time>,
    feed: Single<&Children, With<KillFeed>>,
    mut kills: Query<&mut Kill>,
) {
    for (newer, entity) in feed.iter().rev().enumerate() {
        let is_stale =
            kills.get_mut(entity).is_ok_and(|mut kill| kill.0.tick(time.delta()).is_finished());
        if is_stale || newer >= MOST_KILLS {
            commands.entity(entity).despawn();
        }
    }
}

fn commentate(
    mut events: MessageReader<MatchEvent>,
    game: MatchOnScreen,
    time: Res<Time>,
    line: Single<(&mut Commentary, &mut Node, &Children)>,
    mut texts: Query<&mut Text>,
) {
    let (mut line, mut node, children) = line.into_inner();
    line.age += time.delta_secs();
    let mut is_urgent = false;
    for event in events.read().filter(|_| !game.is_repeat()) {
        let is_routine = matches!(**event, Event::Turn { .. } | Event::CrateDropped { .. });
        if let Some(remark) = remark_on(event, &game).filter(|_| !(is_routine && is_urgent)) {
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
    set_shown(&mut node, line.age < REMARK_SECONDS);
}
