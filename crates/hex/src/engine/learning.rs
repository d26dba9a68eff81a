//! Self-play that teaches the priors each move's share of the search's visits.

use tavola_core::Random;
use tavola_search::Limits;
use tavola_strategy::{Course, Lesson, Rules, Samples, Setup, Size};

use super::grid::{Grid, IS_DEAD, Point};
use super::priors::{Priors, SCALE, Scene, WEIGHTS};
use super::tree::{Generator, Search};
use crate::rules::Hex;

/// Its depth is in thousands of playouts.
pub const COURSE: Course = Course {
    name: "priors",
    untrained: || vec![0; WEIGHTS],
    scale: SCALE,
    games: 4_000,
    depth: 3,
    rate: 0.1,
    lambda: 0.0,
    play,
};

/// A game this one-sided teaches no more.
const DECIDED: f32 = 0.97;

fn play(lesson: &Lesson, random: &mut Random, samples: &mut Samples) {
    let (priors, size) = (Priors(lesson.weights.clone()), Size::square([7, 9, 11, 11][random.below(4)]));
    let (mut grid, mut last, opening) = (Grid::of(&Hex::start(Setup { size, swap: false })), None, 1 + random.below(4));
    for ply in 0.. {
        let moves: Vec<Point> = grid.empties().filter(|&point| !IS_DEAD[grid.ring(point)]).collect();
        if moves.is_empty() {
            return;
        }
        let mut point = moves[random.below(moves.len())];
        if ply >= opening {
            let mut search = Search::new(&grid, last, &moves, &priors, Generator(random.seed()), 8 << 20);
            search.run(&Limits { nodes: 1000 * u64::from(lesson.depth), ..Limits::default() });
            let (children, scene) = (search.ranked(), Scene::new(&grid, last));
            if !(1.0 - DECIDED..DECIDED).contains(&(children[0].wins / children[0].visits)) {
                return;
            }
            for child in &children {
                scene.features(child.point, |place| samples.add_feature(place, 1));
                samples.finish(child.visits / search.playouts as f32);
            }
            point = children[0].point;
        }
        grid.play(point);
        last = Some(point);
    }
}
