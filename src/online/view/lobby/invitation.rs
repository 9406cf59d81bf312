//! The room's link: as text, as a QR code, and for the clipboard.

use bevy::prelude::*;
use online_protocol::RoomLink;
use qrcodegen::{QrCode, QrCodeEcc};
use shell::pictures::{icon, image_of};
use shell::theme::{self, TextSize};
use shell::typography::text;
use shell::widgets::Widgets;

use crate::RoomSet;
use crate::parts::Drawn;
use crate::room::{OpenRoom, copy_link};
use crate::venue::Hosting;

/// In interface pixels.
const CODE_SIDE: f32 = 126.0;
const WORDS_WIDTH: f32 = 186.0;
const PIXELS_A_MODULE: u32 = 6;
/// In modules. The pale panel round it is the rest of the margin that a scanner wants.
const MARGIN: i32 = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_link.in_set(RoomSet::Show));
}

pub(super) fn card() -> impl Bundle {
    (Drawn::<RoomLink>::blank(), Node { flex_shrink: 0.0, ..theme::row() })
}

fn show_link(
    mut commands: Commands,
    (room, hosting): (Res<OpenRoom>, Option<Res<Hosting>>),
    mut images: ResMut<Assets<Image>>,
    card: Single<(Entity, &mut Drawn<RoomLink>)>,
) {
    let ((card, mut drawn), Some(link)) = (card.into_inner(), room.client().link()) else { return };
    drawn.show(link, commands.entity(card), |link, card| {
        debug!("link: {link}");
        let hosted = hosting.as_ref().and_then(|it| it.running()).filter(|it| it.site == link.site);
        let about = match hosted {
            _ if link.site.is_this_machine() => "It opens only on this machine.",
            Some(hosted) if !hosted.has_page => {
                "Friends need the desktop game: this copy has no site."
            }
            Some(_) => "For a phone on your Wi-Fi.",
            None => "Send it, or let a phone scan it.",
        };
        code_of(&link.to_string())
            .into_iter()
            .for_each(|code| _ = card.spawn(icon(images.add(code), CODE_SIDE)));
        card.spawn(Node { width: px(WORDS_WIDTH), row_gap: px(4), ..theme::column() })
            .with_children(|words| {
                words.spawn((
                    text(link.to_string(), TextSize::Tiny, theme::INK),
                    TextLayout::linebreak(LineBreak::AnyCharacter),
                ));
                words.spawn(text(about, TextSize::Tiny, theme::FADED_INK));
                words.button("Copy the link").observe(copy_link);
            });
    });
}

fn code_of(link: &str) -> Option<Image> {
    let code = QrCode::encode_text(link, QrCodeEcc::Low).ok()?;
    Some(image_of(UVec2::splat((code.size() + 2 * MARGIN) as u32 * PIXELS_A_MODULE), |pixel| {
        let module = (pixel / PIXELS_A_MODULE).as_ivec2() - MARGIN;
        let colour = if code.get_module(module.x, module.y) { theme::NIGHT } else { Color::WHITE };
        colour.to_srgba().to_u8_array()
    }))
}
