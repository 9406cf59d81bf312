//! A page's socket. The browser calls it, so it answers pings in a hidden tab, which gets no frames.

use std::sync::{Arc, Weak};

use online_protocol::Order;
use wasm_bindgen::prelude::*;

use crate::shared::{Shared, now};

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    /// `listen` is given a socket's number, and `opened`, `heard`, `closed` or `tick`.
    #[wasm_bindgen(js_name = addSocket)]
    fn add_socket(listen: JsValue) -> u32;
    #[wasm_bindgen(js_name = dialSocket)]
    fn dial_socket(socket: u32, url: &str);
    #[wasm_bindgen(js_name = sendOnSocket)]
    fn send_on_socket(socket: u32, text: &str);
    #[wasm_bindgen(js_name = hangUpSocket)]
    fn hang_up_socket(socket: u32);
    #[wasm_bindgen(js_name = removeSocket)]
    fn remove_socket(socket: u32);
}

pub(crate) struct Socket {
    number: u32,
    shared: Arc<Shared>,
}

impl Socket {
    pub(crate) fn open(shared: Arc<Shared>) -> Self {
        let weak = Arc::downgrade(&shared);
        let listen =
            move |number, event: String, text: String| listen(&weak, number, &event, &text);
        let number =
            add_socket(Closure::<dyn Fn(u32, String, String)>::new(listen).into_js_value());
        obey(&shared, number);
        Self { number, shared }
    }

    pub(crate) fn flush(&self) {
        obey(&self.shared, self.number);
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.flush();
        remove_socket(self.number);
    }
}

fn listen(shared: &Weak<Shared>, number: u32, event: &str, text: &str) {
    let Some(shared) = shared.upgrade() else { return };
    match event {
        "opened" => shared.lock().opened(),
        "heard" => shared.heard(text),
        "closed" => shared.lock().closed("it does not answer", now()),
        _only_time_has_passed => {}
    }
    obey(&shared, number);
}

fn obey(shared: &Shared, number: u32) {
    while let Some(order) = shared.next_order() {
        match order {
            Order::Dial(url) => dial_socket(number, &url),
            Order::Send(text) => send_on_socket(number, &text),
            Order::HangUp => hang_up_socket(number),
        }
    }
}
