//! A formula as text that people edit: one `NAME = number` a line, and comments after `#`.

use std::fmt;
use std::str::FromStr;

use super::{FEATURES, Formula, PARAMETERS};

const MARK: &str = "tavola_formula";
const VERSION: f64 = 1.0;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum FormulaError {
    #[error("line {0}: {1:?} is not the name of a weight")]
    Unknown(usize, String),
    #[error("line {line}: {name} is {value:?}, which is not a number such as -80 or 12.5")]
    NotANumber { line: usize, name: String, value: String },
    #[error("line {0}: {1} is given twice")]
    Repeated(usize, &'static str),
    #[error("there is no weight for {0}")]
    Missing(String),
    #[error("all 22 weights are zero")]
    AllZero,
    #[error("the formula is of a later version: upgrade Tavola")]
    Newer,
}

impl FromStr for Formula {
    type Err = FormulaError;

    fn from_str(text: &str) -> Result<Formula, FormulaError> {
        let mut parameters = [None; FEATURES + 2];
        for (content, line) in text.replace("\r\n", "\n").split(['\n', '\r']).zip(1..) {
            let content = content.split('#').next().unwrap_or("").trim();
            if content.is_empty() {
                continue;
            }
            let divides = |letter: char| letter.is_whitespace() || "=:".contains(letter);
            let (name, value) = content.split_once(divides).unwrap_or((content, ""));
            let [name, value] =
                [name, value.trim_start_matches(divides)].map(|text| text.chars().take(40).collect::<String>());
            let place = PARAMETERS.iter().position(|(known, _)| known.eq_ignore_ascii_case(&name));
            if place.is_none() && name != MARK {
                return Err(FormulaError::Unknown(line, name));
            }
            let number = value.replace(['−', '–'], "-").parse().ok().filter(|number: &f64| number.abs() < 1e30);
            match (place, number) {
                (_, None) => return Err(FormulaError::NotANumber { line, name, value }),
                (None, Some(version)) if version > VERSION => return Err(FormulaError::Newer),
                (Some(place), _) if parameters[place].is_some() => {
                    return Err(FormulaError::Repeated(line, PARAMETERS[place].0));
                }
                (Some(place), number) => parameters[place] = number,
                (None, _) => {}
            }
        }
        let missing: Vec<&str> = PARAMETERS
            .iter()
            .zip(parameters)
            .filter(|(_, value)| value.is_none())
            .map(|((name, _), _)| *name)
            .collect();
        let parameters: Vec<f64> = parameters.into_iter().flatten().collect();
        match missing[..] {
            [_, ..] => Err(FormulaError::Missing(missing.join(", "))),
            [] if parameters[..FEATURES].iter().all(|&weight| weight == 0.0) => Err(FormulaError::AllZero),
            [] => Ok(Formula::new(&parameters)),
        }
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "# The score is the sum of weight × (own feature − the other side's). Only the ratios matter.")?;
        writeln!(f, "{MARK} = {VERSION}\n")?;
        PARAMETERS
            .iter()
            .zip(self.0)
            .try_for_each(|((name, meaning), value)| writeln!(f, "{name:3} = {value:8}  # {meaning}"))
    }
}
