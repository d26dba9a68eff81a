//! Records of the games without dice, as people write them.

use tavola_catalog::{KITS, read_board_record};
use tavola_core::{Game, Random, Seat};
use tavola_strategy::records::{self, Imported};
use tavola_table::{Participant, Record, Table};

fn read(text: &str) -> Imported {
    read_board_record(text.as_bytes()).unwrap().1.unwrap()
}

fn moves(text: &str) -> Vec<String> {
    let game =
        |record| records::table(record).state().history().1.iter().map(|(_, text)| *text).collect::<Vec<_>>().join(" ");
    read(text).games.iter().map(game).collect()
}

fn refusal(text: &str) -> String {
    read_board_record(text.as_bytes()).unwrap().1.err().unwrap().to_string()
}

#[test]
fn pdn_has_comments_variations_marks_and_no_spaces() {
    let text = "[Event \"The \"big\" one\"]\r\n1.11-15! {a [fine]\r\nmove} 22-18?! (22-17 {or )} (21-17)) 2. 15:22 $3 2...25X18 1-0 1. 9-13 *";
    assert_eq!(moves(text), ["11-15 22-18 15x22 25x18", "9-13"]);
    let first = &read(text).games[0];
    assert_eq!(
        (first.tag("Event"), records::outcome(first).unwrap().winner),
        (Some("The \"big\" one"), Some(Seat::First))
    );
    assert_eq!(records::table(first).note(1).unwrap().comment.as_deref(), Some("a [fine]\nmove"));
}

const TWO_ROUTES: &str = "[FEN \"B:W6,7,14,15,32:B2\"]\n";

#[test]
fn a_short_jump_is_settled_by_the_later_moves() {
    assert_eq!(moves(&format!("{TWO_ROUTES}1. 2x18 6-1")), ["2x11x18 6-1"]);
    assert_eq!(moves(&format!("{TWO_ROUTES}1. 2x18 32-28 2. 18-22 7-3")), ["2x9x18 32-28 18-22 7-3"]);
}

#[test]
fn one_that_stays_ambiguous_is_refused_by_name() {
    let message = refusal(&format!("{TWO_ROUTES}1. 2x18 32-28"));
    assert!(
        ["line 2", "move 1", "\"2x18\" is ambiguous", "2x9x18", "2x11x18"].iter().all(|part| message.contains(part)),
        "{message}"
    );
}

#[test]
fn ten_by_ten_draughts_is_refused_as_such() {
    for text in ["[GameType \"20\"]\n1. 32-28 *", "1. 32-28 18-23", "[FEN \"W:W31-50:B1-20\"]"] {
        assert!(refusal(text).contains("10x10"), "{text}");
    }
}

#[test]
fn a_record_goes_on_past_a_third_repetition() {
    let text = format!("[FEN \"B:WK32:BK1\"]\n{}", "1-5 32-28 5-1 28-32 ".repeat(30));
    assert_eq!(records::count_moves(&read(&text).games[0]), 120);
    let played = KITS[0].read_position("B:WK32:BK1").unwrap().play_all(&"1-5 32-28 5-1 28-32 ".repeat(2)).unwrap();
    assert_eq!(played.result().unwrap(), "Drawn by a third repetition");
}

#[test]
fn an_illegal_move_is_named_with_its_line() {
    assert_eq!(
        refusal("1. 11-15 22-18\n2. 9-13"),
        "line 2: game 1, move 3: \"9-13\" is not a legal move for Black: a jump must be made, and carried on to its end"
    );
    assert!(refusal("f5d6\nc3a1").starts_with("line 2: game 1, move 4: \"a1\""));
    assert!(refusal("(;GM[11]SZ[5];B[c3]\n;B[c4])").contains("Black plays \"c4\" out of turn"));
    assert!(refusal("1. 11-15 {no end").contains("truncated"));
}

#[test]
fn transcripts_may_be_spaced_wrapped_or_one_a_line() {
    assert_eq!(moves("F5 d6\nC3 D3\nc4\n\nf5f6 34-30\ne6f4\ne6f6"), ["f5 d6 c3 d3 c4", "f5 f6 e6 f4", "e6 f6"]);
}

#[test]
fn passes_are_put_in() {
    assert_eq!(moves("d3c3b3b2f5a3a1c1e3"), ["d3 c3 b3 b2 f5 a3 a1 c1 pass e3"]);
}

#[test]
fn both_spellings_of_swap_are_read() {
    let game = |moves: &str| read(&format!("(;GM[11]SZ[5]PB[One]PW[Two];B[b1];{moves})")).games.remove(0);
    for pieces in [game("W[swap-pieces];B[b1]"), game("W[swap];B[ba]")] {
        assert_eq!(
            (records::table(&pieces).state().text(), &*pieces.players.first.name),
            ("-X---/O----/-----/-----/----- O".into(), "One")
        );
    }
    for sides in [game("W[swap-sides];W[a2]"), game("W[SWAP];W[a2]")] {
        assert_eq!(
            (records::table(&sides).state().text(), &*sides.players.first.name),
            ("-X---/O----/-----/-----/----- X".into(), "Two")
        );
    }
}

#[test]
fn wthor_is_read_and_a_short_one_refused() {
    let mut bytes = vec![20, 24, 1, 2, 1, 0, 0, 0, 0, 0, 0xe8, 7, 8, 0, 22, 0, 1, 0, 2, 0, 3, 0, 40, 40, 56, 64];
    assert!(read_board_record(&bytes).unwrap().1.err().unwrap().to_string().contains("truncated"));
    bytes.resize(16 + 68, 0);
    let game = read_board_record(&bytes).unwrap().1.unwrap().games.remove(0);
    assert_eq!((records::table(&game).state().last_move(), game.tag("Date")), (Some("d6"), Some("2024")));
}

#[test]
fn a_native_record_is_cut_into_games_only_at_real_headers() {
    let game = |comment: &str, step: &str| {
        format!(
            "[[games]]\nstart = \"---/---/--- X\"\ndraw_rules = true\ncomment = '''{comment}'''\n\
             players = [{{ name = \"\" }}, {{ name = \"\" }}]\nmoves = [{{ by = \"first\", move = \"{step}\" }}]\n"
        )
    };
    let file = |last| format!("tavola_record = 1\ngame = \"hex\"\n{}{}", game("a\n[[games]]\nb", "a1"), game("", last));
    assert_eq!(moves(&file("b2")), ["a1", "b2"]);
    let first = read(&file("b2")).games.remove(0);
    assert_eq!(records::table(&first).note(0).unwrap().comment.as_deref(), Some("a\n[[games]]\nb"));
    assert!(refusal(&file("z9")).starts_with("line 16: game 2, move 1"), "{}", refusal(&file("z9")));
}

/// `TAVOLA_FUZZ` sets the number of tries.
#[test]
fn a_mangled_file_or_position_never_panics() {
    let tries = std::env::var("TAVOLA_FUZZ").map_or(150, |tries| tries.parse().unwrap());
    let (mut random, mut refused) = (Random::new(1, "mangle", 0), 0);
    for kit in KITS {
        let mut table = Table::new(kit.start(kit.default_setup()).unwrap());
        while let Some(text) = table.state().random_move(&mut random).filter(|_| table.state().plies() < 30) {
            table.act(table.state().mover(), tavola_strategy::Action::Move(text)).unwrap();
        }
        let position = table.state().text();
        let record =
            [Record { games: vec![table.into()], ..Record::new(tavola_core::BySeat::<Participant>::default()) }];
        let texts =
            kit.writable_formats().map(|format| kit.write_record(&record, format.name).unwrap()).chain([position]);
        for (text, _) in texts.flat_map(|text| std::iter::repeat_n(text, tries).zip(0..)) {
            let mut letters: Vec<char> = text.chars().collect();
            for _ in 0..1 + random.below(3) {
                let (at, other) = (random.below(letters.len()), letters[random.below(letters.len())]);
                match random.below(4) {
                    0 => letters.truncate(at + 1),
                    1 => letters.insert(at, ['é', '×', '9', '[', '(', '{', '"', '\\', '.', '/'][random.below(10)]),
                    _ => letters[at] = other,
                }
            }
            let text: String = letters.into_iter().collect();
            refused += usize::from(read_board_record(text.as_bytes()).is_none_or(|(_, read)| read.is_err()));
            kit.read_position(&text).iter().for_each(|board| drop(board.view(board.mover(), &[])));
        }
    }
    assert!(refused > tries);
}
