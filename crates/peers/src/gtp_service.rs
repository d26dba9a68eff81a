//! Tavola as a Go Text Protocol engine, for any game without dice.

use tavola_core::{Game, Player, Seat};
use tavola_strategy::{Action, Board, Diagram, Fault, Layout, Piece, Setup, Size};

const COMMANDS: [&str; 16] = [
    "protocol_version",
    "name",
    "version",
    "known_command",
    "list_commands",
    "quit",
    "boardsize",
    "clear_board",
    "komi",
    "play",
    "genmove",
    "undo",
    "showboard",
    "final_score",
    "all_legal_moves",
    "hexgui-analyze_commands",
];

pub struct GtpService {
    player: Box<dyn Player<Board>>,
    seed: u64,
    setup: Setup,
    /// The start, and the board after each command that moved.
    boards: Vec<Board>,
    has_quit: bool,
}

impl GtpService {
    pub fn new(player: Box<dyn Player<Board>>, start: Board, setup: Setup, seed: u64) -> GtpService {
        GtpService { player, seed, setup, boards: vec![start.claiming_no_draws()], has_quit: false }
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// The lines to send back, each with its end.
    pub fn answer(&mut self, line: &str) -> String {
        let line = line.split('#').next().unwrap_or_default().to_lowercase().replace(char::is_control, " ");
        let mut words: Vec<&str> = line.split_whitespace().collect();
        let number = if words.first().is_some_and(|first| first.parse::<u64>().is_ok()) { words.remove(0) } else { "" };
        match (words.is_empty(), self.command(&words)) {
            (true, _) => String::new(),
            (_, Ok(answer)) => format!("={number} {answer}\n\n"),
            (_, Err(fault)) => format!("?{number} {fault}\n\n"),
        }
    }

    fn board(&self) -> &Board {
        self.boards.last().expect("the start stays")
    }

    fn command(&mut self, words: &[&str]) -> Result<String, Fault> {
        match *words {
            ["protocol_version"] => return Ok("2".into()),
            ["name"] => return Ok("Tavola".into()),
            ["version"] => return Ok(env!("CARGO_PKG_VERSION").into()),
            ["known_command", name] => return Ok(COMMANDS.contains(&name).to_string()),
            ["list_commands"] => return Ok(COMMANDS.join("\n")),
            ["showboard"] => return Ok(format!("\n{}", self.board().picture())),
            ["all_legal_moves"] => return Ok(self.board().legal_moves().join(" ")),
            ["final_score"] => return self.final_score(),
            ["genmove", colour] => return self.generate(colour),
            ["quit"] => self.has_quit = true,
            ["komi", _] | ["hexgui-analyze_commands"] => {}
            ["boardsize", ref sides @ ..] => {
                self.restart(sides.join("x").parse()?).map_err(|fault| fault.at("unacceptable size"))?
            }
            ["clear_board"] => self.restart(self.setup.size)?,
            ["play", colour, text] => {
                self.boards.push(self.played(colour, text).map_err(|fault| fault.at("illegal move"))?)
            }
            ["undo"] if self.boards.len() > 1 => drop(self.boards.pop()),
            ["undo"] => return Err(Fault::new("cannot undo")),
            [name, ..] if COMMANDS.contains(&name) => return Err(Fault::new("syntax error")),
            _ => return Err(Fault::new("unknown command")),
        }
        Ok(String::new())
    }

    fn restart(&mut self, size: Size) -> Result<(), Fault> {
        self.boards = vec![self.board().kit.start(Setup { size, ..self.setup })?.claiming_no_draws()];
        self.setup.size = size;
        Ok(())
    }

    /// The board with this colour to move. Passes may go unsaid, and Hex programs set up positions by moving out of turn.
    fn turn_of(&self, colour: &str) -> Result<Board, Fault> {
        let (board, mover) = match colour {
            "b" | "black" => (self.board(), Seat::First),
            "w" | "white" => (self.board(), Seat::Second),
            _ => return Err(Fault::new("the colour is b or w")),
        };
        match board.forced_pass() {
            _ if board.mover() == mover || board.ending().is_some() => Ok(board.clone()),
            Some(pass) => board.play(&pass),
            None if board.kit.layout == Layout::Hexagons => board.kit.arrange(&Diagram { mover, ..board.diagram() }),
            None => Err(Fault::new("it is the other side's move")),
        }
    }

    fn played(&self, colour: &str, text: &str) -> Result<Board, Fault> {
        let board = self.turn_of(colour)?;
        let (kit, diagram) = (board.kit, board.diagram());
        let first_stone =
            diagram.cells_of(Seat::First).next().filter(|_| kit.layout == Layout::Hexagons && board.plies() == 1);
        match (text, first_stone) {
            ("resign", _) => board.after(board.mover(), &Action::Resign),
            ("swap-sides", Some(_)) => Ok(board),
            // The other side may swap even where this one would not.
            ("swap" | "swap-pieces", Some(cell)) => {
                let ((row, column), mut pieces) = (diagram.size.row_and_column(cell), vec![None; diagram.pieces.len()]);
                pieces[usize::from(diagram.size.cell(column, row))] = Some(Piece::man(Seat::Second));
                kit.arrange(&Diagram { pieces, mover: Seat::First, ..diagram })
            }
            _ => board.play(text),
        }
    }

    fn generate(&mut self, colour: &str) -> Result<String, Fault> {
        let board = self.turn_of(colour)?;
        if board.ending().is_some() {
            return Ok(if board.kit.name == "othello" { "pass" } else { "resign" }.into());
        }
        let action = self.player.decide(&board, board.mover(), self.seed).map_err(Fault::new)?;
        self.boards.push(board.after(board.mover(), &action)?);
        Ok(self.board().last_move().unwrap_or_default().replace("swap", "swap-pieces"))
    }

    fn final_score(&self) -> Result<String, Fault> {
        let winner = self.board().ending().ok_or_else(|| Fault::new("cannot score"))?.winner;
        let diagram = self.board().diagram();
        let margin = |seat: Seat| match self.board().kit.name {
            "othello" => (diagram.pieces.len() - 2 * diagram.cells_of(seat.other()).count()).to_string(),
            _ => String::new(),
        };
        Ok(winner
            .map_or("0".into(), |seat| format!("{}+{}", if seat == Seat::First { 'B' } else { 'W' }, margin(seat))))
    }
}
