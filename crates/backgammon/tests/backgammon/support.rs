use std::sync::{Arc, LazyLock};

use tavola_backgammon::engine::{Analyst, Bot, Effort, Model, Weights};
use tavola_backgammon::notation::{WrittenPlay, read_position, write_xgid};
use tavola_backgammon::rules::{Action, Backgammon, Board, Phase, Roll, Rules, Setup, Side, Win};
use tavola_core::{BySeat, Game, Random, Seat, Turn};
use tavola_table::{Participant, Record, Table};

pub static MODEL: LazyLock<Arc<Model>> = LazyLock::new(|| {
    Arc::new(Model::new(&Weights::from_bytes(include_bytes!("../../../../nets/backgammon.safetensors")).unwrap()))
});

pub fn analyst(depth: u8) -> Analyst {
    Analyst::new(MODEL.clone(), Effort::at_depth(depth))
}

pub fn bot(depth: u8) -> Bot {
    Bot { analyst: analyst(depth), temperament: None, time: None, money_rules: false }
}

pub fn position(id: &str) -> Backgammon {
    read_position(id).unwrap()
}

/// From (place, count) pairs, each side in its own numbering.
pub fn board(mover: &[(usize, u8)], opponent: &[(usize, u8)]) -> Board {
    let side = |stacks: &[(usize, u8)]| {
        Side::new(std::array::from_fn(|index| {
            stacks.iter().filter(|stack| stack.0 == index + 1).map(|stack| stack.1).sum()
        }))
        .unwrap()
    };
    Board::new(side(mover), side(opponent)).unwrap()
}

pub fn roll(dice: &str) -> Roll {
    dice.parse().unwrap()
}

pub fn play(game: &Backgammon, text: &str) -> Action {
    let Phase::Moving(roll) = game.phase else { panic!("no dice to play") };
    Action::Play(text.parse::<WrittenPlay>().unwrap().legal(&game.board, roll).unwrap())
}

/// Every position of some games of random play, which are full of hits, blocks and bearing off in contact.
pub fn random_boards(games: u64) -> Vec<Board> {
    let game = |number| {
        let mut random = Random::new(1, "boards", number);
        let next = move |board: &Board| {
            let plays = board.plays(Roll::throw(&mut random));
            Some(plays[random.below(plays.len())].1).filter(|board| !board.is_over())
        };
        std::iter::successors(Some(Board::START), next)
    };
    (0..games).flat_map(game).collect()
}

/// A match or session of random play, with doubles, resignations and now and then an illegal play.
pub fn random_record(seed: u64) -> Record<Backgammon> {
    let mut random = Random::new(seed, "record", 0);
    let rules = Rules {
        jacoby: random.chance(0.5),
        beavers: random.chance(0.5),
        ..Rules::match_to([0, 1, 3, 7][random.below(4)])
    };
    let mut record = Record::new(BySeat::from_fn(|seat| Participant {
        name: ["Blå Brikke", "R2 [D2]"][seat as usize].into(),
        engine: None,
    }));
    let mut next = Backgammon::new(rules).ok();
    while let Some(start) = next.filter(|_| record.games.len() < 4) {
        let mut table = Table::new(start);
        while let Some((seat, action)) = random_action(table.state(), &mut random) {
            table.act(seat, action).unwrap();
        }
        next = table.state().next_game();
        record.games.push(table.into());
    }
    record
}

fn random_action(game: &Backgammon, random: &mut Random) -> Option<(Seat, Action)> {
    let seat = match game.turn() {
        Turn::Over(_) => return None,
        Turn::Dice => return game.dice(random.seed()),
        Turn::Decision(seat) => seat,
    };
    let action = match game.phase {
        _ if game.resignation().is_some() => Action::Accept,
        Phase::Moving(_) if random.chance(0.003) => Action::Resign(Win::Single),
        Phase::Moving(roll) => {
            let (plays, other_roll) = (game.board.plays(roll), Roll::throw(random));
            let stray = game.board.plays(other_roll)[0].1;
            match random.chance(0.01) && plays.iter().all(|(_, after)| *after != stray) {
                true => Action::IllegalPlay(stray),
                false => Action::Play(plays[random.below(plays.len())].0),
            }
        }
        Phase::Doubled if game.may_beaver() && random.chance(0.3) => Action::Beaver,
        Phase::Doubled => [Action::Take, Action::Take, Action::Pass][random.below(3)],
        _ if random.chance(0.03) => Action::Double,
        _ => return game.after(seat, &Action::Roll).unwrap().dice(random.seed()),
    };
    Some((seat, action))
}

/// Every roll, position and cube of a record, and its results.
pub fn course(record: &Record<Backgammon>) -> Vec<String> {
    let steps = record.games.iter().flat_map(|game| game.table.line());
    let states = steps.filter(|step| !matches!(step.action, Action::Roll | Action::Resign(_))).map(|step| step.after);
    // SGF does not say whether beavers were allowed.
    let id = |game: &Backgammon| write_xgid(&Setup { rules: Rules { beavers: false, ..game.rules }, ..**game });
    states.map(|game| format!("{} {:?}", id(game), game.score_now())).collect()
}
