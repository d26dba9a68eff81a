//! Beside the board: the players, the state of play, the recent moves and the chat.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use tavola_backgammon::rules::Action;
use tavola_backgammon::view::{Offer, View};
use tavola_core::{BySeat, Seat, Turn};
use tavola_rooms::{RoomView, SittingView, Stage};

use super::Look;
use crate::table::TableScreen;

const NAME_WIDTH: usize = 16;

/// The keys that matter now.
pub fn keys(screen: &TableScreen, view: Option<&SittingView>, room: Option<&RoomView>) -> String {
    let (seat, is_over) =
        (screen.seat(), screen.sitting().is_some_and(|sitting| matches!(sitting.turn(), Turn::Over(_))));
    let mut keys: Vec<&str> = match view {
        _ if screen.online().is_some_and(|online| online.is_shut_out) => return "Any key goes back".into(),
        _ if room.is_some_and(|room| room.role.is_none()) => Vec::new(),
        _ if room
            .is_some_and(|room| room.has_left[seat.other()] && !room.options.rated && room.stage == Stage::Playing) =>
        {
            vec!["O carry on offline"]
        }
        None => vec!["L leave"],
        _ if is_over && screen.sitting().is_some_and(|sitting| sitting.has_next_game()) => vec!["n next game"],
        _ if is_over => room.map(|_| "n rematch").into_iter().chain(["s save"]).collect(),
        Some(SittingView::Backgammon(table)) => {
            let answers = [
                (Action::Roll, "r roll"),
                (Action::Double, "d double"),
                (Action::Take, "t take"),
                (Action::Pass, "p pass"),
                (Action::Beaver, "b beaver"),
                (Action::Accept, "y accept"),
                (Action::Refuse, "n refuse"),
            ];
            let entering = [
                (table.can_confirm, "Enter confirm"),
                (!table.game.routes.is_empty(), "Arrows, Enter move"),
                (table.can_undo || screen.cursor.lifted.is_some(), "Esc undo"),
            ];
            answers
                .map(|(action, key)| (table.game.actions.contains(&action), key))
                .into_iter()
                .chain(entering)
                .filter(|&(applies, _)| applies)
                .map(|(_, key)| key)
                .collect()
        }
        Some(SittingView::Board(table)) => {
            let game = &table.game;
            let keys = [
                (!game.next.is_empty(), "Arrows, Tab, Enter"),
                (table.can_undo, "Esc undo"),
                (game.words.iter().any(|word| word == "swap"), "w swap"),
                (game.draw_offer == Some(seat.other()), "o accept draw"),
            ];
            keys.into_iter().filter(|&(applies, _)| applies).map(|(_, key)| key).collect()
        }
    };
    let plays = view.is_some() && !is_over && room.is_none_or(|room| room.role.is_some());
    let always = [
        (plays && room.is_none_or(|room| !room.options.rated), "h hint"),
        (plays, "R resign"),
        (room.is_some_and(|room| room.role.is_some()), "c chat"),
        (true, "? keys"),
        (true, "q menu"),
    ];
    keys.extend(always.into_iter().filter(|&(applies, _)| applies).map(|(_, key)| key));
    keys.join("  ")
}

pub fn lines(
    screen: &TableScreen,
    view: &SittingView,
    room: Option<&RoomView>,
    area: Rect,
    look: Look,
) -> Vec<Line<'static>> {
    let names = screen.sitting().map(|sitting| sitting.names()).unwrap_or_default();
    let (names, seat) =
        (BySeat::from_fn(|seat| look.text(&names[seat]).chars().take(NAME_WIDTH).collect::<String>()), screen.seat());
    let (turn, events, figures, state): (_, _, BySeat<String>, Vec<String>) = match view {
        SittingView::Backgammon(table) => {
            let game = &table.game;
            (
                table.turn,
                &table.events,
                BySeat::from_fn(|seat| format!("score {}, {} pips", game.score[seat], game.pips[seat])),
                backgammon_state(game, &names),
            )
        }
        SittingView::Board(table) => {
            let sides =
                screen.sitting().and_then(|sitting| sitting.board()).map(|board| board.kit.sides).unwrap_or_default();
            let offer = table.game.draw_offer.map(|by| format!("{} offers a draw", names[by]));
            (
                table.turn,
                &table.events,
                BySeat::from_fn(|seat| format!("{}, {} on the board", sides[seat], table.game.pieces[seat])),
                table.game.result.clone().into_iter().chain(offer).collect(),
            )
        }
    };
    let player = |seat: Seat| {
        let clock = room
            .and_then(|room| room.seconds_left)
            .map(|left| format!(" {}:{:02}", left[seat] as u32 / 60, left[seat] as u32 % 60));
        let away = room
            .filter(|room| !room.present[seat])
            .map(|room| if room.has_left[seat] { " (has left)" } else { " (away)" });
        let mark = if turn == Turn::Decision(seat) { " <" } else { "" };
        let name = Span::styled(format!(" {}{}{mark}", names[seat], clock.unwrap_or_default()), Style::new().bold());
        [
            Line::from(vec![look.piece(seat, false), name]),
            Line::from(format!("  {}{}", figures[seat], away.unwrap_or_default())),
        ]
    };
    let waiting =
        room.filter(|room| room.ready[seat].is_some()).map(|_| format!("Waiting for {}", names[seat.other()]));
    let status = (turn == Turn::Decision(seat) && room.is_none_or(|room| room.role.is_some()))
        .then(|| "Your turn".to_owned())
        .or(waiting);
    let mut lines: Vec<Line> = player(seat.other()).into_iter().chain(player(seat)).collect();
    lines.extend(state.iter().flat_map(|text| wrapped(text, area.width)).map(Line::from));
    lines.push(Line::styled(status.unwrap_or_default(), look.tinted(Color::Yellow).bold()));

    let chat = room
        .iter()
        .flat_map(|room| &room.notices)
        .filter_map(|notice| Some(look.text(&format!("{}: {}", notice.speaker.as_ref()?, notice.text))));
    let chat: Vec<String> = chat.flat_map(|text| wrapped(&text, area.width)).collect();
    let room_left = usize::from(area.height).saturating_sub(lines.len());
    let chat = &chat[chat.len().saturating_sub(room_left / 2)..];
    let recent = &events[events.len().saturating_sub(room_left - chat.len())..];
    lines.extend(
        recent.iter().map(|event| Line::from(vec![look.piece(event.seat, false), format!(" {}", event.text).into()])),
    );
    lines.extend(chat.iter().map(|text| Line::styled(text.clone(), look.tinted(Color::Green).italic())));
    lines
}

fn backgammon_state(game: &View, names: &BySeat<String>) -> Vec<String> {
    let stakes = if game.rules.is_money() { "Money".into() } else { format!("Match to {}", game.rules.length) };
    let cube = match game.cube.owner {
        _ if game.crawford_game => "Crawford".into(),
        _ if game.rules.cube_limit == 1 => "no cube".into(),
        Some(owner) => format!("cube {} {}", game.cube.value, names[owner].chars().take(6).collect::<String>()),
        None => format!("cube {}", game.cube.value),
    };
    let dice: String =
        game.dice.iter().map(|die| if die.used { " -".into() } else { format!(" [{}]", die.pips) }).collect();
    let now = match (&game.result, &game.offer) {
        (Some(result), _) if game.match_winner.is_some() && !game.rules.is_money() => {
            format!("{} wins the match", names[result.winner])
        }
        (Some(result), _) => format!("{} wins {} ({})", names[result.winner], result.points, result.win),
        (_, Some(Offer::Double { by, value })) => format!("{} doubles to {value}", names[*by]),
        (_, Some(Offer::Resignation { by, win, .. })) => format!("{} resigns a {win}", names[*by]),
        _ => format!("Dice:{dice}"),
    };
    vec![format!("{stakes}, {cube}"), now]
}

fn wrapped(text: &str, width: u16) -> Vec<String> {
    text.split(' ').fold(Vec::new(), |mut lines: Vec<String>, word| {
        match lines.last_mut().filter(|line| line.chars().count() + 1 + word.chars().count() <= width.into()) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.into()),
        }
        lines
    })
}
