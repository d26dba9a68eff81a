use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Seconds since any fixed moment. It is passed in, since WebAssembly has no clock of its own.
pub type Clock = fn() -> f64;

/// Tells long work to finish early. Clones share the request.
#[derive(Clone, Debug, Default)]
pub struct Stop {
    requested: Arc<AtomicBool>,
    deadline: Option<(Clock, f64)>,
    parent: Option<Arc<Stop>>,
}

impl Stop {
    pub fn request(&self) {
        self.requested.store(true, Ordering::Relaxed);
    }

    /// A clone that is also due `seconds` from now.
    pub fn within(&self, seconds: f64, clock: Clock) -> Stop {
        Stop { deadline: Some((clock, clock() + seconds)), ..self.clone() }
    }

    /// One that is due when this is, and whose own request does not reach this.
    pub fn child(&self) -> Stop {
        Stop { parent: Some(Arc::new(self.clone())), ..Stop::default() }
    }

    pub fn seconds_left(&self) -> Option<f64> {
        self.deadline.map(|(clock, deadline)| deadline - clock())
    }

    /// A clone that is due after this share of the time left.
    pub fn for_share(&self, share: f64) -> Stop {
        self.deadline.map_or_else(|| self.clone(), |(clock, deadline)| self.within(share * (deadline - clock()), clock))
    }

    pub fn is_due(&self) -> bool {
        self.requested.load(Ordering::Relaxed)
            || self.deadline.is_some_and(|(clock, deadline)| clock() >= deadline)
            || self.parent.as_ref().is_some_and(|parent| parent.is_due())
    }
}
