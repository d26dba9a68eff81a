/// The checkers on one side's points 1 to 6, at most 15 in all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Home(pub [u8; 6]);

/// `BINOMIALS[n][k]` is n choose k.
const BINOMIALS: [[u16; 7]; 22] = {
    let mut table = [[0; 7]; 22];
    let mut n = 0;
    while n < 22 {
        table[n][0] = 1;
        let mut k = 1;
        while k < 7 && n > 0 {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    table
};

impl Home {
    /// The number of positions with at most so many checkers.
    pub(crate) const fn count(checkers: usize) -> usize {
        BINOMIALS[checkers + 6][6] as usize
    }

    pub fn checkers(self) -> u8 {
        self.0.iter().sum()
    }

    /// A dense numbering in which fewer checkers come first, and every move leads to a lower number.
    pub(crate) fn index(self) -> usize {
        let (mut index, mut beyond) = (0, 0);
        for (place, &count) in self.0.iter().rev().enumerate() {
            beyond += usize::from(count);
            index += usize::from(BINOMIALS[beyond + place][place + 1]);
        }
        index
    }

    /// Every position with at most so many checkers, by index.
    pub(crate) fn all(checkers: u8) -> Vec<Home> {
        fn fill(all: &mut [Home], mut home: Home, point: usize, left: u8) {
            if point == 6 {
                all[home.index()] = home;
                return;
            }
            for count in 0..=left {
                home.0[point] = count;
                fill(all, home, point + 1, left - count);
            }
        }
        let mut all = vec![Home([0; 6]); Home::count(checkers.into())];
        fill(&mut all, Home([0; 6]), 0, checkers);
        all
    }

    /// Where one die can lead. An empty board stays as it is.
    pub(crate) fn after(self, die: usize) -> impl Iterator<Item = Home> {
        let highest = self.0.iter().rposition(|&count| count > 0).map_or(0, |place| place + 1);
        let movable = (die.min(highest)..=highest).filter(move |&point| point == 0 || self.0[point - 1] > 0);
        movable.map(move |point| {
            let mut next = self;
            if point > 0 {
                next.0[point - 1] -= 1;
            }
            if point > die {
                next.0[point - die - 1] += 1;
            }
            next
        })
    }
}
