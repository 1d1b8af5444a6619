//! Lets Ctrl-C stop some long work, in place of ending the program.

use std::{
    process,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

/// The exit status of a program that Ctrl-C has ended, as a shell reports it.
const ENDED_BY_CTRL_C: i32 = 130;

static IS_WORKING: AtomicBool = AtomicBool::new(false);

/// While this lives, there is work to stop.
pub struct Interruptible(());

impl Interruptible {
    /// A program that handles Ctrl-C itself must call [`stop_work`].
    pub fn begin() -> Self {
        IS_WORKING.store(true, Relaxed);
        let _has_a_handler = ctrlc::set_handler(|| {
            if !stop_work() {
                process::exit(ENDED_BY_CTRL_C);
            }
        });
        Self(())
    }

    pub fn is_stopped(&self) -> bool {
        !IS_WORKING.load(Relaxed)
    }
}

impl Drop for Interruptible {
    fn drop(&mut self) {
        stop_work();
    }
}

/// Returns whether there was any work to stop.
pub fn stop_work() -> bool {
    IS_WORKING.swap(false, Relaxed)
}
