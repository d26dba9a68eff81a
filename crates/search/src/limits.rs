use tavola_core::Stop;

/// A search ends at whichever comes first.
#[derive(Clone, Debug)]
pub struct Limits {
    /// In plies.
    pub depth: u8,
    /// For each thread. Playouts, in a Monte Carlo search.
    pub nodes: u64,
    /// It carries the deadline, if there is one.
    pub stop: Stop,
    /// More than one makes the answer vary from run to run.
    pub threads: usize,
    /// For tables and trees.
    pub megabytes: usize,
}

impl Limits {
    pub const MAX_DEPTH: u8 = 100;
}

impl Default for Limits {
    fn default() -> Limits {
        Limits { depth: Limits::MAX_DEPTH, nodes: u64::MAX, stop: Stop::default(), threads: 1, megabytes: 16 }
    }
}

/// Counts one thread's nodes, and knows when it must stop.
pub struct Meter {
    pub nodes: u64,
    next_check: u64,
    most: u64,
    stop: Stop,
    spent: bool,
}

impl Meter {
    const NODES_BETWEEN_CHECKS: u64 = 1024;

    pub fn new(limits: &Limits) -> Meter {
        Meter { nodes: 0, next_check: 0, most: limits.nodes, stop: limits.stop.clone(), spent: false }
    }

    /// Counts a node, and returns [`is_spent`](Self::is_spent).
    #[inline]
    pub fn tick(&mut self) -> bool {
        self.nodes += 1;
        if self.nodes >= self.next_check {
            self.next_check = self.nodes + Meter::NODES_BETWEEN_CHECKS;
            self.spent |= self.nodes >= self.most || self.stop.is_due();
        }
        self.spent
    }

    pub fn spend(&mut self) {
        self.spent = true;
    }

    #[inline]
    pub fn is_spent(&self) -> bool {
        self.spent
    }
}
