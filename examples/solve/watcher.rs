//! Shows how a long search is going, and lets Ctrl-C stop it.

use std::{
    ops::ControlFlow,
    time::{Duration, Instant},
};

use xtreme_tictactoe::{Progress, Replies};

use crate::{
    common::{naming::Naming, status::Status},
    interrupt::Interruptible,
};

const INTERVAL: Duration = Duration::from_millis(250);

pub struct Watcher {
    pub naming: Naming,
    work: Interruptible,
    status: Status,
    pub start: Instant,
    next_update: Duration,
    replies: Option<Replies>,
}

impl Watcher {
    pub fn new(naming: Naming) -> Self {
        Self {
            naming,
            work: Interruptible::begin(),
            status: Status::default(),
            start: Instant::now(),
            next_update: INTERVAL,
            replies: None,
        }
    }

    /// The callback for a search.
    pub fn watch(&mut self, progress: Progress) -> ControlFlow<()> {
        self.replies = progress.replies();
        let time = self.start.elapsed();
        if time >= self.next_update {
            self.next_update = time + INTERVAL;
            let mut text = format!("{} s, {} nodes", time.as_secs(), progress.nodes());
            text.extend(self.settled().map(|settled| format!(": {settled}")));
            self.status.show(&text);
        }
        match self.work.is_stopped() {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    }

    /// What the search has proved so far, in words.
    pub fn settled(&self) -> Option<String> {
        let replies = self.replies?;
        let (refuted, player, total) = (replies.refuted(), replies.player(), replies.total());
        let moves = match replies.after() {
            Some(at) => format!("replies to {}", self.naming.cell(at)),
            None => "moves".into(),
        };
        let fate = match replies.are_losses() {
            true => "to lose",
            false => "not to win",
        };
        Some(format!(
            "{refuted} of {player}'s {total} {moves} proved {fate}"
        ))
    }
}
