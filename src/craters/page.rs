//! What the web page does for the game. `web/page.js` says where each is written.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    /// False while the tab is hidden, or another is playing.
    #[wasm_bindgen(js_name = mayPlay)]
    pub(crate) fn may_play() -> bool;

    #[wasm_bindgen(js_name = copyLink)]
    pub(crate) fn copy_link(query: &str);
    #[wasm_bindgen(js_name = setAddress)]
    pub(crate) fn set_address(query: &str);

    pub(crate) fn update();

    pub(crate) fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = askForFile)]
    pub(crate) fn ask_for_file();
    #[wasm_bindgen(js_name = askForText)]
    pub(crate) fn ask_for_text(usual: &str, limit: usize);

    #[wasm_bindgen(js_name = isTouchScreen)]
    pub(crate) fn is_touch_screen() -> bool;
    #[wasm_bindgen(js_name = setFullScreen)]
    pub(crate) fn set_full_screen(is_wanted: bool);
    #[wasm_bindgen(js_name = showFailure)]
    pub(crate) fn show_failure(heading: &str, words: &str);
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
