//! On a touch screen, a panel that is too tall scrolls under a finger.

use bevy::prelude::*;
use bevy::ui::{IgnoreScroll, UiSystems};
use bevy::window::RequestRedraw;

use crate::canvas::AdaptSet;
use crate::theme;

/// All in interface pixels. The thumb keeps clear of the panel's round corners.
const THUMB_WIDTH: f32 = 6.0;
const THUMB_INSET: Vec2 = Vec2::new(6.0, 14.0);
const FOOTER_RIM: f32 = 7.0;
/// A panel that hides no more than its own padding has nothing more to show.
const NEGLIGIBLE: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(follow_finger).add_observer(add_thumb);
    let before_layout = (keep_contents_whole, place_thumbs, hold_footers).after(AdaptSet);
    app.add_systems(PostUpdate, before_layout.before(UiSystems::Prepare));
    app.add_systems(Last, wake_for_thumbs);
}

#[derive(Component, Default)]
#[require(ScrollPosition)]
pub(super) struct Scrolls;

#[derive(Component)]
struct Footer;

/// The last row of a panel, which stays in view while the rest scrolls behind it.
pub fn footer(layout: Node) -> impl Bundle {
    let rim = Outline::new(px(0), px(0), theme::CREAM);
    (Footer, layout, Pickable::default(), BackgroundColor(theme::CREAM), rim)
}

/// Shows that there is more, and which part is in view.
#[derive(Component)]
struct Thumb;

/// In interface pixels.
fn hidden_height(panel: &ComputedNode) -> f32 {
    (panel.content_size.y - panel.size.y).max(0.0) * panel.inverse_scale_factor()
}

fn follow_finger(
    drag: On<Pointer<Drag>>,
    scale: Res<UiScale>,
    mut panels: Query<(&ComputedNode, &mut ScrollPosition), With<Scrolls>>,
) {
    if let Ok((panel, mut scroll)) = panels.get_mut(drag.entity)
        && drag.pointer_id.is_touch()
    {
        let end = hidden_height(panel);
        scroll.y = (scroll.y.min(end) - drag.delta.y / scale.0).clamp(0.0, end);
    }
}

fn add_thumb(added: On<Add, Scrolls>, mut commands: Commands) {
    let hidden = Node { display: Display::None, ..default() };
    let look = (hidden, BackgroundColor(theme::DEEP_GOLD));
    commands.spawn((Thumb, ChildOf(added.entity), IgnoreScroll(BVec2::TRUE), look));
}

/// Or they would be squeezed before the panel scrolled.
fn keep_contents_whole(
    panels: Query<&Children, (With<Scrolls>, Or<(Changed<Children>, Changed<Node>)>)>,
    mut nodes: Query<&mut Node, Without<Scrolls>>,
) {
    for &child in panels.iter().flatten() {
        if let Ok(node) = nodes.get_mut(child) {
            node.map_unchanged(|node| &mut node.flex_shrink).set_if_neq(0.0);
        }
    }
}

fn place_thumbs(
    panels: Query<(&Node, &ComputedNode, &ScrollPosition), Without<Thumb>>,
    mut thumbs: Query<(&ChildOf, &mut Node), With<Thumb>>,
) {
    for (panel, mut thumb) in &mut thumbs {
        let Ok((layout, panel, scroll)) = panels.get(panel.parent()) else { continue };
        let (hidden, shown) = (hidden_height(panel), panel.size.y * panel.inverse_scale_factor());
        let has_more = layout.overflow.y == OverflowAxis::Scroll && hidden > NEGLIGIBLE;
        let share = (shown - 2.0 * THUMB_INSET.y) / (shown + hidden).max(1.0);
        thumb.set_if_neq(match has_more {
            true => Node {
                position_type: PositionType::Absolute,
                right: px(THUMB_INSET.x),
                top: px(THUMB_INSET.y + scroll.y.min(hidden) * share),
                width: px(THUMB_WIDTH),
                height: px(shown * share),
                border_radius: BorderRadius::MAX,
                ..default()
            },
            false => Node { display: Display::None, ..default() },
        });
    }
}

fn hold_footers(
    panels: Query<(&Node, &ComputedNode, &ScrollPosition)>,
    mut footers: Query<(&ChildOf, &mut UiTransform, &mut Outline), With<Footer>>,
) {
    for (panel, mut transform, outline) in &mut footers {
        let Ok((layout, panel, scroll)) = panels.get(panel.parent()) else { continue };
        let scrolls = layout.overflow.y == OverflowAxis::Scroll;
        let lift = if scrolls { (hidden_height(panel) - scroll.y).max(0.0) } else { 0.0 };
        transform.set_if_neq(UiTransform::from_translation(Val2::px(0.0, -lift)));
        // It covers what passes through the panel's padding.
        let rim = px(lift.min(FOOTER_RIM));
        outline.map_unchanged(|outline| &mut outline.width).set_if_neq(rim);
    }
}

/// A thumb goes by the last frame's layout, so a new layout needs one frame more.
fn wake_for_thumbs(
    panels: Query<&ComputedNode, With<Scrolls>>,
    mut last_hidden: Local<f32>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let hidden = panels.iter().map(hidden_height).sum();
    if std::mem::replace(&mut *last_hidden, hidden) != hidden {
        redraw.write(RequestRedraw);
    }
}
