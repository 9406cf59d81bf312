//! Text on screen.

use bevy::prelude::*;

use super::theme::{self, TextSize};

/// In characters. A longer name is set smaller.
const SHORT_NAME: usize = 12;

pub(crate) fn text(words: impl Into<String>, size: TextSize, colour: Color) -> impl Bundle {
    (Text::new(words), size.font(), TextColor(colour))
}

/// The games name things in lower case, as commands and sentences want them.
pub(crate) fn capitalised(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Makes text readable straight over a game.
pub(crate) fn drop_shadow(depth: f32) -> TextShadow {
    TextShadow { offset: Vec2::new(0.0, depth), color: theme::SHADOW }
}

pub(crate) fn one_line(words: impl Into<String>, size: TextSize, colour: Color) -> impl Bundle {
    (text(words, size, colour), TextLayout::no_wrap())
}

/// Changes a text only if it differs, since laying it out again is dear.
pub(crate) fn set_text(text: &mut Mut<Text>, words: impl AsRef<str>) {
    if text.0 != words.as_ref() {
        words.as_ref().clone_into(&mut text.0);
    }
}

/// For a name that a player chose: it takes smaller letters, and more lines, to fit its place.
pub(crate) fn fitted(name: impl Into<String>, size: TextSize, colour: Color) -> impl Bundle {
    let name = name.into();
    let size = size_to_fit(&name, size);
    (text(name, size, colour), TextLayout::linebreak(LineBreak::WordOrCharacter))
}

pub(crate) fn size_to_fit(name: &str, usual: TextSize) -> TextSize {
    if name.chars().count() > SHORT_NAME { TextSize::Tiny } else { usual }
}
