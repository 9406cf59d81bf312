//! The server's time.

use std::sync::LazyLock;
use std::time::{Instant, SystemTime};

use online_protocol::Millis;

/// Since 1970, so that a slow game's days outlast a restart. It never steps while the server runs.
pub(crate) fn now() -> Millis {
    static START: LazyLock<(SystemTime, Instant)> =
        LazyLock::new(|| (SystemTime::now(), Instant::now()));
    let since_1970 = START.0.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
    (since_1970 + START.1.elapsed()).as_millis() as Millis
}
