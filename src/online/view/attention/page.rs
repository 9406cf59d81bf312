//! A hidden tab gets no frames, so the page does the calling.

use bevy::prelude::*;
use shell::audio::CommonSound;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = callPlayer)]
    fn call_player(words: &str, clip: &str);

    #[wasm_bindgen(js_name = setTitle)]
    pub(super) fn set_title_at_once(title: &str);

    #[wasm_bindgen(js_name = askToNotify)]
    pub(crate) fn ask_to_notify();
}

pub(super) fn call_at_once(words: &str) {
    call_player(words, CommonSound::YOUR_TURN.name);
}

pub(super) fn call_from_a_frame(_: &mut World) {}
