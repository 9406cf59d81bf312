//! The result screen's podium, on which the winners dance and the others sulk.

use bevy::prelude::*;
use shell::pictures::icon;
use shell::settings::Settings;
use shell::theme;
use shell::theme::TextSize;
use shell::typography::{fitted, one_line};
use worms_game::career::league::Finish;
use worms_sim::{Match, Outcome, TeamId};
use worms_view::models::Portraits;
use worms_view::moods::Mood;
use worms_view::{team_colour, team_title};

/// From left to right: a place in the ranking, and the height of its step in interface pixels.
const STEPS: [(usize, f32); 3] = [(1, 66.0), (0, 82.0), (2, 56.0)];
const STEP_WIDTH: f32 = 110.0;
const WORM_SIDE: f32 = 70.0;
const HOP: f32 = 12.0;
/// In radians, and radians a second.
const SWAY: f32 = 0.22;
const DANCING_RATE: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, dance);
}

#[derive(Component)]
struct Dancing;

pub(super) fn spawn_podium(
    parent: &mut ChildSpawnerCommands,
    game: &Match,
    (ranking, finish): (&[TeamId], &Finish),
    portraits: &mut Portraits,
) {
    let floor = Node {
        align_items: AlignItems::End,
        justify_content: JustifyContent::Center,
        column_gap: px(4),
        margin: UiRect::top(px(HOP / 2.0)),
        ..default()
    };
    let winner = game.outcome().and_then(Outcome::winner);
    parent.spawn(floor).with_children(|podium| {
        for (place, height) in STEPS {
            let Some(&team) = ranking.get(place) else { continue };
            let has_won = winner.is_some_and(|winner| game.are_allies(winner, team));
            let mood = if has_won { Mood::Gloating } else { Mood::Sulking };
            let worm =
                portraits.figure(game.setup().team(team).outfit.hat, team_colour(team), mood);
            let column =
                Node { align_items: AlignItems::Center, row_gap: px(0), ..theme::column() };
            podium.spawn(column).with_children(|column| {
                column.spawn(icon(worm, WORM_SIDE)).insert_if(Dancing, || has_won);
                let place = if has_won {
                    0
                } else {
                    (finish.place(team) - 1).max(winner.is_some().into()).min(place)
                };
                let height =
                    STEPS.into_iter().find(|step| step.0 == place).map_or(height, |step| step.1);
                column.spawn(step(
                    place,
                    height,
                    team_title(game.setup(), team),
                    team_colour(team),
                ));
            });
        }
    });
}

fn step(place: usize, height: f32, title: String, colour: Color) -> impl Bundle {
    let block = Node {
        width: px(STEP_WIDTH),
        min_height: px(height),
        border: UiRect::all(px(2)),
        border_radius: BorderRadius::top(px(11)),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        row_gap: px(0),
        ..theme::column()
    };
    let name = Node { max_width: px(STEP_WIDTH - 8.0), ..default() };
    (
        (
            block,
            BackgroundColor(colour.mix(&theme::CREAM, 0.3)),
            BorderColor::all(colour.darker(0.18)),
        ),
        children![
            one_line(["1st", "2nd", "3rd"][place], TextSize::Large, theme::INK),
            (fitted(title, TextSize::Small, theme::INK), name),
        ],
    )
}

fn dance(
    time: Res<Time>,
    settings: Res<Settings>,
    mut dancers: Query<&mut UiTransform, With<Dancing>>,
) {
    let beat = time.elapsed_secs_wrapped() * DANCING_RATE;
    let vigour = if settings.reduced_motion { 0.3 } else { 1.0 };
    for mut transform in &mut dancers {
        transform.translation = Val2::px(0.0, -HOP * vigour * beat.cos().abs());
        transform.rotation = Rot2::radians(SWAY * vigour * beat.sin());
        transform.scale = vec2(1.0, 1.0 - 0.12 * vigour * beat.sin().abs());
    }
}
