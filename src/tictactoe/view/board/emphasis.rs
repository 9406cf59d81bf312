//! What a board draws the eye to, and the colour that this gives each cell.

use bevy::prelude::*;
use shell::theme;
use tictactoe_game::rules::{Cell, CellSet, Move, Piece, Position, Side, SmallBoard, Variant};

use super::palette::*;

#[derive(Component, Default, PartialEq)]
pub(crate) struct Emphasis {
    pub(crate) pointed: Option<Cell>,
    /// The piece about to be played: raised in its tray, and a ghost on the pointed cell.
    pub(crate) in_hand: Option<Piece>,
    pub(crate) last_played: Option<Cell>,
    pub(crate) hinted: Option<Move>,
    pub(crate) blamed: Option<Cell>,
    pub(crate) threatened: CellSet,
}

/// How a cell stands out, from the most to the least.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Highlight {
    Winning,
    Blamed,
    Hinted,
    Pointed,
    LastPlayed,
    Threatened,
    /// Under a piece in a cube, whose tiles are seen at a slant, or in a small board that is won.
    Owned(Side),
    /// On a line through the pointed cell, or in the small board that it would send the rival to.
    Linked,
    /// Beside a winning line, or in a small board that cannot be played in.
    Dimmed,
    Plain,
}

impl Emphasis {
    /// The highlight of each cell.
    pub(crate) fn on(&self, position: &Position) -> impl Fn(Cell) -> Highlight {
        let (winning, linked, open) =
            (position.winning_cells(), self.linked(position), open_cells(position));
        move |cell| match Some(cell) {
            _ if winning.contains(cell) => Highlight::Winning,
            here if self.blamed == here => Highlight::Blamed,
            _ if !winning.is_empty() => Highlight::Dimmed,
            here if self.hinted.map(|hint| hint.cell) == here => Highlight::Hinted,
            here if self.pointed == here && self.is_choosing() => Highlight::Pointed,
            here if self.last_played == here => Highlight::LastPlayed,
            here if self.pointed == here => Highlight::Pointed,
            _ if self.threatened.contains(cell) => Highlight::Threatened,
            _ if let Some(side) = owner(position, cell) => Highlight::Owned(side),
            _ if linked.contains(cell) => Highlight::Linked,
            _ if !open.contains(cell) => Highlight::Dimmed,
            _ => Highlight::Plain,
        }
    }

    fn is_choosing(&self) -> bool {
        self.in_hand.is_some()
    }

    /// The cell whose lines are shown. Those of a hint or of a piece just played would be clutter.
    pub(super) fn studied(&self, position: &Position) -> Option<Cell> {
        let hinted = self.hinted.map(|hint| hint.cell);
        self.pointed.filter(|&cell| position.piece_at(cell).is_none() && Some(cell) != hinted)
    }

    fn linked(&self, position: &Position) -> CellSet {
        let Some(cell) = self.studied(position) else { return CellSet::EMPTY };
        match position.variant() {
            Variant::Classic | Variant::Numerical => CellSet::EMPTY,
            Variant::Cube | Variant::Qubic => position
                .variant()
                .geometry()
                .lines_through(cell)
                .iter()
                .flat_map(|line| line.iter())
                .collect(),
            Variant::Ultimate => {
                let next = self
                    .in_hand
                    .map(|piece| Move { cell, piece })
                    .filter(|&next| position.check(next).is_ok());
                let sent_to = next.and_then(|next| position.after(next).large_board().sent_to());
                sent_to.map_or(CellSet::EMPTY, SmallBoard::cells)
            }
        }
    }
}

fn owner(position: &Position, cell: Cell) -> Option<Side> {
    match position.variant() {
        Variant::Classic | Variant::Numerical => None,
        Variant::Cube | Variant::Qubic => position.piece_at(cell).map(Piece::side),
        Variant::Ultimate => position.large_board().winner_of(SmallBoard::holding(cell)),
    }
}

fn open_cells(position: &Position) -> CellSet {
    let playable = position.playable_cells();
    match position.variant() {
        Variant::Ultimate => SmallBoard::all()
            .map(SmallBoard::cells)
            .filter(|board| board.touches(playable))
            .flat_map(CellSet::iter)
            .collect(),
        variant => variant.geometry().cells,
    }
}

impl Highlight {
    pub(crate) fn colour(self, variant: Variant) -> Color {
        match self {
            Self::Pointed if !variant.is_small() => POINTED_AMONG_MANY_TILE,
            Self::Winning | Self::Pointed => theme::GOLD,
            Self::Blamed => BLAMED_TILE,
            Self::Hinted => HINTED_TILE,
            Self::Threatened => THREATENED_TILE,
            // Among nine cells it is found at a glance.
            Self::LastPlayed if variant.is_small() => LAST_TILE,
            Self::LastPlayed => LAST_AMONG_MANY_TILE,
            Self::Linked if variant == Variant::Ultimate => NEXT_BOARD_TILE,
            Self::Linked => LINED_TILE,
            Self::Dimmed if variant == Variant::Ultimate => CLOSED_TILE,
            Self::Dimmed => TILE.mix(&DUSK, 0.3),
            Self::Owned(side) => OWNED_TILES[side],
            Self::Plain => TILE,
        }
    }
}
