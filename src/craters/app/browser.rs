//! Bevy on a web page's canvas, and what passes between the game and the page.

use bevy::app::PanicHandlerPlugin;
use bevy::audio::AudioPlugin;
use bevy::diagnostic::FrameCount;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;
use bevy::time::TimeReceiver;
use bevy::window::RequestRedraw;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use shell::Home;
use shell::host::{BrowserRequest, FileOffered, TextGiven};
use shell::input::Device;
use shell::pause::pause_any_game;
use shell::quality::{PictureLost, Renderer};
use shell::saved::FilesChanged;
use shell::screens::ClockOnScreen;
use shell::toast::Toast;
use wasm_bindgen::closure::Closure;

use super::engine;
use crate::page;

/// By this frame the first shaders are compiled, and the canvas has a picture.
const FIRST_FRAME_SHOWN: u32 = 4;

pub(super) fn on_the_canvas(log_filter: Option<String>) -> App {
    let window = Window {
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // The page decides, key by key, which are the game's and which the browser's.
        prevent_default_event_handling: false,
        ..default()
    };
    let plugins = engine::plugins(window, default(), log_filter);
    let mut app = App::new();
    // The page reports a panic, and plays the sound.
    app.add_plugins(plugins.disable::<PanicHandlerPlugin>().disable::<AudioPlugin>());
    app
}

pub(super) fn plugin(app: &mut App) {
    if page::is_touch_screen() {
        app.insert_resource(Device::Touch);
    }
    app.main_mut().update_schedule = Some(FrameIfAllowed.intern());
    app.add_systems(FrameIfAllowed, run_frame);
    app.add_systems(PreStartup, (wake_on_news, note_renderer));
    app.add_systems(First, show_lost_picture.run_if(resource_added::<PictureLost>));
    app.add_systems(First, hear_news);
    app.add_systems(Last, (pass_on_requests, show_game_when_drawn));
}

/// A tab that is not playing runs no system at all, and so changes no file.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct FrameIfAllowed;

fn run_frame(world: &mut World) {
    if page::may_play() {
        world.run_schedule(Main);
    } else {
        // The renderer sends the time of every frame, and panics if nobody takes it.
        let _unwanted = world.resource::<TimeReceiver>().0.try_recv();
    }
}

fn wake_on_news(event_loop: Res<EventLoopProxyWrapper>) {
    let event_loop = (**event_loop).clone();
    let wake = move || _ = event_loop.send_event(WinitUserEvent::WakeUp);
    page::on_news(Closure::<dyn Fn()>::new(wake).into_js_value());
}

fn hear_news(
    mut commands: Commands,
    clock: Res<ClockOnScreen>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    while let Some(news) = page::take_news() {
        redraw.write(RequestRedraw);
        match news.kind().as_str() {
            "notice" => _ = commands.write_message(Toast::news(news.title(), news.text())),
            "problem" => _ = commands.write_message(Toast::problem(news.title(), news.text())),
            "file" => {
                commands.write_message(FileOffered { name: news.title(), bytes: news.bytes() });
            }
            "text" => _ = commands.write_message(TextGiven(news.text())),
            "files" => commands.run_system_cached(take_in_files),
            "away" if clock.waits_for_viewer() => commands.run_system_cached(pause_any_game),
            _only_a_reason_to_wake => {}
        }
    }
}

fn pass_on_requests(mut requests: MessageReader<BrowserRequest>) {
    for request in requests.read() {
        match request {
            BrowserRequest::CopyLink { query } => page::copy_link(query),
            BrowserRequest::Address { query } => page::set_address(query),
            BrowserRequest::Update => page::update(),
            BrowserRequest::Download { name, bytes } => page::download(name, bytes),
            BrowserRequest::FullScreen(is_wanted) => page::set_full_screen(*is_wanted),
            BrowserRequest::File => page::ask_for_file(),
            BrowserRequest::Text { usual, limit } => page::ask_for_text(usual, *limit),
        }
    }
}

fn show_game_when_drawn(frames: Res<FrameCount>) {
    if frames.0 == FIRST_FRAME_SHOWN {
        page::show_game();
    }
}

fn note_renderer(mut commands: Commands, adapter: Res<RenderAdapterInfo>) {
    commands.insert_resource(Renderer::of(&adapter));
}

fn show_lost_picture(lost: Res<PictureLost>) {
    error!("{}", lost.0);
    page::show_failure(
        "The picture was lost",
        "The browser's graphics failed. Your match is saved.",
    );
}

fn take_in_files(mut commands: Commands, home: Res<Home>) {
    if let Err(cause) = crate::backup::take_in_unmerged(&home) {
        commands.write_message(Toast::problem("Another tab's play is kept apart", cause));
    }
    commands.write_message(FilesChanged);
}
