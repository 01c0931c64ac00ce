//! Counting on devices such as GPUs. It serves `queens-gpu` and the command, and is outside the stable API.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use web_time::Instant;

use super::choice::{cheapest_scheme, scheme_for_devices};
use super::job::Job;
pub use super::job::Purpose;
pub use super::kernel::device::{Advance, Board, Device, Kernel, Report, Samples, Tile};
use super::kernel::device::{Feeder, TILES_IN_A_CALL};
pub use super::kernel::row_pairs::Block;
use super::projection::Cost;
use super::scheme::GoldenRatioOrder;
pub use super::scheme::Weights;
pub use super::scheme::quarters::{BLACK, EVEN, ODD, Set, WHITE, bits};
use super::workers::on_workers;
pub use super::workers::{Hardware, threads};
use crate::{Control, Error, GaveUp, Problem, Result};

/// The most members of a [`Block`].
pub const MEMBERS: usize = crate::simd::MEMBERS;

/// As [`count`](crate::count()) or [`count_unique`](crate::count_unique), on the processor if there is no device.
pub fn count(
    problem: &Problem,
    purpose: impl Into<Purpose>,
    devices: &[Box<dyn Device>],
    control: &Control,
) -> Result<u128> {
    job(problem, purpose.into(), devices)?.run(devices, control)
}

fn job(problem: &Problem, purpose: Purpose, devices: &[Box<dyn Device>]) -> Result<Job> {
    let purpose = Purpose { for_devices: !devices.is_empty(), ..purpose };
    let choose = if purpose.for_devices { scheme_for_devices } else { cheapest_scheme };
    Job::with_scheme(problem, purpose, choose)
}

/// A projection of the seconds that [`count`] needs, from working on it for about `time`.
pub fn projected_seconds(
    problem: &Problem,
    scheme: Option<&'static str>,
    devices: &[Box<dyn Device>],
    time: Duration,
    control: &Control,
) -> Result<f64> {
    let job = job(problem, Purpose { scheme, ..false.into() }, devices)?;
    if devices.is_empty() {
        let mut cost = Cost::new(&job, 0);
        cost.sample(time, control)?;
        return Ok(cost.core_seconds() / control.cores() as f64);
    }
    let (order, position) = (job.scheme.order(), AtomicU64::new(1));
    if order.len() == 0 {
        return Ok(0.0);
    }
    let rates = on_workers(&job, devices, usize::MAX, control, |worker| {
        worker.feeder().map_or(Ok(0.0), |feeder| tiles_a_second(feeder, order, &position, time))
    })?;
    Ok(order.len() as f64 / rates.iter().sum::<f64>())
}

/// One worker's pace. The first third of the time is left out, as a kernel is then sizing its buffers.
fn tiles_a_second(
    feeder: &mut Feeder,
    order: GoldenRatioOrder,
    position: &AtomicU64,
    time: Duration,
) -> Result<f64> {
    let (started, mut done, mut warm, mut rate) = (Instant::now(), 0.0, None, None);
    let mut report = |advance: Advance| {
        done += advance.tiles;
        // Going twice through the whole count is enough, however short a time it takes.
        let spent = started.elapsed().div_duration_f64(time).max(done / order.len() as f64 / 2.0);
        if advance.tiles == 0.0 || spent < 1.0 / 3.0 {
            return Ok(());
        }
        let (since, before) = *warm.get_or_insert((Instant::now(), done));
        if spent < 1.0 || done == before {
            return Ok(());
        }
        rate = Some((done - before) / since.elapsed().as_secs_f64());
        Err(Error::GaveUp(GaveUp::TimedOut))
    };
    let ending = loop {
        let mut tiles = (0..TILES_IN_A_CALL).map(|_| order.at(position.fetch_add(1, Relaxed)));
        if let Err(ending) = feeder.sum(&mut tiles, &mut report) {
            break ending;
        }
    };
    rate.ok_or(ending)
}
