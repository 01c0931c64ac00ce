//! Where the boards of a sheet go.

use super::svg::{self, MAX_PIXELS, SIDE};
use crate::Placement;

const MOST_ACROSS: usize = 16;

/// A grid of boards of size `n`, each above a caption.
pub(super) struct Sheet {
    n: usize,
    across: usize,
    down: usize,
    /// The side of a board, in the units of the drawing.
    pub(super) side: usize,
}

/// The most boards of size `n` on a sheet whose sides stay within the 32,767 pixels that viewers open.
///
/// ```
/// assert!(queens::draw::sheet_capacity(10) > 724 && queens::draw::sheet_capacity(11) < 2680);
/// ```
pub fn sheet_capacity(n: usize) -> usize {
    let fits =
        |&down: &usize| Sheet::new(n.min(MAX_PIXELS), down * MOST_ACROSS).pixels()[1] <= MAX_PIXELS;
    (1..).take_while(fits).count() * MOST_ACROSS
}

impl Sheet {
    pub(super) fn new(n: usize, boards: usize) -> Self {
        // A slide is wider than it is tall.
        let across = (2 * boards).isqrt().max(boards.min(4)).clamp(1, MOST_ACROSS);
        Self::of_rows(n, across, boards.div_ceil(across))
    }

    pub(super) fn of_rows(n: usize, across: usize, down: usize) -> Self {
        Self { n, across, down, side: n.max(1) * SIDE }
    }

    pub(super) fn opening(&self, title: &str, defined: &str) -> String {
        svg::opening(title, defined, self.extent(), self.pixels())
    }

    pub(super) fn corner(&self, index: usize) -> [usize; 2] {
        self.offset([index % self.across, index / self.across])
    }

    /// Writes a board's number and, if that fits and says it all, its columns.
    pub(super) fn caption(
        &self,
        svg: &mut String,
        index: usize,
        number: impl std::fmt::Display,
        placement: &Placement,
        base: usize,
    ) {
        const MOST_COLUMNS_SHOWN: usize = 14;
        let (n, [x, y], font) = (placement.size(), self.corner(index), self.font());
        let mut caption = format!("<tspan font-weight=\"bold\">{number}</tspan>");
        let mut size = font;
        if n <= MOST_COLUMNS_SHOWN
            && placement.queens().count() == placement.columns().flatten().count()
        {
            caption.push(':');
            for column in placement.columns() {
                caption += &column.map_or(" .".to_owned(), |column| format!(" {}", column + base));
            }
            size = font.min(self.side / (n + 4 + n.saturating_sub(9)));
        }
        svg::text(svg, [x + self.side / 2, y + self.side + font], size, caption);
    }

    fn font(&self) -> usize {
        self.side / 11
    }

    fn offset(&self, [across, down]: [usize; 2]) -> [usize; 2] {
        let gap = self.side / 8;
        [gap + across * (self.side + gap), gap + down * (self.side + gap + 2 * self.font())]
    }

    fn extent(&self) -> [usize; 2] {
        self.offset([self.across, self.down])
    }

    fn pixels(&self) -> [usize; 2] {
        let board = (20 * self.n).clamp(160, 1000) as u64;
        self.extent().map(|length| (length as u64 * board / self.side as u64) as usize)
    }
}
