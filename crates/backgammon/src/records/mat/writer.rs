//! Writes the plainest dialect, which GNU Backgammon and eXtreme Gammon both import.

use tavola_core::{Outcome, Seat};
use tavola_table::{Record, RecordedGame};

use crate::notation::hops;
use crate::records::RecordError;
use crate::records::replay::on_off;
use crate::records::summary::{outcome, score_after};
use crate::rules::{Action, Backgammon, Board, Phase, Roll};

const NUMBER_WIDTH: usize = 5;
const COLUMN_WIDTH: usize = 34;

pub fn write(record: &Record<Backgammon>) -> Result<String, RecordError> {
    let rules = record.games[0].table.start().rules;
    let mut lines: Vec<String> = Vec::new();
    let mut tag =
        |key: &str, value: &str| lines.push(format!("; [{} \"{}\"]", one_line(key).replace('"', "'"), one_line(value)));
    record.tags.iter().for_each(|(key, value)| tag(key, value));
    tag("Variation", "Backgammon");
    if rules.is_money() {
        tag("Jacoby", on_off(rules.jacoby));
        tag("Beaver", on_off(rules.beavers));
    } else {
        tag("Crawford", on_off(rules.crawford));
    }
    tag("CubeLimit", &rules.cube_limit.to_string());
    lines.push(format!("\n {} point match", rules.length));

    // GNU Backgammon stops at an empty name, and reads a colon in one as its end.
    let names = [(Seat::First, "Left"), (Seat::Second, "Right")].map(|(seat, unnamed)| {
        match one_line(&record.players[seat].name).trim() {
            "" => unnamed.into(),
            name => name.trim_start_matches([';', '#']).replace(':', "_"),
        }
    });
    for (game, number) in record.games.iter().zip(1..) {
        let start = game.table.start();
        if start.board != Board::START || start.cube.value > 1 {
            return Err(RecordError::Unwritable(
                ".mat cannot hold a game that starts from a set-up position; use sgf or tavola",
            ));
        }
        let left = format!(" {} : {}", names[0], start.score.first);
        lines.push(format!(
            "\n Game {number}\n{left:<0$}  {1} : {2}",
            NUMBER_WIDTH + COLUMN_WIDTH - 2,
            names[1],
            start.score.second
        ));
        write_game(game, &mut lines);
    }
    Ok(lines.join("\n") + "\n")
}

fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

fn write_game(game: &RecordedGame<Backgammon>, lines: &mut Vec<String>) {
    let comment_lines = |place| {
        let comment = game.table.note(place).and_then(|note| note.comment.as_deref());
        comment.into_iter().flat_map(str::lines).map(|line| format!("; {}", one_line(line)))
    };
    lines.extend(comment_lines(0));
    let steps = game.table.line();
    // The line in hand, which has room on the right, and the comments that are to follow it.
    let (mut open, mut comments, mut number): (Option<String>, Vec<String>, u32) = (None, Vec::new(), 0);
    for (index, step) in steps.iter().enumerate() {
        let later_roll = || {
            steps[index + 1..]
                .iter()
                .find_map(|step| if let Action::Dice(roll) = step.action { Some(*roll) } else { None })
        };
        let played =
            || steps[index + 1..].iter().any(|step| matches!(step.action, Action::Play(_) | Action::IllegalPlay(_)));
        let cube = step.before.cube.value;
        let entry = match (*step.action, step.before.phase) {
            (Action::Dice(roll), _) if !played() => {
                Some(format!("{roll}:{}", if step.after.board.plays(roll)[0].0.is_empty() { " ???" } else { "" }))
            }
            (Action::Play(play), Phase::Moving(roll)) => {
                let hops = hops(&step.before.board, play)
                    .into_iter()
                    .map(|hop| format!(" {}/{}{}", hop.from, hop.to, if hop.hit { "*" } else { "" }));
                Some(format!("{roll}:{}", hops.collect::<String>()))
            }
            (Action::IllegalPlay(_), Phase::Moving(roll)) => {
                Some(format!("{roll}: Illegal play ({})", marked_position(step.after, later_roll())))
            }
            (Action::Double | Action::IrregularDouble, _) => Some(format!(" Doubles => {}", 2 * cube)),
            (Action::Take, _) => Some(" Takes".into()),
            (Action::Pass, _) => Some(" Drops".into()),
            (Action::Beaver, _) => Some(format!(" Beavers => {}", 4 * cube)),
            _ => None,
        };
        if let Some(entry) = entry {
            let left = open.take_if(|_| step.seat == Seat::Second).unwrap_or_else(|| {
                lines.extend(open.take().into_iter().chain(comments.drain(..)));
                number += 1;
                format!("{number:3}) ")
            });
            match step.seat {
                Seat::First => open = Some(left + &entry),
                Seat::Second => lines.push(format!("{left:<0$} {entry}", NUMBER_WIDTH + COLUMN_WIDTH - 1)),
            }
        }
        comments.extend(comment_lines(step.place));
    }
    let Some(Outcome { winner: Some(winner), points }) = outcome(game) else {
        return lines.extend(open.into_iter().chain(comments));
    };
    // GNU Backgammon fills the blank beside a pass with the double above it, and scores the game twice.
    let pass = open.take_if(|_| steps.last().is_some_and(|step| *step.action == Action::Pass)).unwrap_or_default();
    let indent = NUMBER_WIDTH + 1 + if winner == Seat::First { 0 } else { COLUMN_WIDTH };
    let length = u32::from(game.table.start().rules.length);
    let ending = if length > 0 && score_after(game)[winner] == length { " and the match" } else { "" };
    let result = format!("{pass:indent$}Wins {points} point{}{ending}", if points == 1 { "" } else { "s" });
    let rest = open.into_iter().chain(comments);
    if pass.is_empty() { lines.extend(rest.chain([result])) } else { lines.extend([result].into_iter().chain(rest)) }
}

/// Snowie's text position: the rules, whose turn, two names, the score and the cube, the board and the next roll.
fn marked_position(game: &Backgammon, next_roll: Option<Roll>) -> String {
    let [high, low] = next_roll.map_or([0, 0], Into::into);
    format!(
        "{};{};1;{};{};Left;Right;{};{};{};{};{};{}{high};{low};",
        game.rules.length,
        u8::from(game.rules.jacoby),
        u8::from(game.rules.beavers),
        u8::from(game.mover == Seat::First),
        u8::from(game.crawford_game),
        game.score[game.mover],
        game.score[game.mover.other()],
        game.cube.value,
        game.cube.owner.map_or(0, |owner| if owner == game.mover { 1 } else { -1 }),
        game.board.signed_counts().map(|count| format!("{count};")).concat(),
    )
}
