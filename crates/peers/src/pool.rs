//! What all outside engines share: a running program for each thread that asks, replaced when it fails.

use std::io;
use std::process::{Child, Command};
use std::sync::{Arc, Mutex, Weak};

use tavola_backgammon::notation::WrittenPlay;
use tavola_backgammon::rules::{Action, Backgammon, Phase};
use tavola_core::{Player, PlayerError, Seat};

/// A running engine.
pub trait Session: Send {
    /// A play, or one of `double`, `roll`, `take`, `beaver` and `drop`.
    fn ask(&mut self, game: &Backgammon) -> io::Result<String>;
}

type Starter = dyn Fn() -> io::Result<Box<dyn Session>> + Send + Sync;

/// An outside engine as a player. Clones share their programs.
#[derive(Clone)]
pub struct Outsider {
    start: Arc<Starter>,
    idle: Arc<Mutex<Vec<Box<dyn Session>>>>,
}

impl Outsider {
    /// Starts the program once, to fail now if it cannot.
    pub(crate) fn new<S: Session + 'static>(
        start: impl Fn() -> io::Result<S> + Send + Sync + 'static,
    ) -> io::Result<Outsider> {
        let start: Arc<Starter> = Arc::new(move || Ok(Box::new(start()?)));
        Ok(Outsider { idle: Arc::new(Mutex::new(vec![start()?])), start })
    }

    fn ask(&self, game: &Backgammon) -> io::Result<Action> {
        let idle = || self.idle.lock().expect("no holder panics");
        let spare = idle().pop();
        let mut session = spare.map_or_else(|| (self.start)(), Ok)?;
        let answer = session.ask(game)?;
        let action = match (game.phase, answer.as_str()) {
            (Phase::Moving(roll), play) => {
                play.parse::<WrittenPlay>().ok().and_then(|play| play.legal(&game.board, roll)).map(Action::Play)
            }
            (Phase::Doubled, "beaver") if game.may_beaver() => Some(Action::Beaver),
            (Phase::Doubled, "take" | "beaver") => Some(Action::Take),
            (Phase::Doubled, "drop" | "pass") => Some(Action::Pass),
            (Phase::BeforeRoll, "double") => Some(Action::Double),
            (Phase::BeforeRoll, "roll" | "nodouble") => Some(Action::Roll),
            _ => None,
        };
        let action = action.ok_or_else(|| {
            io::Error::other(format!(
                "it answered {:?}, which is not legal",
                answer.chars().take(60).collect::<String>()
            ))
        })?;
        idle().push(session);
        Ok(action)
    }
}

impl Player<Backgammon> for Outsider {
    fn decide(&mut self, game: &Backgammon, _: Seat, _: u64) -> Result<Action, PlayerError> {
        // Neither protocol can carry a resignation.
        if let Some((resigner, win)) = game.resignation() {
            return Ok(if win >= game.worst_loss(resigner) { Action::Accept } else { Action::Refuse });
        }
        if let Phase::Moving(roll) = game.phase
            && let [(forced, _)] = game.board.plays(roll)[..]
        {
            return Ok(Action::Play(forced));
        }
        self.ask(game).map_err(|error| PlayerError(error.to_string()))
    }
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
