//! What the symbols of a whole grid stand for.

use super::row::{BLANK, Class, class, label_value, tally};
use crate::Square;
use crate::notation::reading::*;

/// The meaning of a grid's symbols. The rest are empty squares.
#[derive(Default)]
pub struct Legend {
    queens: Vec<char>,
    blocked: Vec<char>,
    pub remarks: Vec<RemarkKind>,
}

impl Legend {
    /// The legend of these rows, or a symbol that it cannot explain.
    pub fn of(rows: &[&str], settings: &Settings) -> Result<Self, char> {
        let (n, Settings { wants_problem, star, .. }) = (rows.len(), *settings);
        if let Some(queens) =
            numbered_queens(rows).filter(|_| !wants_problem && settings.queen.is_none())
        {
            return Ok(Self { queens, ..Self::default() });
        }
        let counts = tally(rows.iter().flat_map(|row| row.chars()));
        let those = |is_wanted: &dyn Fn(char, usize) -> bool| -> Vec<char> {
            counts
                .iter()
                .filter(|&&(symbol, count)| is_wanted(symbol, count))
                .map(|&(symbol, _)| symbol)
                .collect()
        };
        let of_class = |wanted| those(&|symbol, _| class(symbol) == wanted);
        let fills_board = |count: usize| n > 2 && 2 * count > n * n;
        let usual = |symbol, count| {
            class(symbol) == Class::Queen || class(symbol) == Class::Token && !fills_board(count)
        };
        let (mut queens, mut remarks) =
            (settings.queen.map_or_else(|| those(&usual), |queen| vec![queen]), Vec::new());
        queens.extend((star == Some(Star::Queen)).then_some('*'));
        if queens.is_empty() {
            let is_free =
                |symbol| !wants_problem && symbol != BLANK && (symbol != '*' || star.is_none());
            queens = match those(&|symbol, count| {
                n > 2 && count.abs_diff(n) <= n / 4 + 1 && is_free(symbol)
            })[..]
            {
                [only] if counts.len() == 2 || class(only) != Class::Empty => vec![only],
                _ => those(&|symbol, _| {
                    class(symbol) == Class::Solid || symbol == '*' && is_free(symbol)
                }),
            };
            remarks.extend(queens.iter().map(|&queen| {
                if queen == '*' { RemarkKind::Star(Star::Queen) } else { RemarkKind::OtherQueen }
            }));
        }

        let mut blocked = of_class(Class::Blocked);
        remarks.extend(
            (!wants_problem && queens.is_empty() && !blocked.is_empty())
                .then_some(RemarkKind::OnlyBlocked),
        );
        let is_of_stars = of_class(Class::Empty).is_empty()
            && queens.iter().any(|queen| matches!(queen, 'o' | 'O'));
        if !of_class(Class::Star).is_empty()
            && !queens.contains(&'*')
            && star.map_or(!is_of_stars, |star| star == Star::Blocked)
        {
            blocked.push('*');
            remarks.extend(star.is_none().then_some(RemarkKind::Star(Star::Blocked)));
        }
        blocked.retain(|_| wants_problem);

        // Any other symbol must be the ground that the queens stand on. In a problem it might be a block.
        let has_queens = counts.iter().any(|(symbol, _)| queens.contains(symbol));
        let ground =
            those(&|symbol, _| class(symbol) == Class::Empty && symbol != BLANK).first().copied();
        let strays = those(&|symbol, count| match class(symbol) {
            _ if queens.contains(&symbol) || symbol == BLANK || Some(symbol) == ground => false,
            Class::Other if symbol.is_ascii_digit() => true,
            Class::Other | Class::Token | Class::Queen => {
                !has_queens || if wants_problem { !fills_board(count) } else { count <= n }
            }
            Class::Solid => 4 * count < n * n,
            Class::Empty => wants_problem && 4 * count < n * n,
            Class::Star | Class::Blocked => false,
        });
        strays.last().map_or(Ok(Self { queens, blocked, remarks }), |&stray| Err(stray))
    }

    pub fn board(&self, rows: &[&str], line: u64) -> Reading<Board> {
        let (mut queens, mut blocked) = (Vec::new(), Vec::new());
        for (row, cells) in rows.iter().enumerate() {
            for (column, symbol) in cells.chars().enumerate() {
                if self.queens.contains(&symbol) {
                    push_listed(&mut queens, Square::new(row, column), line)?;
                } else if self.blocked.contains(&symbol) {
                    push_listed(&mut blocked, Square::new(row, column), line)?;
                }
            }
        }
        Ok(Board::of_squares(rows.len(), Shape::Grid, queens).without(blocked))
    }
}

/// The queens of a matrix in which each is the number of its row or its column.
fn numbered_queens(rows: &[&str]) -> Option<Vec<char>> {
    let queen = |(row, cells): (u32, &&str)| {
        let mut others =
            (1..).zip(cells.chars()).filter(|&(_, symbol)| symbol != '0' && symbol != '.');
        let (column, symbol) = others.next().filter(|_| others.next().is_none())?;
        let number = label_value(symbol).filter(|_| !symbol.is_alphabetic())?;
        (number == row || number == column).then_some((column, symbol))
    };
    let (columns, queens): (Vec<u32>, Vec<char>) =
        (1..).zip(rows).map(queen).collect::<Option<_>>()?;
    (rows.len() > 3 && cells::highest(&columns) > 1).then_some(queens)
}
