use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Seconds since any fixed moment. It is passed in, since WebAssembly has no clock of its own.
pub type Clock = fn() -> f64;

/// Tells long work to finish early. Clones share the request.
#[derive(Clone, Debug, Default)]
pub struct Stop {
    requested: Arc<AtomicBool>,
    deadline: Option<(Clock, f64)>,
}

impl Stop {
    pub fn request(&self) {
        self.requested.store(true, Ordering::Relaxed);
    }

    /// A clone that is also due `seconds` from now.
    pub fn within(&self, seconds: f64, clock: Clock) -> Stop {
        Stop { requested: self.requested.clone(), deadline: Some((clock, clock() + seconds)) }
    }

    pub fn is_due(&self) -> bool {
        self.requested.load(Ordering::Relaxed) || self.deadline.is_some_and(|(clock, deadline)| clock() >= deadline)
    }
}
