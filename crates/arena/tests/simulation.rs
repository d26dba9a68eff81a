//! The arena on a game whose odds are known: the dice pick a number, and a player's skill shifts it.

use tavola_arena::{Entrants, Format, Terms, Tournament};
use tavola_core::{Contestant, Game, Outcome, Player, PlayerError, Random, Seat, Turn};
use tavola_jobs::Run;
use tavola_table::Participant;

/// The numbers so far: the dice's, then each seat's.
#[derive(Clone, Debug, Default)]
struct Tug(Vec<f64>);

impl Game for Tug {
    type Action = f64;
    type Step = ();
    type View = ();
    type Error = std::fmt::Error;

    fn turn(&self) -> Turn {
        match self.0[..] {
            [] => Turn::Dice,
            [_] => Turn::Decision(Seat::First),
            [_, _] => Turn::Decision(Seat::Second),
            [dice, first, second, ..] => Turn::Over(Outcome {
                winner: Some(if dice + first > second { Seat::First } else { Seat::Second }),
                points: 1,
            }),
        }
    }

    fn after(&self, _: Seat, number: &f64) -> Result<Tug, Self::Error> {
        Ok(Tug([&self.0[..], &[*number]].concat()))
    }

    /// Logistic on the Elo scale.
    fn dice(&self, seed: u64) -> Option<(Seat, f64)> {
        let uniform = f64::from(Random::new(seed, "dice", 0).unit());
        Some((Seat::First, 400.0 * (uniform / (1.0 - uniform)).log10()))
    }

    fn entered(&self, _: Seat, _: &[()]) -> Result<Option<f64>, Self::Error> {
        Ok(None)
    }

    fn view(&self, _: Seat, _: &[()]) {}

    fn describe(&self, _: &f64) -> Option<String> {
        None
    }

    fn forfeit(&self, seat: Seat) -> Vec<(Seat, f64)> {
        vec![(seat, f64::MIN)]
    }

    fn next_game(&self) -> Option<Tug> {
        None
    }
}

struct Rated(f64);

impl Player<Tug> for Rated {
    fn decide(&mut self, _: &Tug, _: Seat, _: u64) -> Result<f64, PlayerError> {
        Ok(self.0)
    }
}

fn tournament(elos: &[f64], matches: u64, seed: u64) -> Tournament<Tug> {
    let entrant = |&elo: &f64| -> (Contestant<Tug>, Participant) {
        (Box::new(move || Box::new(Rated(elo))), Participant::default())
    };
    let terms = Terms { start: Tug::default(), format: Format::Matches, duplicate: true, opening: None };
    let entrants = Entrants { players: elos.iter().map(entrant).collect(), terms, luck: None, recorder: None };
    Run::new(Tournament::new(String::new(), &entrants, matches, None, seed)).finish(&entrants)
}

#[test]
fn a_share_interval_covers_the_true_share() {
    let truth = 1.0 / (1.0 + 10f64.powf(-150.0 / 400.0));
    let covers = |&seed: &u64| {
        let [low, high] = tournament(&[150.0, 0.0], 200, seed).results()[0].ci95;
        low <= truth && truth <= high
    };
    let covered = (0..1000).filter(covers).count();
    println!("{covered} of 1000 intervals cover the true share");
    assert!((930..=975).contains(&covered), "{covered}");
}

#[test]
fn the_fit_recovers_the_true_ratings() {
    let elos = [-200.0, -50.0, 50.0, 200.0];
    let mut covered = 0;
    for seed in 0..100 {
        let standings = tournament(&elos, 400, seed).standings();
        assert_eq!(standings.iter().map(|standing| standing.player).collect::<Vec<_>>(), [3, 2, 1, 0]);
        covered += standings
            .iter()
            .filter(|standing| (standing.elo - elos[standing.player]).abs() <= standing.elo_margin)
            .count();
        // The favourite by D on the FIBS scale wins a match to N with chance 1 / (1 + 10^(−D√N / 2000)).
        let (best, worst) = (&standings[0], &standings[3]);
        assert!(((best.fibs(9) - worst.fibs(9)) * 3.0 / 2000.0 - (best.elo - worst.elo) / 400.0).abs() < 1e-9);
    }
    println!("{covered} of 400 intervals cover the true rating");
    assert!((368..=396).contains(&covered), "{covered}");
}
