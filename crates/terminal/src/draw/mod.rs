//! Drawing. Nothing depends on colour, and everything fits 74 by 17.

mod backgammon;
mod grid;
mod panel;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};
use tavola_core::Seat;
use tavola_rooms::{Role, RoomView, SittingView, plain};

use crate::menu::{Item, Menu};
use crate::table::{Prompt, TableScreen};

const WIDTH: u16 = 74;
const HEIGHT: u16 = 17;
const PANEL_WIDTH: u16 = 26;
const WIDEST_PANEL: u16 = 44;
const HELP: &str = "Arrows, Tab  move the cursor         Enter  pick, place, confirm or roll
Esc          take a step back        / or a digit  type a move
d t p b      double, take, pass, beaver
y n          accept or refuse a resignation
o            offer or accept a draw  w  swap, in Hex
h  hint      R  resign      n  next game or rematch      s  save the record
q            back to the menu; the game and your seat are kept

In a room:   c  chat        L  leave for good
Friendly:    [ ]  travel in time     A  let the guest travel too
             D  ask for a duplicate  O  carry on offline if left alone

^ and v mark a checker that can move. + is a plain step, and * a hit.";

#[derive(Clone, Copy)]
pub struct Look {
    pub ascii: bool,
    pub colour: bool,
}

impl Look {
    fn either(self, fancy: &'static str, ascii: &'static str) -> &'static str {
        if self.ascii { ascii } else { fancy }
    }

    fn tinted(self, colour: Color) -> Style {
        if self.colour { Style::new().fg(colour) } else { Style::new() }
    }

    fn faint(self) -> Style {
        self.tinted(Color::DarkGray)
    }

    fn piece(self, seat: Seat, king: bool) -> Span<'static> {
        let (fancy, ascii) = [[("●", "X"), ("○", "O")], [("♚", "K"), ("♔", "Q")]][usize::from(king)][seat as usize];
        Span::styled(
            self.either(fancy, ascii),
            self.tinted(if seat == Seat::First { Color::LightCyan } else { Color::LightRed }),
        )
    }

    /// Anyone's text.
    fn text(self, text: &str) -> String {
        plain(text).replace(|letter: char| self.ascii && !letter.is_ascii(), "?")
    }
}

/// The part of the screen to use, unless it is too small, in which case that is said.
fn stage(frame: &mut Frame, width: u16, height: u16, most: (u16, u16)) -> Option<Rect> {
    let all = frame.area();
    if all.width < width || all.height < height {
        let plea = format!("This needs a terminal of {width}x{height}, and it is {}x{}.", all.width, all.height);
        frame.render_widget(Paragraph::new(plea).wrap(Wrap { trim: true }), all);
        return None;
    }
    Some(all.centered(Constraint::Length(most.0.max(width)), Constraint::Length(most.1.max(height))))
}

fn with_footer(frame: &mut Frame, area: Rect, message: String, keys: &str, look: Look) -> Rect {
    let [body, first, second] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(1), Constraint::Length(1)]).areas(area);
    // A long message takes the keys' line too.
    let keys = if Span::raw(&message).width() > area.width.into() { "" } else { keys };
    frame.render_widget(Line::styled(keys, look.faint()), second);
    frame.render_widget(
        Paragraph::new(message).style(Style::new().bold()).wrap(Wrap { trim: true }),
        first.union(if keys.is_empty() { second } else { first }),
    );
    body
}

pub fn menu(frame: &mut Frame, menu: &Menu, look: Look) {
    let Some(area) = stage(frame, WIDTH, HEIGHT, (WIDTH, 22)) else { return };
    let body = with_footer(
        frame,
        area,
        look.text(&menu.message),
        "Up, Down choose   Left, Right change   Enter go   Esc quit",
        look,
    );
    let row = |(place, &item): (usize, &Item)| {
        let ((label, value), is_chosen) = (menu.row(item), place == menu.chosen);
        let is_field = [Item::Join, Item::Name, Item::Server, Item::Key].contains(&item);
        let cycles = !is_field && item as u8 >= Item::Game as u8;
        let (before, after) = [("  ", ""), ("  ", "_"), ("< ", " >")]
            [usize::from(is_chosen && is_field) + 2 * usize::from(is_chosen && cycles)];
        let text =
            format!("{} {label:<23}{before}{}{after}", if is_chosen { ">" } else { " " }, tail(&look.text(&value), 32));
        Line::styled(text, if is_chosen { look.tinted(Color::Yellow).bold() } else { Style::new() })
    };
    let rows: Vec<Line> = match &menu.rungs {
        Some(rungs) if rungs.is_empty() => vec!["Nobody has played a rated match of this game here.".into()],
        Some(rungs) => rungs
            .iter()
            .zip(1..)
            .map(|(rung, place)| {
                format!("{place:>3}  {:<25}{:>5}  {} played", look.text(&rung.name), rung.rating, rung.matches).into()
            })
            .collect(),
        None => menu.items.iter().enumerate().map(row).collect(),
    };
    let [title, list] = Layout::horizontal([Constraint::Length(11), Constraint::Fill(1)]).areas(body);
    let pieces = Line::from(
        [Seat::First, Seat::Second, Seat::First]
            .into_iter()
            .flat_map(|seat| [look.piece(seat, false), " ".into()])
            .collect::<Vec<_>>(),
    );
    frame.render_widget(Paragraph::new(vec![Line::styled("TAVOLA", Style::new().bold()), pieces]), title);
    frame.render_widget(Paragraph::new(rows), list);
}

/// The end of a text that is being typed.
fn tail(text: &str, width: usize) -> String {
    text.chars().skip(text.chars().count().saturating_sub(width)).collect()
}

pub fn table(frame: &mut Frame, screen: &TableScreen, look: Look) {
    let (room, view) =
        (screen.online().and_then(|online| online.view()), screen.sitting().map(|sitting| sitting.view(screen.seat())));
    let (columns, rows) = (frame.area().width.saturating_sub(PANEL_WIDTH + 1), frame.area().height.saturating_sub(2));
    let board = match (&view, screen.sitting().and_then(|sitting| sitting.board())) {
        (Some(SittingView::Backgammon(table)), _) => backgammon::board(&table.game, screen, (columns, rows), look),
        (Some(SittingView::Board(table)), Some(board)) => {
            grid::board(board.kit, &table.game, screen, (columns, rows), look)
        }
        _ => Vec::new(),
    };
    let (width, height) = (board.iter().map(Line::width).max().unwrap_or(0) as u16 + 1, board.len() as u16 + 2);
    let Some(area) = stage(frame, WIDTH.max(width + PANEL_WIDTH), HEIGHT.max(height), (width + WIDEST_PANEL, 22))
    else {
        return;
    };
    let typed = |label: &str, text: &str| {
        format!(
            "{label}: {}_",
            tail(&(look.text(text) + if text.ends_with(' ') { " " } else { "" }), usize::from(area.width) - 8)
        )
    };
    let message = match (&screen.prompt, screen.online().and_then(|online| online.trouble.as_ref())) {
        (Some(Prompt::Move(text)), _) => typed("Move", text),
        (Some(Prompt::Chat(text)), _) => typed("Say", text),
        (Some(Prompt::Resigning), _) if matches!(view, Some(SittingView::Backgammon(_))) => {
            "Resign? 1 single, 2 gammon, 3 backgammon, m the match; Esc no".into()
        }
        (Some(Prompt::Resigning), _) => "Resign? y yes, Esc no".into(),
        (Some(Prompt::Leaving), _) if room.as_ref().is_some_and(|room| room.options.rated) => {
            "Leave for good? That loses a match under way. y yes, Esc no".into()
        }
        (Some(Prompt::Leaving), _) => "Leave the room for good? y yes, Esc no".into(),
        (_, Some(trouble)) => look.text(trouble),
        _ => look.text(&screen.message),
    };
    let body = with_footer(frame, area, message, &panel::keys(screen, view.as_ref(), room.as_ref()), look);
    match (&screen.prompt, view) {
        (Some(Prompt::Help), _) => frame.render_widget(Paragraph::new(HELP), body),
        (_, None) => frame.render_widget(
            Paragraph::new(room.iter().flat_map(|room| lobby(screen, room, look)).collect::<Vec<_>>())
                .wrap(Wrap { trim: false }),
            body,
        ),
        (_, Some(view)) => {
            let [left, right] = Layout::horizontal([Constraint::Length(width), Constraint::Fill(1)]).areas(body);
            frame.render_widget(Paragraph::new(board), left);
            frame.render_widget(Paragraph::new(panel::lines(screen, &view, room.as_ref(), right, look)), right);
        }
    }
}

fn lobby(screen: &TableScreen, room: &RoomView, look: Look) -> Vec<Line<'static>> {
    let server = screen
        .online()
        .map_or("", |online| online.server.trim_end_matches('/').trim_end_matches("/rooms"))
        .replacen("ws", "http", usize::from(screen.online().is_some_and(|online| online.server.starts_with("ws"))));
    let own = if server.contains("://") { format!("{server}/") } else { format!("http://{server}/") };
    let (address, other) = (room.address.clone().unwrap_or(own), room.names[room.seat.other()].as_ref());
    let state = match (other, room.role) {
        _ if room.has_left[room.seat.other()] => "The host has closed the room.".into(),
        (None, _) => "Waiting for a friend.".into(),
        (Some(name), Some(Role::Host)) => format!("{name} is here. Enter starts the game."),
        (Some(_), _) => "Waiting for the host to start.".into(),
    };
    let invitation =
        room.role.map(|_| [format!("Code: {}", room.code), format!("Link: {address}#/room/{}", room.code)]);
    let about = [
        format!("{} room for {}", if room.options.rated { "Rated" } else { "Friendly" }, room.options.game),
        String::new(),
    ];
    let rest = [
        format!("To watch: {address}#/room/watch/{}", room.spectator_token),
        String::new(),
        room.reach.clone(),
        String::new(),
        state,
    ];
    about.into_iter().chain(invitation.into_iter().flatten()).chain(rest).map(|line| look.text(&line).into()).collect()
}
