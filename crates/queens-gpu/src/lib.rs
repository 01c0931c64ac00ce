//! The row-pair kernel of `queens` for GPUs, on OpenCL 1.2, which is loaded at run time.
//!
//! It serves the `queens` command, and is outside the stable API. `docs/gpu.md` explains the method.

mod batch;
mod error;
mod kernel;
mod lookup;
mod opencl;
mod room;
mod steps;
mod waits;

use queens::Result;
use queens::device::{Board, Device, Kernel};

use self::kernel::RowPairs;
use self::opencl::Program;
pub use self::opencl::{Description, Kind, Limits, devices};
use self::room::Room;
pub use self::waits::overdue;
use self::waits::{Wait, Watched};

/// The threads that feed a GPU, each with its own queue. While one prepares a batch, the others' run.
const WORKERS_OF_A_GPU: usize = 3;
/// Any other device is likely to need the processor itself, and a third queue can abort PoCL 3.1.
const WORKERS_OF_ANOTHER: usize = 2;

struct OpenDevice {
    name: String,
    program: Program,
    workers: usize,
    /// The most that one worker may take.
    room: Room,
}

impl Description {
    /// Builds the kernels for the device, within its [`limits`](Self::limits).
    pub fn open(&self) -> Result<Box<dyn Device>> {
        let workers = if self.kind == Kind::Gpu { WORKERS_OF_A_GPU } else { WORKERS_OF_ANOTHER };
        let name = self.full_name();
        let _wait = Wait::begin(&name);
        let room = Room::largest(&self.limits, workers).ok_or_else(|| error::unsuitable(&name))?;
        Ok(Box::new(OpenDevice { name, program: Program::build(self)?, workers, room }))
    }
}

impl Device for OpenDevice {
    fn name(&self) -> &str {
        &self.name
    }

    fn workers(&self) -> usize {
        self.workers
    }

    fn kernel(&self, board: Board) -> Result<Box<dyn Kernel + '_>> {
        Ok(Box::new(Watched::new(&self.name, || RowPairs::new(self, board))?))
    }
}
