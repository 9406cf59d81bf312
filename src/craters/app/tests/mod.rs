//! The whole game, with everything but a window and a renderer, driven by injected input.

mod camera;
mod keeping;
mod league;
mod mashing;
mod missions;
mod online;
mod own_maps;
mod own_rules;
mod own_teams;
mod phone;
mod refereeing;
mod screens;
mod shot_help;
mod stray_input;
mod test_player;
mod tictactoe;
mod tools;
mod touch;
mod weapon_picker;
mod worms;
