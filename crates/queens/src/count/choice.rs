//! Chooses the scheme of a new count, from samples of each method's work on the reduced problem.
//!
//! No clock is read, so the choice is the same on every machine and for every spelling of a problem.

use super::kernel::row_pairs::{self, Room};
use super::kernel::{device, small_boards};
use super::scheme::open_columns::OpenColumns;
use super::scheme::quarters::{COLUMNS, EVEN, HALF, MAX_SIZE, ODD, Quarters, ROWS, bits, size};
use super::scheme::{
    ColourSplit1, FewestFirst1, GoldenRatioOrder, RowPairs1, Scheme, Tiling, reduced,
};
use crate::error::within_limit;
use crate::random::Random;
use crate::{Backend, Control, Error, Problem, Quantity, Result, Unsupported};

/// The nanoseconds that the fewest-first search spends on a node, on the core of [`row_pairs`]' costs.
const NODE: f64 = 10.0;
/// The nanoseconds below which no term of the colour split comes, and no count by it.
const LEAST_FOR_A_TERM: f64 = 2.0;
const LEAST_FOR_A_SPLIT: f64 = 2e6;
/// What the kernel for small boards needs of the time that row pairs would.
const SMALL_BOARD_SHARE: f64 = 0.4;

/// A device gets a board that suits the search better, unless the split would take a core this many
/// times as long, and this many nanoseconds more.
const MOST_TIMES_THE_SEARCH: f64 = 100.0;
const TOLERATED: f64 = 60e9;

const DESCENTS: u32 = 200;
const SAMPLED_TILES: u64 = 8;

pub(super) fn cheapest_scheme(problem: &Problem) -> Result<Scheme> {
    let is_small = problem.size() <= small_boards::MAX_SIZE;
    if !problem.is_constrained() {
        within_limit(Quantity::CountSize, problem.size(), MAX_SIZE)?;
        return Ok(if is_small {
            ColourSplit1::new(problem).into()
        } else {
            RowPairs1::new(problem).into()
        });
    }
    let fewest_first = FewestFirst1::new(problem)?;
    // The colour split cannot see that a few crowded lines rule out every solution.
    if problem.size() <= MAX_SIZE && !fewest_first.is_refuted() {
        let quarters = reduced(problem);
        let search = NODE * search_nodes(OpenColumns::of(&quarters));
        if search > LEAST_FOR_A_SPLIT + LEAST_FOR_A_TERM * terms(&quarters) {
            let split = RowPairs1::new(problem);
            if search > split_nanoseconds(&split)? * if is_small { SMALL_BOARD_SHARE } else { 1.0 }
            {
                return Ok(match (is_small, quarters == Quarters::of(problem)) {
                    (false, _) => split.into(),
                    // The two are then one cut, and the older name lets older builds share the ledger.
                    (true, true) => ColourSplit1::new(problem).into(),
                    (true, false) => ColourSplit1::of_reduced(problem).into(),
                });
            }
        }
    }
    Ok(Scheme::FewestFirst1(fewest_first))
}

/// The scheme that suits the row-pair kernel, which is the only one that devices have.
pub(super) fn scheme_for_devices(problem: &Problem) -> Result<Scheme> {
    device::check_size(problem)?;
    let split = RowPairs1::new(problem);
    if problem.is_constrained()
        && let Scheme::FewestFirst1(search) = cheapest_scheme(problem)?
    {
        let open = OpenColumns::of(split.quarters());
        let search = if search.is_refuted() { 0.0 } else { NODE * search_nodes(open) };
        let nanoseconds = LEAST_FOR_A_TERM * terms(split.quarters()) + split_nanoseconds(&split)?;
        if nanoseconds > TOLERATED + MOST_TIMES_THE_SEARCH * search {
            return Err(Error::Unsupported(Unsupported::BoardOnDevice));
        }
    }
    Ok(split.into())
}

/// As on the processor where a device can count that, so that ledgers begun apart can be merged.
pub(super) fn ledger_scheme_for_devices(problem: &Problem) -> Result<Scheme> {
    device::check_size(problem)?;
    match cheapest_scheme(problem)? {
        Scheme::FewestFirst1(_) => scheme_for_devices(problem),
        scheme => Ok(scheme),
    }
}

/// Knuth's estimate of the nodes of a fewest-first search: random descents, weighted by their choices.
fn search_nodes(start: OpenColumns) -> f64 {
    let (mut random, mut nodes) = (Random::new(0), 0.0);
    for _ in 0..DESCENTS {
        let (mut open, mut free_rows, mut weight) = (start, (1u64 << start.n) - 1, 1.0);
        while free_rows != 0 && open.meets_every_line() {
            let squares = bits(free_rows)
                .flat_map(|row| bits(open.rows[row]).map(move |column| (row, column)));
            let mut in_column = [0; MAX_SIZE];
            squares.clone().for_each(|(_, column)| in_column[column] += 1);
            let rows = bits(free_rows).map(|row| (open.rows[row].count_ones(), ROWS, row));
            let columns = (0..open.n)
                .filter(|&column| in_column[column] > 0)
                .map(|column| (in_column[column], COLUMNS, column));
            let Some((choices, way, line)) = rows.chain(columns).min() else { break };
            let mut on_line = squares.filter(|&(row, column)| [row, column][way] == line);
            let Some((row, column)) = on_line.nth(random.below(choices as usize)) else { break };
            weight *= f64::from(choices);
            nodes += weight;
            (open, free_rows) = (open.with_queen(row, column), free_rows ^ 1 << row);
        }
    }
    nodes / f64::from(DESCENTS)
}

/// The number of terms in the colour split of a constrained board.
fn terms(quarters: &Quarters) -> f64 {
    let by_size = |parity| {
        [ROWS, COLUMNS].map(|lines| {
            let (can_divide, mut sets) = (quarters.can_divide(lines, parity), [0.0; HALF + 1]);
            (0..=quarters.all(parity))
                .filter(|&set| can_divide(set))
                .for_each(|set| sets[size(set)] += 1.0);
            sets
        })
    };
    let (evens, odds, more) = (by_size(EVEN), by_size(ODD), quarters.n % 2);
    (more..=HALF)
        .map(|k| {
            evens[ROWS][k] * evens[COLUMNS][k] * odds[ROWS][k - more] * odds[COLUMNS][k - more]
        })
        .sum()
}

fn split_nanoseconds(tiling: &dyn Tiling) -> Result<f64> {
    let control = Control::new().with_backend(Backend::PORTABLE);
    let (mut kernel, mut random) = (row_pairs::new(tiling, Room::FULL, &control), Random::new(0));
    let (order, mut work) = (GoldenRatioOrder::new(tiling.tiles()), 0.0);
    let samples = order.len().min(SAMPLED_TILES);
    for position in 1..=samples {
        work += kernel.sample_work(&tiling.tile(order.at(position)), true, &mut random)?.tile_work;
    }
    Ok(work * order.len() as f64 / samples.max(1) as f64)
}
