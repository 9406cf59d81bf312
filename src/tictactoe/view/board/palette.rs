//! The colours of the diorama.

use bevy::prelude::*;
use shell::theme;
use shell::theme::rgb;
use tictactoe_game::rules::Side;

pub(super) const ZENITH: Color = rgb(0x4FA3DC);
pub(super) const HAZE: Color = rgb(0xA9D9EE);
pub(super) const HORIZON: Color = rgb(0xFFE3BD);
pub(super) const CLOUD: Color = rgb(0xFFFDF6);

pub(super) const GRASS: Color = rgb(0x84BD50);
pub(super) const SHADED_GRASS: Color = rgb(0x4F8F3C);
pub(super) const SOIL: [Color; 3] = [rgb(0xA96F42), rgb(0xD09A5E), rgb(0x8A5636)];
pub(super) const FOLIAGE: [Color; 2] = [rgb(0x3F9A55), rgb(0x66B34A)];
pub(super) const WOOD: Color = rgb(0xC98B4F);
pub(super) const DARK_WOOD: Color = rgb(0x80502F);

pub(super) const TILE: Color = rgb(0xF1E6D2);
pub(super) const LAST_TILE: Color = rgb(0xEBCB9B);
pub(super) const LAST_AMONG_MANY_TILE: Color = rgb(0x2B2140);
pub(super) const POINTED_AMONG_MANY_TILE: Color = rgb(0xFFA21F);
pub(super) const OWNED_TILES: [Color; 2] = [rgb(0xF8BFAE), rgb(0xA6DAE0)];
pub(super) const THREATENED_TILE: Color = rgb(0xF5223F);
/// In `ultimate`: a small board that cannot be played in, and the one that a move would send to.
pub(super) const CLOSED_TILE: Color = rgb(0xD2B994);
pub(super) const NEXT_BOARD_TILE: Color = rgb(0xB4D2EE);
pub(super) const LINED_TILE: Color = rgb(0xFAD66B);
pub(super) const HINTED_TILE: Color = rgb(0x8FE07A);
pub(super) const BLAMED_TILE: Color = rgb(0xB98AD9);
/// What is not part of a winning line is mixed with this.
pub(super) const DUSK: Color = rgb(0x8C8290);
pub(super) const GLOW: Color = rgb(0xFFEB8A);
pub(super) const CONTACT_SHADOW: Color = Color::srgba(0.22, 0.1, 0.05, 0.4);

pub fn side_colour(side: Side) -> Color {
    [theme::CORAL, theme::TEAL][side]
}
