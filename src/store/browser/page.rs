//! What the web page does for the store. `web/page.js` says where each is written.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = readFile)]
    pub(super) fn read_file(path: &str) -> Option<Vec<u8>>;
    /// The file keeps its first `kept` bytes, and ends with `bytes`.
    #[wasm_bindgen(js_name = writeFile)]
    pub(super) fn write_file(path: &str, kept: usize, bytes: &[u8]);
    #[wasm_bindgen(js_name = backdateFile)]
    pub(super) fn backdate_file(path: &str, time: f64);
    #[wasm_bindgen(js_name = deleteFile)]
    pub(super) fn delete_file(path: &str);
    #[wasm_bindgen(js_name = listFiles)]
    pub(super) fn list_files() -> Vec<String>;
    /// When it last changed, in milliseconds since 1970.
    #[wasm_bindgen(js_name = fileTime)]
    pub(super) fn file_time(path: &str) -> Option<f64>;

    #[wasm_bindgen(js_name = holdFile)]
    pub(super) fn hold_file(path: &str);
    #[wasm_bindgen(js_name = releaseFile)]
    pub(super) fn release_file(path: &str);
    #[wasm_bindgen(js_name = isFileHeld)]
    pub(super) fn is_file_held(path: &str) -> bool;

    #[wasm_bindgen(js_name = areFilesKnown)]
    pub(super) fn are_files_known() -> bool;
    /// As [`write_file`], but only if the page is hidden or closed before the file is next written.
    #[wasm_bindgen(js_name = writeFileOnParting)]
    pub(super) fn write_file_on_parting(path: &str, kept: usize, bytes: &[u8]);
    /// What a held file was in this tab, once, if another tab has changed it since.
    #[wasm_bindgen(js_name = takeOvertaken)]
    pub(super) fn take_overtaken(path: &str) -> Option<Vec<u8>>;
}
