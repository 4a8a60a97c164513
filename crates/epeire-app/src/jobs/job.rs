//! A job, from the side of the process that watches it.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Write};
use std::process::{ChildStdin, Command, Stdio};

use epeire_text::Message;
use parking_lot::{Mutex, MutexGuard};
use serde::Serialize;

use super::{Input, JOB_COMMAND, Task};
use crate::crawl::Progress;
use crate::{ErrorKind, Event, Step};

const MESSAGES_KEPT: usize = 200;

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    #[default]
    Running,
    Stopping,
    /// The work has ended, and the views are being made ready.
    Preparing,
    Done,
    Stopped,
    Failed,
}

impl Stage {
    pub fn is_over(self) -> bool {
        matches!(self, Stage::Done | Stage::Stopped | Stage::Failed)
    }
}

#[derive(Default, Serialize)]
pub struct State {
    pub stage: Stage,
    pub progress: Option<Progress>,
    pub is_analysing: bool,
    /// How many URLs a sync has inspected, and of how many.
    pub inspected: Option<(u64, u64)>,
    /// The last of what it has said.
    pub messages: VecDeque<Message>,
    #[serde(skip)]
    child_stdin: Option<ChildStdin>,
}

pub struct Job {
    pub task: Task,
    pub project: epeire_store::Project,
    state: Mutex<State>,
}

impl Job {
    pub(super) fn new(task: Task, project: epeire_store::Project) -> Job {
        Job { task, project, state: Mutex::default() }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock()
    }

    pub fn is_writing(&self) -> bool {
        matches!(self.state().stage, Stage::Running | Stage::Stopping)
    }

    pub fn stop(&self) {
        let mut state = self.state();
        if state.stage == Stage::Running {
            state.stage = Stage::Stopping;
            state.child_stdin = None;
        }
    }

    /// Returns the stage at which it ends.
    pub(super) fn run(&self, input: &Input) -> Stage {
        match self.run_child(input) {
            Ok(Some(0)) => Stage::Done,
            Ok(Some(code)) if code == ErrorKind::Interrupted as i32 => Stage::Stopped,
            Ok(Some(code)) if code <= ErrorKind::Failed as i32 => Stage::Failed,
            ended => {
                let detail = ended.err().map(|error| error.to_string());
                self.record(Event::Warning(message!("job-ended", detail = detail)));
                Stage::Failed
            }
        }
    }

    /// Returns its exit code, unless a signal ended it.
    fn run_child(&self, input: &Input) -> io::Result<Option<i32>> {
        // Passwords go through the pipe: other users of the machine can read a command's arguments.
        let line = serde_json::to_string(input)? + "\n";
        let mut command = Command::new(std::env::current_exe()?);
        let mut child = command.arg(JOB_COMMAND).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let stdin =
            child.stdin.take().and_then(|mut stdin| stdin.write_all(line.as_bytes()).ok().map(|()| stdin));
        let mut state = self.state();
        state.child_stdin = stdin.filter(|_| state.stage == Stage::Running);
        drop(state);
        let lines = child
            .stdout
            .take()
            .into_iter()
            .flat_map(|events| BufReader::new(events).lines().map_while(Result::ok));
        lines.filter_map(|line| serde_json::from_str(&line).ok()).for_each(|event| self.record(event));
        Ok(child.wait()?.code())
    }

    fn record(&self, event: Event) {
        let mut state = self.state();
        match event {
            Event::Note(message) | Event::Warning(message) => state.messages.push_back(message),
            Event::Crawling(progress) => state.progress = Some(progress),
            Event::Analysing => state.is_analysing = true,
            Event::Progress { step: Step::InspectingUrls, done, total } => {
                state.inspected = Some((done, total))
            }
            Event::Progress { .. } => {}
            Event::StepEnded => state.inspected = None,
        }
        if state.messages.len() > MESSAGES_KEPT {
            state.messages.pop_front();
        }
    }
}
