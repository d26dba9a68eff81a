//! `tavola play`: a title menu, and any of the six games against a bot or in a room.

mod choosing;
mod draw;
mod link;
mod menu;
mod offline;
mod online;
mod profile;
mod table;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use tavola_catalog::Host;

use draw::Look;
use menu::Menu;
use profile::Profile;
use table::TableScreen;

const FRAME: Duration = Duration::from_millis(25);

/// What the command line says.
pub struct Wishes {
    pub game: Option<String>,
    pub against: Option<String>,
    pub server: Option<String>,
    pub join: Option<String>,
    pub name: Option<String>,
    pub seed: Option<u64>,
    pub ascii: bool,
    /// For the profile and saved games.
    pub folder: PathBuf,
    pub host: &'static dyn Host,
}

/// Returns what to say once the terminal is itself again.
pub fn play(wishes: Wishes) -> Result<Option<String>> {
    let look = Look { ascii: wishes.ascii, colour: std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()) };
    let mut menu = Menu::new(Profile::open(&wishes.folder)?, &wishes);
    let table = menu.as_wished(&wishes)?;
    // This also makes a panic restore the terminal.
    let ended =
        ratatui::try_init().map_err(Into::into).and_then(|mut terminal| run(&mut terminal, &mut menu, table, look));
    ratatui::restore();
    ended
}

fn run(
    terminal: &mut DefaultTerminal,
    menu: &mut Menu,
    mut table: Option<TableScreen>,
    look: Look,
) -> Result<Option<String>> {
    loop {
        if let Some(screen) = &mut table {
            screen.tick(&mut menu.profile)?;
        }
        menu.tick();
        terminal.draw(|frame| match &table {
            Some(screen) => draw::table(frame, screen, look),
            None => draw::menu(frame, menu, look),
        })?;
        let Some(Event::Key(key)) = event::poll(FRAME)?.then(event::read).transpose()? else { continue };
        let is_interrupt = key.modifiers.contains(KeyModifiers::CONTROL) && key.code == KeyCode::Char('c');
        match &mut table {
            _ if key.kind == KeyEventKind::Release => {}
            _ if is_interrupt => return Ok(table.and_then(|screen| screen.farewell())),
            Some(screen) => {
                if !screen.press(key.code, &mut menu.profile) {
                    menu.message = table.take().and_then(|screen| screen.farewell()).unwrap_or_default();
                    menu.refresh();
                }
            }
            None if menu.is_quitting(key.code) => return Ok(None),
            None => table = menu.press(key.code),
        }
    }
}

fn random() -> u64 {
    rand::TryRng::try_next_u64(&mut rand::rngs::SysRng).expect("the system has randomness")
}

fn random_text() -> String {
    format!("{:016x}{:016x}", random(), random())
}
