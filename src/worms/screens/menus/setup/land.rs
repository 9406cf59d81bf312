//! The set-up screen's choices of map and theme, and a picture that is dropped on it.

use std::path::PathBuf;

use bevy::prelude::*;
use shell::Home;
use shell::toast::Toast;
use shell::typography::capitalised;
use shell::widgets::{Chooser, Chosen, Widgets};
use store::Backup;
use worms_game::picture_map::{PictureMap, is_png, name_of, pictures_in};
use worms_sim::{Map, Theme};

use super::draft::Draft;
use super::{SetupPage, ShowDraft};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, take_dropped_picture.run_if(in_state(SetupPage::Match)));
    app.add_systems(Update, offer_maps.in_set(ShowDraft));
}

/// The pictures that follow the kinds of map.
#[derive(Component)]
struct MapChooser(Vec<PathBuf>);

pub(super) fn spawn_map_chooser(grid: &mut ChildSpawnerCommands, home: &Home) {
    let pictures = pictures_in(home).unwrap_or_else(|cause| {
        grid.commands().write_message(Toast::problem("Cannot list your maps", cause));
        Vec::new()
    });
    grid.chooser("Map", [""], 0).insert(MapChooser(pictures)).observe(choose_map);
}

pub(super) fn spawn_theme_chooser(grid: &mut ChildSpawnerCommands, draft: &Draft) {
    let names = Theme::ALL.map(|theme| capitalised(theme.name()));
    let index = draft.theme.map_or(0, |theme| theme as usize + 1);
    grid.chooser("Theme", ["The map's".to_owned()].into_iter().chain(names), index).observe(
        |chosen: On<Chosen>, mut draft: ResMut<Draft>| {
            draft.theme = chosen.value.checked_sub(1).map(|index| Theme::ALL[index]);
        },
    );
}

fn choose_map(chosen: On<Chosen>, chooser: Single<&MapChooser>, mut draft: ResMut<Draft>) {
    match chosen.value.checked_sub(Map::ALL.len()) {
        Some(index) => draft.choose_picture(chooser.0[index].clone()),
        None => (draft.map, draft.picture) = (Map::ALL[chosen.value], None),
    }
}

fn offer_maps(draft: Res<Draft>, chooser: Single<(&mut MapChooser, &mut Chooser)>) {
    let (mut pictures, mut chooser) = chooser.into_inner();
    let index = draft.picture.as_ref().map_or(draft.map as usize, |chosen| {
        let place = pictures.0.iter().position(|path| *path == chosen.path).unwrap_or_else(|| {
            pictures.0.push(chosen.path.clone());
            pictures.0.len() - 1
        });
        Map::ALL.len() + place
    });
    let kinds = Map::ALL.into_iter().map(|map| capitalised(map.name()));
    chooser.offer(kinds.chain(pictures.0.iter().map(|path| name_of(path))).collect(), index);
}

fn take_dropped_picture(
    mut drops: MessageReader<FileDragAndDrop>,
    mut draft: ResMut<Draft>,
    mut toasts: MessageWriter<Toast>,
) {
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf),
        _ => None,
    });
    match dropped.last() {
        Some(path) if is_png(path) => draft.choose_picture(path.clone()),
        Some(path) if !Backup::is_named(path) => {
            let flaw = PictureMap::load(path).err().map(|flaw| format!("{flaw}. "));
            let advice = flaw.unwrap_or_default() + "A map is a .png picture.";
            toasts.write(Toast::news("That is not a map", advice));
        }
        _ => {}
    }
}
