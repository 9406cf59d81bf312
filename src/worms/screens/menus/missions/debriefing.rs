//! How a mission went, and what to do next.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use shell::saved::Saved;
use shell::theme;
use shell::theme::TextSize;
use shell::typography::text;
use shell::widgets::{Activate, Dismissed, Unasked, Widgets, plate, spawn_dialog};
use worms_game::career::progress::{MOST_STARS, Progress, prizes};
use worms_game::driving::next_match::MissionStart;
use worms_game::missions::{Attempt, Course, Defeat, Occasion, Verdict};
use worms_game::sharing::challenge::query_for_mission;
use worms_sim::Match;
use worms_view::on_screen::MatchOnScreen;
use worms_view::{ViewSet, WormsScreen};

use super::ways::{leave, start};
use crate::hud::CoversHud;
use crate::rewards::ProgressBefore;

/// In seconds: for which the verdict stands alone, and that each star takes to spring up.
const PAUSE: f32 = 1.2;
const POP: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (await_verdict, pop_stars).in_set(ViewSet::Hud));
}

#[derive(Component)]
struct Debriefing;

/// Its age in seconds, which starts below zero for all but the first.
#[derive(Component)]
struct WonStar(f32);

fn await_verdict(
    mut commands: Commands,
    game: MatchOnScreen,
    (before, progress): (Option<Single<&ProgressBefore>>, Res<Saved<Progress>>),
    time: Res<Time>,
    mut waited: Local<f32>,
    shown: Query<(), With<Debriefing>>,
) {
    *waited = if before.is_some() { *waited + time.delta_secs() } else { 0.0 };
    let (Some(before), Some(attempt)) = (before, game.session().attempt()) else { return };
    let Some(verdict) = attempt.verdict().filter(|_| shown.is_empty() && *waited >= PAUSE) else {
        return;
    };
    let (mission, is_live) = (attempt.mission(), game.session().is_live());
    let title = match verdict {
        _ if !is_live => "That is one way",
        Verdict::Won { .. } if mission.is_lesson() => "Lesson learned!",
        Verdict::Won { .. } => "Mission complete!",
        Verdict::Lost(_) => "Mission failed",
    };
    spawn_dialog(&mut commands, title, 420.0, |panel| {
        let layout = Node { align_items: AlignItems::Center, row_gap: px(4), ..theme::column() };
        panel.spawn(plate(layout)).with_children(|plate| match (verdict, mission.occasion) {
            (Verdict::Lost(defeat), _) => {
                _ = plate.spawn(text(reason(defeat, &game), TextSize::Body, theme::CREAM))
            }
            (Verdict::Won { score, .. }, Occasion::Daily(day)) => {
                let is_best = before.score_on(day).is_none_or(|best| score > best);
                let best = if is_best {
                    "Your best today".into()
                } else {
                    format!("Today's best: {}", progress.score_on(day).unwrap_or(score))
                };
                plate.spawn(text(score.to_string(), TextSize::Title, theme::GOLD));
                plate.spawn(text(
                    format!("{best} · streak of {}", progress.streak(day)),
                    TextSize::Body,
                    theme::CREAM,
                ));
            }
            (Verdict::Won { stars, .. }, _) => spawn_stars(plate, stars, attempt, &game),
        });
        let is_won = is_live && matches!(verdict, Verdict::Won { .. });
        if is_won && Course::of(mission).is_some() {
            let centred = TextLayout::justify(Justify::Center);
            panel.spawn((
                text(news_of_prizes(&before, &progress), TextSize::Small, theme::INK),
                centred,
            ));
        }
        spawn_choices(panel, attempt, [is_live, is_won], &progress);
    })
    .insert((Debriefing, Unasked, CoversHud, DespawnOnExit(WormsScreen::MATCH)))
    .observe(leave::<Dismissed>(mission));
}

fn reason(defeat: Defeat, game: &Match) -> String {
    match defeat {
        Defeat::WipedOut => "You have no worm left.".into(),
        Defeat::Bereaved(worm) => format!("{} did not make it.", game.setup().worm_name(worm)),
        Defeat::NoHit => "They fell with no help from you. A win takes a hit.".into(),
        Defeat::OutOfTurns => "You have run out of turns.".into(),
    }
}

fn spawn_stars(plate: &mut ChildSpawnerCommands, stars: u8, attempt: &Attempt, game: &Match) {
    plate.spawn(theme::row()).with_children(|row| {
        for star in 0..stars {
            row.spawn((WonStar(-POP * f32::from(star)), text("★", TextSize::Title, theme::GOLD)));
        }
        (stars..MOST_STARS)
            .for_each(|_| _ = row.spawn(text("☆", TextSize::Title, theme::FADED_CREAM)));
    });
    for (merit, holds) in attempt.merits(game) {
        let (mark, ink) = if holds { ('★', theme::GOLD) } else { ('☆', theme::FADED_CREAM) };
        plate.spawn(text(format!("{mark} {merit}"), TextSize::Small, ink));
    }
}

fn news_of_prizes(before: &Progress, now: &Progress) -> String {
    let (unlocked, locked): (Vec<_>, Vec<_>) = prizes()
        .into_iter()
        .filter(|&(stars, _)| stars > before.stars())
        .partition(|&(stars, _)| stars <= now.stars());
    let unlocked = Vec::from_iter(unlocked.into_iter().map(|(_, name)| name)).join(" and the ");
    match locked.first() {
        _ if !unlocked.is_empty() => {
            format!("You have unlocked the {unlocked}! Find it in Your teams.")
        }
        Some((stars, name)) => {
            format!("You have {} ★. At {stars} you unlock the {name}.", now.stars())
        }
        None => format!("You have {} ★, and every hat and grave.", now.stars()),
    }
}

fn spawn_choices(
    panel: &mut ChildSpawnerCommands,
    attempt: &Attempt,
    [is_live, is_won]: [bool; 2],
    progress: &Progress,
) {
    let mission = attempt.mission();
    if let Some(next) = Course::after(mission).filter(|_| is_won)
        && Course::of(next).is_some_and(|course| course.is_open(next, progress))
    {
        let lead = if next.occasion == mission.occasion { "Next" } else { "On to the campaign" };
        panel
            .button(format!("{lead}: {}", next.title))
            .observe(start(next, MissionStart::WithBriefing));
    }
    let again = if is_live { "Retry" } else { "Try it yourself" };
    panel.button(again).observe(start(mission, MissionStart::AtOnce));
    if mission.solution.is_some() {
        let watch = if is_live { "Watch the solution" } else { "Watch again" };
        panel.button(watch).observe(start(mission, MissionStart::ShowingSolution));
    }
    panel.link_button(query_for_mission(mission));
    let back = if Course::of(mission).is_some() { "Back to the map" } else { "Back" };
    panel.button(back).observe(leave::<Activate>(mission));
}

fn pop_stars(
    time: Res<Time>,
    mut stars: Query<(&mut WonStar, &mut UiTransform)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (mut star, mut transform) in stars.iter_mut().filter(|(star, _)| star.0 < POP) {
        star.0 += time.delta_secs();
        transform.scale = Vec2::splat(EaseFunction::BackOut.sample_clamped(star.0 / POP).max(0.01));
        redraw.write(RequestRedraw);
    }
}
