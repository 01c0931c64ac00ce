//! Which symbols of a grid are queens, and which are blocked squares.

use super::model::*;
use super::row::{NAMED_BLOCK, NAMED_QUEEN, NUMBER};
use crate::Square;

/// Given queens, and blocked squares.
pub type Givens = [Vec<Square>; 2];
type Remarked = Option<RemarkKind>;

/// These are queens where there is no `Q`, unless they fill most of the board.
const OTHER_QUEENS: &str = "oO1■●★@";
const BLOCKED: &str = "#xX";
const EMPTY: &str = " ._-+0•□○";

pub fn is_queen(symbol: char) -> bool {
    matches!(symbol, 'Q' | 'q' | '后' | NAMED_QUEEN)
}

pub fn is_usual(symbol: char) -> bool {
    matches!(symbol, '*' | NAMED_BLOCK) || [OTHER_QUEENS, BLOCKED, EMPTY].concat().contains(symbol)
}

/// The symbols that have no meaning yet and how often each stands, the rarest first.
struct Rest(Vec<(char, usize)>);

impl Rest {
    /// The symbols of a grid, and those of them that are queens by name.
    fn of(grid: &Grid, settings: &Settings) -> (Self, String) {
        let mut rest = Self(Vec::new());
        for &(symbol, count) in &grid.runs {
            match rest.0.iter_mut().find(|(own, _)| *own == symbol) {
                Some((_, total)) => *total += count,
                None => rest.0.push((symbol, count)),
            }
        }
        rest.0.sort_by_key(|&(_, count)| count);
        let queens = rest.take(|symbol, _| match symbol {
            '*' => settings.star == Some(Star::Queen),
            _ => is_queen(symbol) && (symbol == NAMED_QUEEN || settings.queen.is_none()),
        });
        (rest, queens)
    }

    /// Removes the symbols that are wanted, and gives them.
    fn take(&mut self, is_wanted: impl Fn(char, usize) -> bool) -> String {
        self.0.extract_if(.., |entry| is_wanted(entry.0, entry.1)).map(|entry| entry.0).collect()
    }
}

impl Grid {
    /// The queens of an answer. Where no symbol is known for one, it is the rarest.
    pub fn answer(&self, settings: &Settings, remark: &mut Remarked) -> Result<Vec<Square>, Kind> {
        let (mut rest, mut queens) = Rest::of(self, settings);
        rest.take(|symbol, _| symbol == NAMED_BLOCK || symbol == '*' && settings.star.is_some());
        if rest.0.iter().any(|entry| entry.0 == NUMBER) {
            queens += &rest.take(|symbol, _| symbol != '0');
        } else if queens.is_empty() && settings.queen.is_none() && rest.0.len() > 1 {
            let once_a_row = rest.0.iter().find(|entry| entry.1 == self.n).unwrap_or(&rest.0[0]).0;
            queens = rest.take(|symbol, _| symbol == once_a_row);
            let kind = if queens == "*" { RemarkKind::StarIsQueen } else { RemarkKind::OtherQueen };
            *remark = (!OTHER_QUEENS.contains(&queens)).then_some(kind);
        }
        // A rare third symbol may be one more queen.
        let is_odd = |symbol| !is_usual(symbol) || OTHER_QUEENS.contains(symbol);
        let odd = rest.0.first().filter(|own| rest.0.len() > 1 && own.1 < self.n && is_odd(own.0));
        match odd {
            Some(&(symbol, _)) => Err(Kind::UnknownSymbol { symbol }),
            None => Ok(self.squares(&queens)),
        }
    }

    /// The queens and the blocked squares of a problem, where each symbol must be known.
    pub fn problem(&self, settings: &Settings, remark: &mut Remarked) -> Result<Givens, Kind> {
        let ((mut rest, mut queens), half) = (Rest::of(self, settings), self.n * self.n / 2);
        // Our own `stars` has `o` for a queen and `*` for the rest.
        let is_empty = matches!(rest.0[..], [('o', _), ('*', _)]) || settings.blocked.is_some();
        let star = settings.star.or(is_empty.then_some(Star::Empty));
        let is_mostly_stars = rest.0.last().is_some_and(|last| last.0 == '*' && last.1 > half);
        if star.is_none() && self.n > 1 && is_mostly_stars {
            return Err(Kind::MostlyStars);
        }
        let blocked = rest.take(|symbol, _| match symbol {
            '*' => star.is_none_or(|star| star == Star::Blocked),
            _ => symbol == NAMED_BLOCK || settings.blocked.is_none() && BLOCKED.contains(symbol),
        });
        if queens.is_empty() && settings.queen.is_none() && rest.0.len() == 2 {
            queens = rest.take(|symbol, count| OTHER_QUEENS.contains(symbol) && count <= half);
        }
        *remark = (star.is_none() && blocked.contains('*')).then_some(RemarkKind::StarIsBlocked);
        match rest.0.iter().find(|entry| entry.0 != '*' && !EMPTY.contains(entry.0)) {
            Some(&(symbol, _)) if rest.0.len() > 1 => Err(Kind::UnknownSymbol { symbol }),
            _ => Ok([self.squares(&queens), self.squares(&blocked)]),
        }
    }

    fn squares(&self, symbols: &str) -> Vec<Square> {
        let (mut squares, mut at) = (Vec::new(), 0);
        for &(symbol, count) in &self.runs {
            let own = if symbols.contains(symbol) { at..at + count } else { 0..0 };
            squares.extend(own.map(|at| Square::new(at / self.n, at % self.n)));
            at += count;
        }
        squares
    }
}
