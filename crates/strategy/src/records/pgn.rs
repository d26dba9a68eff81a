//! The syntax that chess's PGN lent to checkers' PDN and to Othello: tags, then numbered moves, comments and a result.

use tavola_core::{Game, Seat};

use super::{GameRecord, Script, Source, Written, table};
use crate::{Action, Fault};

const LINE_WIDTH: usize = 79;

/// Whether a tag pair begins a line near the top.
pub fn has_tags(source: &Source) -> bool {
    source.head().lines().any(|line| line.trim_start().starts_with('[') && line.contains('"'))
}

/// Whether the first word outside tags and comments `fits`.
pub fn first_word(source: &Source, fits: impl Fn(&str) -> bool) -> bool {
    let word = |token| if let Ok((_, Token::Word(word))) = token { Some(word) } else { None };
    Tokens { rest: source.head(), line: 1 }.filter_map(word).next().is_some_and(fits)
}

enum Token<'a> {
    Tag(String, String),
    Comment(&'a str),
    Word(&'a str),
}

/// With their lines. Variations, move numbers and marks such as `!` are left out.
struct Tokens<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Tokens<'a> {
    fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        taken
    }

    /// Up to the closing bracket, which is dropped with the opening one.
    fn enclosed(&mut self, length: Option<usize>, what: &str) -> Result<&'a str, Fault> {
        let Some(length) = length else {
            self.rest = "";
            return Err(Fault::new(format!("line {}: {what} is not closed; the file may be truncated", self.line)));
        };
        Ok(&self.take(length + 1)[1..length])
    }

    fn tag(&mut self) -> Result<Token<'a>, Fault> {
        let (mut quoted, mut escaped) = (false, false);
        let closes = |byte: u8| {
            quoted ^= byte == b'"' && !escaped;
            escaped = byte == b'\\' && !escaped;
            byte == b'\n' || byte == b']' && !quoted
        };
        // A stray quote within the value must not swallow the bracket.
        let end = self.rest.bytes().position(closes).map_or(self.rest.len(), |end| end + 1);
        let inside = self.enclosed(self.rest[..end].rfind(']'), "a tag")?.trim();
        let (key, value) =
            inside.split_once(|letter: char| letter.is_whitespace() || letter == '"').unwrap_or((inside, ""));
        let value = value.trim().trim_start_matches(['"', '“']);
        let value = value.strip_suffix(['"', '”']).unwrap_or(value);
        Ok(Token::Tag(
            key.into(),
            value.split("\\\\").map(|part| part.replace("\\\"", "\"")).collect::<Vec<_>>().join("\\"),
        ))
    }

    fn variation_length(&self) -> Option<usize> {
        let (mut depth, mut in_comment) = (0, false);
        self.rest.bytes().position(|byte| {
            in_comment = byte == b'{' || in_comment && byte != b'}';
            depth += if in_comment { 0 } else { i64::from(byte == b'(') - i64::from(byte == b')') };
            depth == 0
        })
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Result<(usize, Token<'a>), Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            self.take(
                self.rest.len()
                    - self
                        .rest
                        .trim_start_matches(|letter: char| letter.is_whitespace() || "\u{feff}\u{1a},".contains(letter))
                        .len(),
            );
            let line = self.line;
            let token = match self.rest.chars().next()? {
                '[' => self.tag(),
                '{' => self.enclosed(self.rest.find('}'), "a comment").map(Token::Comment),
                '%' | ';' => Ok(Token::Comment(&self.take(self.rest.find('\n').unwrap_or(self.rest.len()))[1..])),
                '(' => match self.enclosed(self.variation_length(), "a variation") {
                    Ok(_) => continue,
                    Err(fault) => Err(fault),
                },
                _ => {
                    let word = self.take(
                        self.rest
                            .find(|letter: char| letter.is_whitespace() || "[{(,".contains(letter))
                            .unwrap_or(self.rest.len()),
                    );
                    let unnumbered = word
                        .rsplit(['.', '…'])
                        .find(|part| !part.is_empty())
                        .filter(|part| part.parse::<u32>().is_err());
                    match unnumbered.map(|word| if word == "*" { word } else { word.trim_end_matches(['!', '?', '*']) })
                    {
                        Some(word) if !word.is_empty() && !word.starts_with('$') => Ok(Token::Word(word)),
                        _ => continue,
                    }
                }
            };
            return Some(token.map(|token| (line, token)));
        }
    }
}

/// Hands each game to `finish`, with its first line. A word that `is_result` ends a game, and becomes its Result tag if
/// it has none.
pub fn read(
    text: &str,
    is_result: impl Fn(&str) -> bool,
    mut finish: impl FnMut(usize, Script) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let mut finish = |game: Option<(usize, Script)>| {
        let Some((line, mut script)) = game.filter(|(_, script)| !script.tags.is_empty() || !script.moves.is_empty())
        else {
            return Ok(());
        };
        for (seat, key) in [(Seat::First, "Black"), (Seat::Second, "White")] {
            script.names[seat] = script.take_tag(key).unwrap_or_default();
        }
        finish(line, script)
    };
    let (mut game, mut ended): (Option<(usize, Script)>, bool) = (None, false);
    for token in (Tokens { rest: text, line: 1 }) {
        let (line, token) = token?;
        let begins_another = game.as_ref().is_some_and(|(_, script)| match &token {
            // Positions with no moves may follow each other with nothing between.
            Token::Tag(key, _) => {
                ended
                    || !script.moves.is_empty()
                    || key == "Event" && script.tag("FEN").is_some() && script.tag(key).is_some()
            }
            Token::Word(word) => ended && !is_result(word),
            Token::Comment(_) => false,
        });
        if begins_another {
            finish(game.take())?;
            ended = false;
        }
        let (_, script) = game.get_or_insert_with(|| (line, Script::default()));
        match token {
            Token::Tag(key, value) => script.tags.push((key, value)),
            Token::Comment(text) => script.add_comment(text),
            Token::Word(word) if word == "*" || is_result(word) => {
                ended = true;
                script.tags.extend(script.tag("Result").is_none().then(|| ("Result".into(), word.into())));
            }
            Token::Word(word) => script.moves.push(Written::new(line, word)),
        }
    }
    finish(game)
}

/// One game, with the format's `own` tags after the record's. Passes are left out.
pub fn write(record: &GameRecord, own: &[(&str, String)], result: &str) -> String {
    let tag = |key: &str, value: &str| {
        let key = key.replace(|letter: char| !letter.is_alphanumeric(), "_");
        format!("[{key} \"{}\"]\n", value.replace(char::is_control, " ").replace('\\', "\\\\").replace('"', "\\\""))
    };
    let names =
        [("Black", &record.players.first.name), ("White", &record.players.second.name), ("Result", &result.into())];
    let tags = record
        .tags
        .iter()
        .map(|(key, value)| (key.as_str(), value))
        .chain(names)
        .chain(own.iter().map(|(key, value)| (*key, value)));
    let mut text: String = tags.map(|(key, value)| tag(key, value)).collect();

    let table = table(record);
    let comment = |place| Some(format!("{{{}}}", table.note(place)?.comment.as_ref()?.replace('}', ")")));
    let moves = table
        .line()
        .into_iter()
        .filter(|step| matches!(step.action, Action::Move(_)) && step.before.forced_pass().is_none());
    let words = moves.enumerate().flat_map(|(index, step)| {
        let number = if index % 2 == 0 { format!("{}. ", index / 2 + 1) } else { String::new() };
        step.before.describe(step.action).map(|written| number + &written).into_iter().chain(comment(step.place))
    });
    let mut width = 0;
    for word in comment(0).into_iter().chain(words).chain([result.into()]) {
        if width > 0 {
            let wraps = width + 1 + word.len() > LINE_WIDTH;
            text.push(if wraps { '\n' } else { ' ' });
            width = if wraps { 0 } else { width + 1 };
        }
        width += word.len();
        text += &word;
    }
    text + "\n\n"
}
