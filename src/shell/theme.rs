//! Every colour, size and font of the interface.

use bevy::prelude::*;

use super::built_in::install;

pub(super) fn plugin(app: &mut App) {
    // Replacing Bevy's default font means that no text needs a handle.
    install(app, &Handle::default(), Font::from_bytes(ttf_inter::REGULAR.to_vec()));
    app.insert_resource(ClearColor(NIGHT));
}

/// A colour from its usual `0xRRGGBB` spelling.
pub const fn rgb(hex: u32) -> Color {
    Color::srgb_u8((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// Panels, and text on anything dark.
pub const CREAM: Color = rgb(0xFFF6E3);
/// Controls at rest, and wells inside a panel.
pub const SAND: Color = rgb(0xF3E0BC);
/// The shaded edge of a panel or a control.
pub const TAN: Color = rgb(0xD3B283);
/// Text on anything light.
pub const INK: Color = rgb(0x3B2A24);
pub const FADED_INK: Color = rgb(0x7D6553);
/// Whatever has the focus or matters most.
pub const GOLD: Color = rgb(0xFFC53D);
pub const DEEP_GOLD: Color = rgb(0xD98A1B);
pub const CORAL: Color = rgb(0xE8553F);
pub const TEAL: Color = rgb(0x2A9DB5);
pub const LEAF: Color = rgb(0x56B04C);
pub const ICE: Color = rgb(0x7FE0F5);
pub const NIGHT: Color = rgb(0x241C2B);
/// Behind text that floats over a game.
pub const PLATE: Color = Color::srgba(0.12, 0.09, 0.15, 0.955);
/// An empty bar or an unlit segment on a plate.
pub const UNLIT: Color = Color::srgba(1.0, 1.0, 1.0, 0.035);
pub const FADED_CREAM: Color = rgb(0xC4B8B4);
/// Dims whatever lies behind a dialog.
pub(super) const SCRIM: Color = Color::srgba(0.09, 0.06, 0.12, 0.7);

/// Teams differ in lightness as well as hue, after Okabe and Ito's colour-blind-safe palette.
pub const TEAM_COLOURS: [Color; 8] = [
    rgb(0xEE4B3A),
    rgb(0x3D8BF2),
    rgb(0xF5E342),
    rgb(0x14B585),
    rgb(0xC77DDB),
    rgb(0xF59E1B),
    rgb(0x7FE0F5),
    rgb(0xF4F1EC),
];
pub const TEAM_EMBLEMS: [&str; 8] = ["♥", "◆", "★", "▲", "●", "■", "▼", "✗"];

/// Every screen fits in this many interface pixels. A 1280×720 window has 1280×720 of them.
pub(super) const SMALLEST_CANVAS: Vec2 = Vec2::new(900.0, 600.0);
pub const GAP: Val = Val::Px(8.0);
pub(super) const MARGIN: Val = Val::Px(12.0);
pub(super) const CONTROL_HEIGHT: f32 = 38.0;
/// The least that a finger can hit, in the logical pixels of the window.
pub(super) const FINGERTIP: f32 = 44.0;
pub const CONTROL_CORNERS: BorderRadius = BorderRadius::all(Val::Px(11.0));
pub(crate) const PANEL_CORNERS: BorderRadius = BorderRadius::all(Val::Px(20.0));

#[derive(Clone, Copy)]
pub enum TextSize {
    Tiny = 12,
    Small = 14,
    Body = 17,
    Large = 22,
    Heading = 30,
    Title = 56,
}

impl TextSize {
    pub(super) fn font(self) -> TextFont {
        TextFont { font_size: FontSize::Px(f32::from(self as u8)), ..default() }
    }
}

/// What is drawn over what, from the back.
#[derive(Clone, Copy)]
pub enum Layer {
    WorldLabels,
    Hud,
    Menu,
    Overlay,
    Fade,
    Toast,
}

impl Layer {
    pub fn z(self) -> GlobalZIndex {
        GlobalZIndex(self as i32)
    }
}

/// A node that covers the window and centres its children in a column.
pub fn full_screen() -> Node {
    Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        flex_direction: FlexDirection::Column,
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        row_gap: GAP,
        padding: UiRect::all(MARGIN),
        ..default()
    }
}

pub fn row() -> Node {
    Node { align_items: AlignItems::Center, column_gap: GAP, ..default() }
}

/// A row of two equal parts.
pub fn halves() -> Node {
    Node { display: Display::Grid, grid_template_columns: RepeatedGridTrack::flex(2, 1.0), ..row() }
}

pub fn column() -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: GAP, ..default() }
}

/// A column that shares a row's width equally with its siblings.
pub fn equal_column() -> Node {
    Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..column() }
}

/// What a node covers, in interface pixels.
pub fn area_of((node, place): (&ComputedNode, &UiGlobalTransform)) -> Rect {
    let scale = node.inverse_scale_factor();
    Rect::from_center_size(place.translation * scale, node.size() * scale)
}
