//! What the caller tells the reader, and its limits.

/// The most squares, and the largest size, that input may claim without spelling out every row.
pub const MAX_LISTED: usize = 10_000_000;
/// Endless input that holds no boards must end.
pub const MAX_IDLE_LINES: u64 = 1_000_000;
/// The most text that is held at once. A list is never held as text.
pub const MAX_TEXT_BYTES: usize = 1 << 27;

#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub base: Option<usize>,
    pub size: Option<usize>,
    /// The size of answers that state none: that of their class.
    pub usual_size: Option<usize>,
    pub star: Option<Star>,
    pub queen: Option<String>,
    pub blocked: Option<String>,
    pub format: Option<InputFormat>,
    pub diagonals: Option<usize>,
    /// Whether whole boards were asked for, so that one or two numbers are no board.
    pub wants_whole: bool,
    /// Whether totals were asked for, so that two numbers on a line may be a size and its total.
    pub wants_totals: bool,
    /// In a problem each line has its own meaning, so numbers on several lines are not one board.
    pub is_problem: bool,
}

/// What `*` stands for in a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Star {
    /// A queen.
    Queen,
    /// A blocked square.
    Blocked,
    /// An empty square.
    Empty,
}

/// A format that input can be declared to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InputFormat {
    /// Lists, grids and coordinates, with titles and labels.
    Text,
    /// JSON, or JSON Lines.
    Json,
    /// A table with separators, and perhaps a header.
    Csv,
    /// Parameters or a solution in Essence, as in CSPLib's problems 079 and 080.
    Essence,
    /// Facts of answer set programming, such as `block(1,2).`
    Asp,
    /// The positions of chess programs, such as `1Q2/3Q/Q3/2Q1`.
    Fen,
    /// A SAT solver's model of a [`Cnf`](crate::Cnf).
    Sat,
    /// Board sizes, one to a line, each alone or above its board.
    Sizes,
}

impl InputFormat {
    /// Every format.
    pub const ALL: &'static [Self] = {
        use InputFormat::*;
        &[Text, Json, Csv, Essence, Asp, Fen, Sat, Sizes]
    };

    /// The name in lower case, as `--from` takes it.
    pub fn name(self) -> &'static str {
        ["text", "json", "csv", "essence", "asp", "fen", "sat", "sizes"][self as usize]
    }
}
