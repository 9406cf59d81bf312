//! The buttons beside the board, and the game's part of the pause menu.

use bevy::prelude::*;
use shell::canvas::{ByTouch, Canvas};
use shell::pause::PauseExtras;
use shell::saved::Saved;
use shell::screens::{Overlay, RoomSlot, close_overlay, go_to, open};
use shell::theme;
use shell::theme::TextSize;
use shell::typography::{one_line, set_text};
use shell::widgets::{Activate, Widgets, set_shown};
use table::Seat;
use tictactoe_game::saved_games::SavedGames;

use super::coach::{Coach, Notes};
use super::saving::on_offer;
use super::{Playing, Request, Series, send};
use crate::board::Orbit;
use crate::screens::Opening;
use crate::{BoardScreen, ViewSet};

const CONTINUE: &str = "Continue saved game";
/// On a phone on its side, where the board needs the rest.
const NARROW_WIDTH: f32 = 216.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(extend_pause_menu);
    app.add_systems(Update, (show_buttons, label_switches).in_set(Playing).in_set(ViewSet::Show));
}

#[derive(Component)]
enum ButtonGroup {
    All,
    Continue,
}

/// The label of a button that changes with what it has done.
#[derive(Component, Clone, Copy)]
enum Switch {
    Verdicts,
    Memory,
    Warnings,
    Spread,
}

pub(super) fn spawn(sidebar: &mut ChildSpawnerCommands, series: &Series) {
    sidebar.spawn((ButtonGroup::All, theme::column())).with_children(|all| {
        all.button(CONTINUE).insert(ButtonGroup::Continue).observe(continue_saved_game);
        let grid = Node {
            display: Display::Grid,
            grid_template_columns: RepeatedGridTrack::flex(2, 1.0),
            column_gap: px(6),
            row_gap: px(6),
            ..default()
        };
        all.spawn((grid, ByTouch::any(fit_phone))).with_children(|grid| fill_grid(grid, series));
    });
}

fn fit_phone(grid: &mut Node, canvas: Canvas) {
    if canvas.is_upright() {
        grid.grid_template_columns = RepeatedGridTrack::flex(3, 1.0);
    } else if canvas.is_low() {
        grid.width = px(NARROW_WIDTH);
    }
}

fn fill_grid(grid: &mut ChildSpawnerCommands, series: &Series) {
    let setup = *series.setup();
    let may_be_helped = series.table().has(Seat::Local) && series.table().allows_help();
    if series.puzzle().is_some() {
        grid.button("Start again").observe(send(Request::NewGame));
    } else if may_be_helped {
        grid.button("Undo").observe(send(Request::Undo));
        grid.button("Redo").observe(send(Request::Redo));
    }
    if may_be_helped {
        grid.button("Hint").observe(send(Request::Hint));
    }
    if series.table().allows_help() {
        if series.puzzle().is_none() {
            switch(grid, Switch::Verdicts).observe(send(Request::ToggleVerdicts));
        }
        switch(grid, Switch::Warnings).observe(send(Request::ToggleWarnings));
    }
    if setup.has_learner() {
        switch(grid, Switch::Memory).observe(send(Request::ToggleMemory));
    }
    if !setup.variant.geometry().is_flat() {
        switch(grid, Switch::Spread)
            .observe(|_: On<Activate>, mut orbit: Single<&mut Orbit>| orbit.toggle_spread());
    }
    if series.table().is_online() {
        grid.spawn((RoomSlot::Buttons, theme::column()));
    }
    grid.button("Menu").observe(open::<Activate>(Overlay::Pause));
}

fn switch<'a>(grid: &'a mut ChildSpawnerCommands, switch: Switch) -> EntityCommands<'a> {
    let mut button = grid.blank_button();
    button.with_child((switch, one_line("", TextSize::Body, theme::INK)));
    button
}

fn continue_saved_game(
    _: On<Activate>,
    series: Single<&Series>,
    saved: Res<Saved<SavedGames>>,
    mut commands: Commands,
) {
    if let Some(game) = on_offer(&series, &saved) {
        commands.queue(Opening::Saved(Box::new(game.clone())));
    }
}

fn show_buttons(
    series: Single<&Series>,
    saved: Res<Saved<SavedGames>>,
    mut groups: Query<(&ButtonGroup, &mut Node)>,
) {
    for (group, mut node) in &mut groups {
        let is_shown = match group {
            ButtonGroup::All => !series.is_over(),
            ButtonGroup::Continue => on_offer(&series, &saved).is_some(),
        };
        set_shown(&mut node, is_shown);
    }
}

fn label_switches(
    coach: Single<&Coach>,
    orbit: Single<&Orbit>,
    mut labels: Query<(&Switch, &mut Text)>,
) {
    let ticked = |label: &str, is_on| format!("{label}{}", if is_on { " ✓" } else { "" });
    for (switch, mut text) in &mut labels {
        let label = match switch {
            Switch::Verdicts => ticked("Verdicts", coach.notes() == Notes::Verdicts),
            Switch::Memory => ticked("Memory", coach.notes() == Notes::Memory),
            Switch::Warnings => ticked("Threats", coach.warns()),
            Switch::Spread => if orbit.is_spread() { "Close up" } else { "Spread" }.to_owned(),
        };
        set_text(&mut text, label);
    }
}

/// These are also how a gamepad reaches what it has no button left for.
fn extend_pause_menu(
    added: On<Add, PauseExtras>,
    table: Single<(&Series, &Coach)>,
    saved: Res<Saved<SavedGames>>,
    mut commands: Commands,
) {
    let (series, coach) = *table;
    if series.table().is_online() {
        return;
    }
    commands.entity(added.entity).with_children(|menu| {
        if on_offer(series, &saved).is_some() {
            menu.button(CONTINUE).observe(continue_saved_game);
        }
        let mut offer = |label: &str, request| {
            menu.button(label).observe(send(request)).observe(close_overlay::<Activate>);
        };
        offer(if series.puzzle().is_some() { "Start again" } else { "New game" }, Request::NewGame);
        let warnings = if coach.warns() { "Stop warning of threats" } else { "Warn of threats" };
        offer(warnings, Request::ToggleWarnings);
        if series.setup().has_learner() {
            offer("Learner's memory", Request::ToggleMemory);
        }
        match series.puzzle() {
            Some(_) => menu.button("All puzzles").observe(go_to::<Activate>(BoardScreen::PUZZLES)),
            None => menu.button("Board and players").observe(go_to::<Activate>(BoardScreen::SETUP)),
        };
    });
}
