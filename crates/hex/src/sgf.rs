//! Hex in the Smart Game Format, game 11.

use tavola_core::{Game, Seat};
use tavola_strategy::records::{self, Format, GameRecord, Imported, Script, Source, Written};
use tavola_strategy::{Action, Board, Diagram, Fault, Kit, Piece, Setup, Size};
use tavola_table::Warning;
use tavola_table::sgf::{self, Node, escaped};

pub const FORMAT: Format = Format { name: "sgf", ending: "sgf", recognises, read, write: Some(write) };

const TAGS: [(&str, &str); 7] = [
    ("EV", "Event"),
    ("PC", "Site"),
    ("DT", "Date"),
    ("RO", "Round"),
    ("GN", "Name"),
    ("BR", "BlackRank"),
    ("WR", "WhiteRank"),
];
const COLOURS: [(&str, Seat); 2] = [("B", Seat::First), ("W", Seat::Second)];

fn recognises(source: &Source) -> bool {
    source.head().contains("GM[11]")
}

fn colour(letter: &str) -> Option<Seat> {
    COLOURS.iter().find(|(known, _)| known.eq_ignore_ascii_case(letter)).map(|&(_, seat)| seat)
}

/// Some programs write a cell as two letters, as in Go.
fn cell_name(value: &str) -> String {
    match value.trim().as_bytes() {
        &[column @ b'a'..=b's', row @ b'a'..=b's'] => format!("{}{}", char::from(column), row - b'a' + 1),
        _ => value.trim().to_lowercase(),
    }
}

fn read(kit: &'static Kit, source: &Source) -> Result<Imported, Fault> {
    let mut imported = Imported::default();
    for nodes in sgf::parse(source.text).map_err(Fault::new)?.iter().filter(|nodes| !nodes.is_empty()) {
        let mut script = script(nodes)?;
        let swap = script.moves.get(1).map(|second| second.text.as_str()).filter(|text| text.starts_with("swap"));
        // The players change colours and the board stays, so White has moved only if Black moves next.
        let changes_sides = swap == Some("swap-sides")
            || swap == Some("swap") && script.moves.get(2).is_some_and(|next| next.seat == Some(Seat::Second));
        let start = start(kit, nodes, &script, swap.is_some() && !changes_sides)
            .map_err(|fault| fault.at(format!("line {}", nodes[0].line)))?;
        if changes_sides {
            std::mem::swap(&mut script.names.first, &mut script.names.second);
            let message = "the players swap sides, so each is listed under the colour that they then play".into();
            imported.warnings.push(Warning { line: Some(script.moves.remove(1).line), message });
        }
        script.replay(start, &mut imported)?;
    }
    Ok(imported)
}

fn script(nodes: &[Node]) -> Result<Script, Fault> {
    let (mut script, root) = (Script::default(), &nodes[0]);
    (script.names.first, script.names.second) =
        (root.text("PB").unwrap_or_default(), root.text("PW").unwrap_or_default());
    script.tags = TAGS.iter().filter_map(|&(key, name)| Some((name.into(), root.text(key)?))).collect();
    script.result = root.value("RE").and_then(|result| colour(result.get(..1)?)).map(Some);
    for node in nodes {
        if !script.moves.is_empty() && ["AB", "AW", "AE"].into_iter().any(|key| node.value(key).is_some()) {
            return Err(Fault::new(format!(
                "line {}: stones are set up after the first move, which is not supported",
                node.line
            )));
        }
        for (seat, text) in node.properties().filter_map(|(key, value)| Some((colour(key)?, cell_name(value)))) {
            match text.as_str() {
                "resign" | "forfeit" => script.resigner = Some(seat),
                _ => script.moves.push(Written { seat: Some(seat), ..Written::new(node.line, text) }),
            }
        }
        node.text("C").iter().for_each(|comment| script.add_comment(comment));
    }
    Ok(script)
}

fn start(kit: &'static Kit, nodes: &[Node], script: &Script, swap: bool) -> Result<Board, Fault> {
    let size: Size =
        nodes[0].value("SZ").map_or(Ok(kit.default_setup().size), |size| size.replace(':', "x").parse())?;
    let empty = kit.start(Setup { size, swap })?;
    let named = nodes.iter().find_map(|node| colour(node.value("PL")?));
    let mut diagram = Diagram {
        mover: script.moves.first().map_or(named, |first| first.seat).unwrap_or(Seat::First),
        ..empty.diagram()
    };
    for (key, value) in nodes.iter().flat_map(Node::properties).filter(|(key, _)| ["AB", "AW", "AE"].contains(key)) {
        let cell = size.named(&cell_name(value)).ok_or_else(|| {
            Fault::new(format!(
                "{key} names {:?}, which is not on the board",
                value.chars().take(20).collect::<String>()
            ))
        })?;
        diagram.pieces[usize::from(cell)] = colour(&key[1..]).map(Piece::man);
    }
    if diagram == empty.diagram() { Ok(empty) } else { kit.arrange(&diagram) }
}

fn write(games: &[GameRecord]) -> Result<String, Fault> {
    let letter = |seat| COLOURS[seat as usize].0;
    let game = |record: &GameRecord| {
        let (table, diagram) = (records::table(record), records::table(record).start().diagram());
        let comment = |place| {
            table
                .note(place)
                .and_then(|note| note.comment.as_deref())
                .map(|text| format!("C[{}]", escaped(text)))
                .unwrap_or_default()
        };
        let names = [("PB", record.players.first.name.as_str()), ("PW", &record.players.second.name)];
        let tags = names.into_iter().chain(TAGS.iter().filter_map(|&(key, name)| Some((key, record.tag(name)?))));
        let mut text = format!("(;FF[4]GM[11]CA[UTF-8]SZ[{}]", diagram.size.rows);
        text.extend(tags.map(|(key, value)| format!("{key}[{}]", escaped(value))));
        text.extend(
            records::outcome(record)
                .and_then(|outcome| outcome.winner)
                .map(|winner| format!("RE[{}+]", letter(winner))),
        );
        text += &comment(0);
        if !records::starts_as_usual(record) {
            for seat in Seat::BOTH.into_iter().filter(|&seat| diagram.cells_of(seat).next().is_some()) {
                text += &format!("\nA{}", letter(seat));
                text.extend(diagram.cells_of(seat).map(|cell| format!("[{}]", diagram.size.name(cell))));
            }
            text += &format!("PL[{}]", letter(diagram.mover));
        }
        for step in table.line() {
            let value = if *step.action == Action::Resign {
                "resign".into()
            } else {
                step.before.describe(step.action).unwrap_or_default()
            };
            text +=
                &format!("\n;{}[{}]{}", letter(step.seat), value.replace("swap", "swap-pieces"), comment(step.place));
        }
        text + ")\n"
    };
    Ok(games.iter().map(game).collect())
}
