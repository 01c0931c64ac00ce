//! The named parts of a problem, which JSON and Essence each spell in their own way.

use crate::Diagonal;
use crate::board::MAX_SIZE;
use crate::notation::read::model::*;
use crate::notation::read::words::Meaning;

/// `base`, and those of CSPLib's problems 079 and 080.
pub const NAMES: [&str; 7] = ["n", "base", "init", "blocks", "diags", "sumdiags", "diffdiags"];
/// The stated lengths of the last three.
const LENGTHS: [&str; 3] = ["numdiags", "numsum", "numdiff"];

/// A value: a number, a list of numbers, or a list of pairs.
pub type Rows = Vec<Vec<i64>>;

#[derive(Default)]
pub struct Facts([Option<Rows>; NAMES.len() + LENGTHS.len()]);

impl Facts {
    fn place(name: &str) -> Option<usize> {
        let name = if Meaning::Size.names(name) { "n" } else { &name.replace("blocked", "blocks") };
        NAMES.iter().chain(&LENGTHS).position(|own| *own == name)
    }

    pub fn is_name(name: &str) -> bool {
        Self::place(name).is_some()
    }

    pub fn add(&mut self, name: &str, rows: Option<Rows>) -> Result<(), Kind> {
        let place = Self::place(name).filter(|&place| self.0[place].is_none() && rows.is_some());
        place.map(|place| self.0[place] = rows).ok_or(Kind::BadValue { name: excerpt(name) })
    }

    /// The parts that were given. Queens count from 0, and blocked squares from `base` if the format has one.
    pub fn shapes(self, settings: &Settings, base: Option<usize>) -> Result<Vec<Shape>, Kind> {
        let [n, own_base, init, blocks, diags, sums, differences, lengths @ ..] = self.0;
        let number = |rows: Rows, most: usize, kind| match rows.concat()[..] {
            [only] if (0..=most as i64).contains(&only) => Ok(only as usize),
            _ => Err(kind),
        };
        let n = n.map(|rows| number(rows, MAX_SIZE, Kind::TooLarge)).transpose()?;
        let own_base = own_base.map(|rows| number(rows, 1, Kind::BadBase)).transpose()?;
        let (size, mut base) = (n.or(settings.size), base.or(settings.base).or(own_base));
        let mut shapes = Vec::from_iter(n.map(|n| Shape::Entry(EntryKind::Size(n))));
        if let Some(rows) = init {
            let queens = Squares::of(pairs("init", &rows)?);
            shapes.extend([Shape::Base(Some(0)), Shape::Squares(queens)]);
        }
        if let Some(rows) = blocks.filter(|rows| !rows.is_empty()) {
            // Public data numbers blocked squares from 0, and people from 1.
            let blocks = Squares { are_blocked: true, ..Squares::of(pairs("blocks", &rows)?) };
            let has = |number| blocks.pairs.as_flattened().contains(&(number as u32));
            let shown = [Some(0), size].iter().position(|number| number.is_some_and(has));
            base = Some(base.or(shown).ok_or(size.map_or(Kind::NoSize, |_| Kind::WhichBase))?);
            shapes.extend([Shape::Base(base), Shape::Squares(blocks)]);
        }
        let lists = [diags, sums, differences];
        for ((list, stated), width) in lists.iter().zip(lengths).zip([2, 1, 1]) {
            let count = list.as_ref().map_or(0, |rows| rows.concat().len() / width);
            let mut numbers = stated.into_iter().flatten().flatten();
            if let Some(stated) = numbers.find(|&own| own != count as i64) {
                return Err(Kind::OtherLength { stated, count });
            }
        }
        if lists.iter().any(Option::is_some) {
            let lists = lists.map(Option::unwrap_or_default);
            shapes.push(Shape::Diagonals(diagonals(lists, size.ok_or(Kind::NoSize)?)?));
        }
        shapes.push(Shape::Base(base));
        Ok(shapes)
    }
}

fn diagonals([diags, sums, differences]: [Rows; 3], n: usize) -> Result<Vec<Diagonal>, Kind> {
    // The number as it was written, the index and the direction.
    let diags = pairs("diags", &diags)?.into_iter().map(|[at, way]| [at, at, way].map(i64::from));
    let sums = sums.into_iter().flatten().map(|sum| [sum, sum, 1]);
    let falling = |by: i64| [by, (n as i64 - 1).saturating_sub(by), 0];
    let diagonal = |[number, index, way]: [i64; 3]| match (usize::try_from(index), way) {
        (Ok(index), 0) if index < (2 * n).saturating_sub(1) => Ok(Diagonal::Falling(index)),
        (Ok(index), 1) if index < (2 * n).saturating_sub(1) => Ok(Diagonal::Rising(index)),
        _ => Err(Kind::NoSuchDiagonal { number, n }),
    };
    diags.chain(sums).chain(differences.into_iter().flatten().map(falling)).map(diagonal).collect()
}

pub fn pairs(name: &str, rows: &Rows) -> Result<Vec<[u32; 2]>, Kind> {
    let pair = |row: &Vec<i64>| match row[..] {
        [first, second] => Some([first.try_into().ok()?, second.try_into().ok()?]),
        _ => None,
    };
    rows.iter().map(pair).collect::<Option<_>>().ok_or(Kind::NotPairs { name: excerpt(name) })
}
