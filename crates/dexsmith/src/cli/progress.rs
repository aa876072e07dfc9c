//! Shows a running team count on the terminal during a long stream.
//!
//! A stream has no known length, so there is no progress bar. `indicatif` would also link libm, and loading that takes
//! 5% of a call on one team.

use std::time::{Duration, Instant};

use super::stdio::write_stderr;

const INITIAL_DELAY: Duration = Duration::from_millis(500);
const UPDATE_INTERVAL: Duration = Duration::from_millis(100);
/// A slow stream with fewer teams than this is interactive, and needs no progress display.
const MIN_TEAM_COUNT: usize = 10_000;

pub struct Progress {
    next_update_time: Instant,
    is_visible: bool,
}

impl Progress {
    pub fn new() -> Self {
        Self { next_update_time: Instant::now() + INITIAL_DELAY, is_visible: false }
    }

    pub fn needs_update(&self, team_count: usize) -> bool {
        team_count >= MIN_TEAM_COUNT && Instant::now() >= self.next_update_time
    }

    pub fn show_count(&mut self, team_count: usize) {
        write_stderr(&format!("\r{team_count} teams"));
        self.next_update_time = Instant::now() + UPDATE_INTERVAL;
        self.is_visible = true;
    }

    pub fn clear_line(&mut self) {
        if self.is_visible {
            write_stderr("\r\x1b[K");
            self.is_visible = false;
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear_line();
    }
}
