//! Has glibc give memory back to the system once the game has done with it.

/// glibc's own first value. Left alone, it rises to the largest block freed so far.
const OWN_PAGES_FROM_BYTES: libc::c_int = 128 << 10;

/// Otherwise each thread keeps what it once used to make music or compile a shader.
pub(super) fn keep_no_spare_memory() {
    // SAFETY: `mallopt` takes no pointer, and the game has started no thread yet.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, OWN_PAGES_FROM_BYTES);
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}
