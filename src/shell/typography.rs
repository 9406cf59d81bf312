//! Text on screen.

use std::borrow::Cow;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::theme::TextSize;

/// All in interface pixels. A name may take two small lines.
const TALLEST_NAME: f32 = 32.0;
const SHRINKING_STEP: f32 = 2.0;
const SMALLEST_LETTERS: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, shrink_to_fit);
}

/// The size that it has if there is room.
#[derive(Component)]
struct Fitted(TextSize);

pub fn text(words: impl Into<String>, size: TextSize, colour: Color) -> impl Bundle {
    (Text::new(left_to_right(&words.into())), size.font(), TextColor(colour))
}

/// The games name things in lower case, as commands and sentences want them.
pub fn capitalised(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn one_line(words: impl Into<String>, size: TextSize, colour: Color) -> impl Bundle {
    (text(words, size, colour), TextLayout::no_wrap())
}

/// Changes a text only if it differs, since laying it out again is dear.
pub fn set_text(text: &mut Mut<Text>, words: impl AsRef<str>) {
    let words = left_to_right(words.as_ref());
    if text.0 != words {
        text.0 = words.into_owned();
    }
}

/// A sentence that began with a name in Hebrew or Arabic would otherwise all run from the right.
fn left_to_right(words: &str) -> Cow<'_, str> {
    const MARK: char = '\u{200e}';
    let runs_from_the_right =
        |letter| matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fefc}');
    if words.contains(runs_from_the_right) { format!("{MARK}{words}").into() } else { words.into() }
}

/// For a name that a player chose: it takes smaller letters, and more lines, to fit its place.
pub fn fitted(name: impl Into<String>, size: TextSize, colour: Color) -> impl Bundle {
    (text(name, size, colour), TextLayout::linebreak(LineBreak::WordOrCharacter), Fitted(size))
}

fn shrink_to_fit(
    mut names: Query<(&Fitted, Ref<Text>, &ComputedNode, &mut TextFont)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (Fitted(usual), name, node, mut font) in &mut names {
        let FontSize::Px(size) = font.font_size else { continue };
        let is_too_tall = node.size().y * node.inverse_scale_factor() > TALLEST_NAME;
        if name.is_changed() {
            font.set_if_neq(usual.font());
        } else if is_too_tall && size > SMALLEST_LETTERS {
            font.font_size = FontSize::Px((size - SHRINKING_STEP).max(SMALLEST_LETTERS));
        } else {
            continue;
        }
        redraw.write(RequestRedraw);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_sentence_with_letters_that_run_from_the_right_is_marked() {
        assert_eq!(left_to_right("שלום wins!"), "\u{200e}שלום wins!");
        assert_eq!(left_to_right("紅隊 wins!"), "紅隊 wins!");
    }
}
