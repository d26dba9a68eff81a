//! What all outside engines share: a running program for each thread that asks, replaced when it fails.

use std::io;
use std::process::{Child, Command};
use std::sync::{Arc, Mutex, Weak};

use tavola_core::{Game, PlayerError};

/// A running engine.
pub trait Session<G>: Send {
    /// Its decision, in its own words.
    fn ask(&mut self, game: &G) -> io::Result<String>;
}

type Starter<G> = dyn Fn() -> io::Result<Box<dyn Session<G>>> + Send + Sync;

/// An outside engine as a player. Clones share their programs.
#[derive(Clone)]
pub struct Outsider<G> {
    start: Arc<Starter<G>>,
    idle: Arc<Mutex<Vec<Box<dyn Session<G>>>>>,
}

impl<G: Game> Outsider<G> {
    /// Starts the program once, to fail now if it cannot.
    pub(crate) fn new<S: Session<G> + 'static>(
        start: impl Fn() -> io::Result<S> + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let start: Arc<Starter<G>> = Arc::new(move || Ok(Box::new(start()?)));
        Ok(Outsider { idle: Arc::new(Mutex::new(vec![start()?])), start })
    }

    /// A program that fails, or whose answer is not `understood`, is ended.
    pub(crate) fn ask(
        &self,
        game: &G,
        understood: impl FnOnce(&str) -> io::Result<G::Action>,
    ) -> Result<G::Action, PlayerError> {
        let idle = || self.idle.lock().expect("no holder panics");
        let spare = idle().pop();
        let attempt = spare.map_or_else(|| (self.start)(), Ok).and_then(|mut session| {
            let action = understood(&session.ask(game)?)?;
            idle().push(session);
            Ok(action)
        });
        attempt.map_err(|error| PlayerError(error.to_string()))
    }
}

pub fn not_legal(answer: &str) -> io::Error {
    io::Error::other(format!("it answered {:?}, which is not legal", answer.chars().take(60).collect::<String>()))
}

static RUNNING: Mutex<Vec<Weak<Mutex<Child>>>> = Mutex::new(Vec::new());

/// A child process that is ended when this is dropped.
pub struct Program(Arc<Mutex<Child>>);

impl Program {
    pub fn start(command: &mut Command) -> io::Result<Program> {
        // Ctrl-C is for Tavola, which finishes its round first. An engine that died of it would forfeit.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let child = Arc::new(Mutex::new(command.spawn()?));
        let mut running = RUNNING.lock().expect("no holder panics");
        running.retain(|child| child.strong_count() > 0);
        running.push(Arc::downgrade(&child));
        Ok(Program(child))
    }

    pub fn with<T>(&self, act: impl FnOnce(&mut Child) -> T) -> T {
        act(&mut self.0.lock().expect("no holder panics"))
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // It may have gone already.
        drop(self.with(|child| child.kill().and_then(|()| child.wait())));
    }
}

/// For an exit that will run no destructors.
pub fn end_all_programs() {
    RUNNING.lock().expect("no holder panics").iter().filter_map(Weak::upgrade).map(Program).for_each(drop);
}
