//! The ways to play worms, each with how the player stands in it.

use std::sync::Arc;

use bevy::prelude::*;
use shell::saved::Saved;
use shell::screens::{Screen, go_to};
use shell::seeds::Seeds;
use shell::theme;
use shell::theme::{Layer, TextSize};
use shell::typography::{capitalised, text};
use shell::widgets::{Activate, Dismissed, Menu, Widgets, panel};
use worms_game::career::contest::quick_match;
use worms_game::career::own_teams::OwnTeams;
use worms_game::career::progress::Progress;
use worms_game::driving::next_match::{MissionStart, NextMatch};
use worms_game::missions::{Course, Mission};
use worms_view::WormsScreen;
use worms_view::actions::PLAYING_HELP;
use worms_view::models::Icons;
use worms_view::on_screen::begin;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(WormsScreen::MODES), spawn_modes);
}

fn spawn_modes(mut commands: Commands, progress: Res<Saved<Progress>>, icons: Icons) {
    commands.insert_resource(PLAYING_HELP);
    let left_side = Node { width: px(400), ..theme::full_screen() };
    let root = (Menu, DespawnOnExit(WormsScreen::MODES), left_side, Layer::Menu.z());
    commands.spawn(root).observe(go_to::<Dismissed>(Screen::MENU)).with_children(|root| {
        root.spawn(panel(366.0)).with_children(|panel| {
            let centred = Node { align_self: AlignSelf::Center, ..default() };
            panel.spawn((text("Worms", TextSize::Heading, theme::INK), centred));
            spawn_choices(panel, &progress, &icons);
            panel.button("Back").observe(go_to::<Activate>(Screen::MENU));
        });
    });
}

fn spawn_choices(panel: &mut ChildSpawnerCommands, progress: &Progress, icons: &Icons) {
    let duel = format!("A duel against a {}", capitalised(progress.quick_level().name()));
    panel.pictured_button(icons.named("bazooka"), "Quick match", duel).observe(start_quick_match);
    let (camp, campaign) = (Course::BootCamp, Course::Campaign);
    let lessons = standing(camp, progress, "New here? Six short lessons");
    panel
        .pictured_button(icons.named("rope"), camp.title(), lessons)
        .observe(go_to::<Activate>(WormsScreen::BOOT_CAMP));
    let missions = standing(campaign, progress, "Fifteen islands, and stars to win");
    panel.pictured_button(icons.named("comet"), campaign.title(), missions).observe(go_to::<
        Activate,
    >(
        WormsScreen::CAMPAIGN,
    ));
    panel
        .pictured_button(icons.named("dynamite"), "Daily challenge", daily_standing(progress))
        .observe(start_daily);
    panel
        .pictured_button(icons.named("girder"), "Custom match", "Your own rules, and friends too")
        .observe(go_to::<Activate>(WormsScreen::SETUP));
    panel
        .pictured_button(icons.named("bat"), "Your teams", "Names, hats, graves and voices")
        .observe(go_to::<Activate>(WormsScreen::TEAMS));
}

fn standing(course: Course, progress: &Progress, invitation: &str) -> String {
    let ([stars, most], all) = (course.stars(progress), course.missions().len());
    match course.won(progress) {
        0 => invitation.to_owned(),
        won => format!("{won} of {all} done · ★ {stars} of {most}"),
    }
}

fn daily_standing(progress: &Progress) -> String {
    let today = jiff::ZonedDateTime::now().date();
    match (progress.score_on(today), progress.streak(today)) {
        (None, 0) => format!("Today: {}", Mission::daily(today).title),
        (None, days) => format!("Win today to keep a streak of {days}"),
        (Some(score), days) => format!("Today's best {score} · streak of {days}"),
    }
}

pub(super) fn start_quick_match(
    _: On<Activate>,
    mut commands: Commands,
    mut seeds: ResMut<Seeds>,
    (progress, teams): (Res<Saved<Progress>>, Res<Saved<OwnTeams>>),
) {
    begin(
        NextMatch::New(quick_match(seeds.draw(), teams.first_team(), progress.quick_level())),
        &mut commands,
    );
}

fn start_daily(_: On<Activate>, mut commands: Commands) {
    let today = Arc::new(Mission::daily(jiff::ZonedDateTime::now().date()));
    begin(NextMatch::Mission(today, MissionStart::WithBriefing), &mut commands);
}
