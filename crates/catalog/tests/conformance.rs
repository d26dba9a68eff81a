//! What every game must do, shown on random games.

use std::fmt::Debug;

use tavola_backgammon::rules::{Backgammon, Rules};
use tavola_backgammon::{engine, records};
use tavola_catalog::{kit, read_board_record};
use tavola_core::{BySeat, Game, Player, Random, Seat, Turn};
use tavola_strategy::{Board, RandomPlayer, Setup, Size};
use tavola_table::{Command, Participant, Record, Table};

/// What the suite cannot know of a game.
struct Subject<G: Game> {
    start: G,
    player: Box<dyn Player<G>>,
    /// The steps that a view offers next.
    steps: fn(&G::View) -> Vec<G::Step>,
    position: fn(&G) -> String,
    /// Through each format that can be written.
    saved_and_read: fn(&Record<G>) -> Vec<Record<G>>,
}

fn conforms<G: Game<View: Debug>>(mut subject: Subject<G>) {
    for seed in 0..12 {
        let (mut table, mut random) = (Table::new(subject.start.clone()), Random::new(seed, "steps", 0));
        while !matches!(table.state().turn(), Turn::Over(_)) {
            let game = table.state().clone();
            let Turn::Decision(seat) = game.turn() else {
                assert_eq!(game.dice(seed), game.dice(seed));
                let (seat, dice) = game.dice(seed).unwrap();
                table.act(seat, dice).unwrap();
                continue;
            };
            assert_eq!(game.dice(seed), None);
            let forfeited =
                game.forfeit(seat).iter().fold(game.clone(), |game, (seat, action)| game.after(*seat, action).unwrap());
            assert!(matches!(forfeited.turn(), Turn::Over(outcome) if outcome.winner == Some(seat.other())));

            let (action, seen) = (subject.player.decide(&game, seat, seed).unwrap(), format!("{:?}", table.view(seat)));
            assert_eq!(subject.player.decide(&game, seat, seed).unwrap(), action, "a seed decides");
            assert!(table.act(seat.other(), action.clone()).is_err() && table.command(seat, Command::Undo).is_err());
            assert!((subject.steps)(&table.view(seat.other()).game).is_empty());
            assert_eq!(format!("{:?}", table.view(seat)), seen, "a refusal changes nothing");

            // Whatever steps are offered lead to a whole move, and each can be taken back.
            let mut entered = 0;
            while let steps @ [_, ..] = &(subject.steps)(&table.view(seat).game)[..] {
                table.command(seat, Command::Steps(vec![steps[random.below(steps.len())].clone()])).unwrap();
                entered += 1;
            }
            assert!(entered == 0 || table.view(seat).can_confirm);
            if entered > 0 && random.chance(0.5) {
                table.command(seat, Command::Confirm).unwrap();
            } else {
                (0..entered).for_each(|_| table.command(seat, Command::Undo).unwrap());
                assert_eq!(format!("{:?}", table.view(seat)), seen);
                table.act(seat, action).unwrap();
            }
        }
        let (end, place) = ((subject.position)(table.state()), table.place());
        let (seat, last) = table.line().last().map(|step| (step.seat, step.action.clone())).unwrap();
        assert!(Seat::BOTH.iter().all(|&seat| table.state().after(seat, &last).is_err()), "the end is final");
        table.command(seat, Command::GoTo(0)).unwrap();
        assert_eq!((subject.position)(table.state()), (subject.position)(&subject.start));
        table.command(seat, Command::GoTo(place)).unwrap();

        let players = BySeat::new("Zoë \"Z\" O'Neil".to_owned(), "A]B\\C".to_owned());
        let record = Record {
            games: vec![table.into()],
            ..Record::new(BySeat::from_fn(|seat| Participant { name: players[seat].clone(), engine: None }))
        };
        for read in (subject.saved_and_read)(&record) {
            assert_eq!((subject.position)(read.games[0].table.state()), end);
            assert!(
                read.players.first.name.is_empty()
                    || BySeat::from_fn(|seat| read.players[seat].name.clone()) == players
            );
        }
    }
}

fn board_game_conforms(name: &str, size: &str, swap: bool) {
    conforms::<Board>(Subject {
        start: kit(name).unwrap().start(Setup { size: size.parse::<Size>().unwrap(), swap }).unwrap(),
        player: Box::new(RandomPlayer),
        steps: |view| view.next.clone(),
        position: |board| {
            assert_eq!(board.kit.read_position(&board.text()).unwrap().diagram(), board.diagram());
            board.text()
        },
        saved_and_read: |record| {
            let kit = record.games[0].table.start().kit;
            let read = |text: String| {
                let (found, imported) = read_board_record(text.as_bytes()).unwrap();
                assert_eq!(found.name, kit.name);
                imported.unwrap_or_else(|fault| panic!("{fault}\n{text}")).games
            };
            let twice = kit
                .writable_formats()
                .map(|format| read(kit.write_record(&[record.clone(), record.clone()], format.name).unwrap()));
            twice.inspect(|games| assert_eq!(games.len(), 2)).flatten().collect()
        },
    });
}

#[test]
fn backgammon() {
    conforms(Subject {
        start: Backgammon::new(Rules::match_to(1)).unwrap(),
        player: Box::new(engine::RandomPlayer),
        steps: |view| view.routes.iter().map(|route| route.steps[0]).collect(),
        position: |game| format!("{:?} {:?}", Seat::BOTH.map(|seat| game.side(seat).pips()), game.turn()),
        saved_and_read: |record| {
            let formats = [records::Format::Mat, records::Format::Sgf, records::Format::Tavola];
            formats
                .map(|format| records::read(records::write(record, format).unwrap().as_bytes(), None).unwrap().record)
                .into()
        },
    });
}

#[test]
fn checkers() {
    board_game_conforms("checkers", "8", false);
}

#[test]
fn othello() {
    board_game_conforms("othello", "8", false);
}

#[test]
fn hex() {
    [("3", true), ("11", false), ("19", true)]
        .into_iter()
        .for_each(|(size, swap)| board_game_conforms("hex", size, swap));
}

#[test]
fn breakthrough() {
    ["8", "5x2", "6x5"].into_iter().for_each(|size| board_game_conforms("breakthrough", size, false));
}

#[test]
fn konane() {
    ["8", "5", "4"].into_iter().for_each(|size| board_game_conforms("konane", size, false));
}
