use tavola_backgammon::rules::{Action, Backgammon, Rules, Step};
use tavola_core::Seat::{First, Second};
use tavola_table::{Command, Table};

use crate::support::{play, roll};

fn rolled(dice: &str) -> Table<Backgammon> {
    let mut table = Table::new(Backgammon::new(Rules::MONEY).unwrap());
    table.act(First, Action::Dice(roll(dice))).unwrap();
    table
}

#[test]
fn steps_are_entered_undone_and_confirmed() {
    let mut table = rolled("31");
    let step = |from, die| Command::Steps(vec![Step { from, die }]);
    table.command(First, step(24, 3)).unwrap();
    for (seat, refused) in [
        (First, step(13, 1)),
        (First, step(8, 3)),
        (First, Command::Confirm),
        (Second, Command::Undo),
        (Second, step(6, 1)),
    ] {
        assert!(table.command(seat, refused).is_err());
    }
    let view = table.view(First);
    assert_eq!(
        (view.game.checkers.first[21], view.game.dice[0].used, view.can_undo, view.can_confirm),
        (1, true, true, false)
    );
    assert!(table.view(Second).game.routes.is_empty());

    for command in [Command::Undo, step(8, 3), step(6, 1), Command::Confirm] {
        table.command(First, command).unwrap();
    }
    assert_eq!(table.view(Second).events[0].text, "31: 8/5 6/5");
    assert!(
        table.view(Second).game.actions.contains(&Action::Double)
            && !table.view(First).game.actions.contains(&Action::Double)
    );
}

#[test]
fn routes_join_dice_and_go_round_blocks() {
    let routes = rolled("65").view(First).game.routes;
    let from_the_back: Vec<(u8, usize)> =
        routes.iter().filter(|route| route.from == 24).map(|route| (route.to, route.steps.len())).collect();
    assert_eq!(from_the_back, [(18, 1), (13, 2)]);
}

#[test]
fn going_back_keeps_the_original_line() {
    let mut table = rolled("31");
    let fork = table.place();
    table.act(First, play(table.state(), "8/5 6/5")).unwrap();
    let (original, state) = (table.place(), table.state().clone());
    table.command(First, Command::GoTo(fork)).unwrap();
    table.act(First, play(table.state(), "24/20")).unwrap();
    assert_eq!(table.view(First).events[0].text, "31: 24/20");
    table.command(First, Command::GoTo(original)).unwrap();
    assert_eq!(*table.state(), state);
    assert!(table.command(First, Command::GoTo(99)).is_err());
}
