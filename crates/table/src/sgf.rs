//! The syntax of the Smart Game Format (FF\[4\]), which several games use. Only main lines are kept.

const MAX_NESTING: usize = 10_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node<'a> {
    pub line: usize,
    /// Each name with one value, still escaped. A property with several values is listed once for each.
    properties: Vec<(&'a str, &'a str)>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SgfError {
    #[error("the file is truncated: it ends inside a game")]
    Truncated,
    #[error("line {0}: variations are nested past the limit of {MAX_NESTING}")]
    TooDeep(usize),
    #[error("line {0}: {1:?} has no place here in SGF")]
    Unexpected(usize, char),
}

impl<'a> Node<'a> {
    pub fn properties(&self) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.properties.iter().copied()
    }

    pub fn values(&self, name: &'static str) -> impl Iterator<Item = &'a str> {
        self.properties.iter().filter(move |(key, _)| *key == name).map(|&(_, value)| value)
    }

    pub fn value(&self, name: &'static str) -> Option<&'a str> {
        self.values(name).next()
    }

    /// A value with its escapes undone.
    pub fn text(&self, name: &'static str) -> Option<String> {
        let (mut text, mut letters) = (String::new(), self.value(name)?.chars());
        while let Some(letter) = letters.next() {
            text.extend(if letter == '\\' { letters.next().filter(|&escaped| escaped != '\n') } else { Some(letter) });
        }
        Some(text)
    }
}

pub fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}

/// The main line of each game in the text.
pub fn parse(text: &str) -> Result<Vec<Vec<Node<'_>>>, SgfError> {
    let mut games: Vec<Vec<Node>> = Vec::new();
    // The main line takes the first branch each time, so it ends at the game's first closing bracket.
    let (mut depth, mut on_main_line, mut line, mut name) = (0, false, 1, "");
    let mut rest = text;
    while let Some(letter) = rest.chars().next() {
        let mut length = letter.len_utf8();
        match letter {
            '(' if depth == MAX_NESTING => return Err(SgfError::TooDeep(line)),
            '(' if depth == 0 => {
                games.push(Vec::new());
                (depth, on_main_line) = (1, true);
            }
            '(' => depth += 1,
            _ if depth == 0 || letter.is_whitespace() => {}
            ')' => (depth, on_main_line) = (depth - 1, false),
            ';' => games
                .last_mut()
                .filter(|_| on_main_line)
                .into_iter()
                .for_each(|game| game.push(Node { line, ..Node::default() })),
            '[' => {
                let mut escaping = false;
                let closes = |byte: u8| {
                    let closes = !escaping && byte == b']';
                    escaping = !escaping && byte == b'\\';
                    closes
                };
                length = rest.bytes().position(closes).ok_or(SgfError::Truncated)? + 1;
                if on_main_line {
                    let node =
                        games.last_mut().and_then(|game| game.last_mut()).ok_or(SgfError::Unexpected(line, '['))?;
                    node.properties.push((name, &rest[1..length - 1]));
                }
            }
            'A'..='Z' | 'a'..='z' => {
                length = rest.find(|letter: char| !letter.is_ascii_alphabetic()).unwrap_or(rest.len());
                name = &rest[..length];
            }
            _ => return Err(SgfError::Unexpected(line, letter)),
        }
        line += rest[..length].bytes().filter(|&byte| byte == b'\n').count();
        rest = &rest[length..];
    }
    if depth > 0 { Err(SgfError::Truncated) } else { Ok(games) }
}
