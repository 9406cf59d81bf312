//! What the web page does for the game. `web/page.js` says where each is written.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = readFile)]
    pub(crate) fn read_file(path: &str) -> Option<Vec<u8>>;
    /// The file keeps its first `kept` bytes, and ends with `bytes`.
    #[wasm_bindgen(js_name = writeFile)]
    pub(crate) fn write_file(path: &str, kept: usize, bytes: &[u8]);
    #[wasm_bindgen(js_name = deleteFile)]
    pub(crate) fn delete_file(path: &str);
    #[wasm_bindgen(js_name = listFiles)]
    pub(crate) fn list_files() -> Vec<String>;
    /// When it last changed, in milliseconds since 1970.
    #[wasm_bindgen(js_name = fileTime)]
    pub(crate) fn file_time(path: &str) -> Option<f64>;

    #[wasm_bindgen(js_name = holdFile)]
    pub(crate) fn hold_file(path: &str);
    #[wasm_bindgen(js_name = releaseFile)]
    pub(crate) fn release_file(path: &str);
    #[wasm_bindgen(js_name = isFileHeld)]
    pub(crate) fn is_file_held(path: &str) -> bool;
    /// False while the tab is hidden, or another is playing.
    #[wasm_bindgen(js_name = mayPlay)]
    pub(crate) fn may_play() -> bool;

    #[wasm_bindgen(js_name = addClip)]
    pub(crate) fn add_clip(name: &str, samples: &[f32], sample_rate: u32);
    #[wasm_bindgen(js_name = playClip)]
    pub(crate) fn play_clip(name: &str, pitch: f32, pan: f32, gain: f32);
    /// Left and right take turns in `samples`.
    #[wasm_bindgen(js_name = setMusic)]
    pub(crate) fn set_music(samples: &[i16], sample_rate: u32);
    #[wasm_bindgen(js_name = setGains)]
    pub(crate) fn set_gains(effects: f32, music: f32);

    #[wasm_bindgen(js_name = copyLink)]
    pub(crate) fn copy_link(query: &str);
    pub(crate) fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = askForFile)]
    pub(crate) fn ask_for_file();
    #[wasm_bindgen(js_name = askForText)]
    pub(crate) fn ask_for_text(usual: &str, limit: usize);

    #[wasm_bindgen(js_name = isTouchScreen)]
    pub(crate) fn is_touch_screen() -> bool;
    #[wasm_bindgen(js_name = showGame)]
    pub(crate) fn show_game();
    #[wasm_bindgen(js_name = showCrash)]
    pub(crate) fn show_crash(cause: &str);

    /// Something that the page has to tell the game. Which fields it has depends on its kind.
    pub(crate) type News;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn kind(this: &News) -> String;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn title(this: &News) -> String;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn text(this: &News) -> String;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn bytes(this: &News) -> Vec<u8>;

    #[wasm_bindgen(js_name = takeNews)]
    pub(crate) fn take_news() -> Option<News>;
    #[wasm_bindgen(js_name = onNews)]
    pub(crate) fn on_news(wake: JsValue);
    #[wasm_bindgen(js_name = reportProblem)]
    pub(crate) fn report_problem(title: &str, text: &str);
}
