//! How large the interface is drawn, and how it changes for fingers and for a phone's screen.

use bevy::prelude::*;
use bevy::ui::UiSystems;
use bevy::ui_widgets::Button;
use bevy::window::RequestRedraw;

use super::input::Device;
use super::settings::Settings;
use super::theme::{CONTROL_HEIGHT, FINGERTIP, SMALLEST_CANVAS};

/// The window size at which an interface pixel is one logical pixel.
const REFERENCE_WINDOW: Vec2 = Vec2::new(1000.0, 720.0);
/// What stands for [`SMALLEST_CANVAS`] on a phone, in interface pixels.
const SMALLEST_LOW_CANVAS: Vec2 = Vec2::new(900.0, 400.0);
const SMALLEST_UPRIGHT_CANVAS: Vec2 = Vec2::new(416.0, 680.0);
/// In logical pixels. A touch screen that is narrower or lower than this is a phone's.
const SMALLEST_TABLET: f32 = 600.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Canvas>();
    let adapt = (measure_canvas, adapt_layouts, enlarge_buttons).chain();
    app.add_systems(PostUpdate, adapt.in_set(AdaptSet).before(UiSystems::Prepare));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct AdaptSet;

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Canvas {
    shape: Shape,
    /// The least side of a target, in interface pixels. It is 0 but on a touch screen.
    pub fingertip: f32,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Shape {
    #[default]
    Roomy,
    Low,
    Upright,
}

impl Canvas {
    pub fn is_touched(self) -> bool {
        self.fingertip > 0.0
    }

    /// A phone on its side.
    pub fn is_low(self) -> bool {
        self.shape == Shape::Low
    }

    /// A phone that is not on its side.
    pub fn is_upright(self) -> bool {
        self.shape == Shape::Upright
    }
}

/// Changes its entity's `Node` on a touch screen. Nothing else may change that node.
#[derive(Component)]
pub struct ByTouch {
    applies: fn(Canvas) -> bool,
    change: fn(&mut Node, Canvas),
    usual: Option<Node>,
}

impl ByTouch {
    pub fn any(change: fn(&mut Node, Canvas)) -> Self {
        Self { applies: Canvas::is_touched, change, usual: None }
    }

    pub fn low(change: fn(&mut Node, Canvas)) -> Self {
        Self { applies: Canvas::is_low, change, usual: None }
    }

    pub fn upright(change: fn(&mut Node, Canvas)) -> Self {
        Self { applies: Canvas::is_upright, change, usual: None }
    }

    pub fn hidden() -> Self {
        Self::any(|node, _| node.display = Display::None)
    }

    /// For a node of a set height, which larger buttons would overflow.
    pub fn as_tall_as_it_needs() -> Self {
        Self::any(|node, _| node.height = Val::Auto)
    }
}

/// A button's least width and height, where there is a mouse.
#[derive(Component)]
struct UsualSize([Val; 2]);

fn measure_canvas(
    (settings, device): (Res<Settings>, Res<Device>),
    window: Single<&Window>,
    (mut scale, mut canvas): (ResMut<UiScale>, ResMut<Canvas>),
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (size, is_touched) = (window.size(), *device == Device::Touch);
    let (shape, smallest) = match is_touched && size.min_element() < SMALLEST_TABLET {
        false => (Shape::Roomy, SMALLEST_CANVAS),
        true if size.x > size.y => (Shape::Low, SMALLEST_LOW_CANVAS),
        true => (Shape::Upright, SMALLEST_UPRIGHT_CANVAS),
    };
    let least = if is_touched { FINGERTIP / CONTROL_HEIGHT } else { 0.0 };
    let usual = (size / REFERENCE_WINDOW).min_element().max(least);
    let fitting = (usual * settings.interface_scale.share()).min((size / smallest).min_element());
    // A minimised window has no size.
    if fitting > 0.0 {
        scale.reborrow().map_unchanged(|scale| &mut scale.0).set_if_neq(fitting);
        let fingertip = if is_touched { FINGERTIP / fitting } else { 0.0 };
        if canvas.set_if_neq(Canvas { shape, fingertip }) {
            redraw.write(RequestRedraw);
        }
    }
}

fn adapt_layouts(canvas: Res<Canvas>, mut nodes: Query<(&mut ByTouch, &mut Node)>) {
    for (mut by_touch, mut node) in &mut nodes {
        if canvas.is_changed() || by_touch.usual.is_none() {
            let mut adapted = by_touch.usual.get_or_insert_with(|| node.clone()).clone();
            if (by_touch.applies)(*canvas) {
                (by_touch.change)(&mut adapted, *canvas);
            }
            node.set_if_neq(adapted);
        }
    }
}

fn enlarge_buttons(
    mut commands: Commands,
    canvas: Res<Canvas>,
    mut buttons: Query<(Entity, &mut Node, Option<&UsualSize>), With<Button>>,
) {
    for (button, mut node, usual) in &mut buttons {
        let usual = match usual {
            Some(usual) if canvas.is_changed() => usual.0,
            None if canvas.is_touched() => [node.min_width, node.min_height],
            _ => continue,
        };
        commands.entity(button).try_insert(UsualSize(usual));
        [node.min_width, node.min_height] = usual.map(|side| match side {
            _ if !canvas.is_touched() => side,
            Val::Px(pixels) => px(pixels.max(canvas.fingertip)),
            _ => px(canvas.fingertip),
        });
    }
}
