//! One thread's work on a device: it hands tiles over, and checks samples against the processor.

use super::{Advance, Board, Device, Kernel, Report, Samples, Tile};
use crate::count::kernel::row_pairs::{self, Room, RowPairs};
use crate::count::scheme::Tiling;
use crate::{Control, Error, Problem, Result, SelfCheck};

/// This bounds the memory for tiles: a part of the largest boards has thousands.
pub(crate) const TILES_IN_A_CALL: u64 = 64;

/// The first check is on the empty board of the count's size, within these. Smaller ones have next
/// to no tiles, and larger ones would keep the reference kernel for seconds.
const FIRST_CHECK_SIZES: [usize; 2] = [8, 20];
const FIRST_CHECK_TILES: usize = 3;
/// Enough odd rows for a full block and another.
const FIRST_CHECK_SHAPE: [usize; 2] = [2, 20];

/// The sample in each call: about six searches, where a tile has up to 512.
const SAMPLE_SHAPE: [usize; 3] = [3, 3, 1];

/// After an error it must not be used again.
pub(crate) struct Feeder<'a> {
    pub(crate) device: &'a dyn Device,
    tiling: &'a dyn Tiling,
    control: &'a Control,
    kernel: Box<dyn Kernel + 'a>,
    on_processor: Box<dyn RowPairs + 'a>,
}

impl<'a> Feeder<'a> {
    /// It fails unless the device sums some sample tiles as the reference kernel does.
    pub(crate) fn new(
        device: &'a dyn Device,
        tiling: &'a dyn Tiling,
        control: &'a Control,
    ) -> Result<Self> {
        let n = tiling.quarters().n.clamp(FIRST_CHECK_SIZES[0], FIRST_CHECK_SIZES[1]);
        let Samples { board, tiles, sums } =
            Samples::new(&Problem::new(n)?, FIRST_CHECK_TILES, FIRST_CHECK_SHAPE, control)?;
        let found = device.kernel(board)?.sums(&tiles, &mut |_| control.check_stop())?;
        compare(device, &found, &sums)?;
        let kernel = device.kernel(Board::new(tiling))?;
        let on_processor = row_pairs::new(tiling, Room::FULL, control);
        Ok(Self { device, tiling, control, kernel, on_processor })
    }

    /// The sum of the tiles with these numbers.
    pub(crate) fn sum(
        &mut self,
        numbers: &mut dyn Iterator<Item = u64>,
        report: Report,
    ) -> Result<u128> {
        let (Self { device, tiling, control, kernel, on_processor }, mut total) = (self, 0);
        loop {
            let mut own = Vec::from_iter(
                numbers.take(TILES_IN_A_CALL as usize).map(|number| tiling.tile(number)),
            );
            let (Some(last), count) = (own.last(), own.len()) else { return Ok(total) };
            // It goes among the others, and so meets launches of full size on the count's own board.
            own.push(last.corner(SAMPLE_SHAPE));
            let tiles = Vec::from_iter(own.iter().flat_map(|tile| Tile::all(*tiling, tile)));
            let sums = kernel.sums(&tiles, &mut |advance| {
                control.add_nodes(advance.heads);
                control.check_stop()?;
                let share = advance.tiles / tiles.len() as f64;
                report(Advance { tiles: share * count as f64, ..advance })
            })?;
            let (sums, sample) = sums.split_at(tiles.len() - 1);
            compare(*device, sample, &[on_processor.sum(&own[count])?])?;
            total += sums.iter().sum::<u128>();
        }
    }
}

fn compare(device: &dyn Device, found: &[u128], expected: &[u128]) -> Result<()> {
    if found == expected {
        return Ok(());
    }
    Err(Error::SelfCheck(SelfCheck::DeviceSum { device: device.name().to_owned() }))
}
