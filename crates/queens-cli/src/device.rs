//! `--device`: from the user's choice to devices that are ready to count.

use queens::BadValue;
use queens::device::Device;

use crate::failure::{Failure, Outcome};
use crate::options::whole_number;
use crate::run::Run;

/// None stands for the processor.
pub type Devices = [Box<dyn Device>];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Processor,
    EveryGpu,
    /// An OpenCL device of any type, by its number.
    Numbered(usize),
}

impl Choice {
    pub fn parse(text: &str) -> Result<Self, BadValue> {
        let text = text.trim().to_ascii_lowercase();
        let choice = match text.split_once([':', '：']) {
            None if text == "cpu" => Some(Self::Processor),
            None if text == "gpu" => Some(Self::EveryGpu),
            Some(("gpu", number)) => whole_number(number).ok().map(Self::Numbered),
            _ => None,
        };
        choice.ok_or(BadValue::Device)
    }

    /// At least one device, unless the choice is the processor.
    pub fn open(self, run: &Run) -> Outcome<Vec<Box<dyn Device>>> {
        if self == Self::Processor { Ok(Vec::new()) } else { self.open_with_opencl(run) }
    }

    #[cfg(feature = "gpu")]
    fn open_with_opencl(self, run: &Run) -> Outcome<Vec<Box<dyn Device>>> {
        use queens_gpu::{Description, Kind};

        let (found, say) = (queens_gpu::devices()?, run.language);
        let is_chosen = |device: &&Description| match self {
            Self::Numbered(number) => device.number == number,
            _ => device.kind == Kind::Gpu,
        };
        let chosen = found.iter().filter(is_chosen).map(Description::open);
        let opened = chosen.collect::<queens::Result<Vec<_>>>()?;
        if !opened.is_empty() {
            return Ok(opened);
        }
        let names = Vec::from_iter(found.iter().map(Description::full_name)).join(", ");
        Err(Failure::Refused(match self {
            _ if found.is_empty() => say.no_opencl_device(),
            Self::Numbered(number) => say.no_such_device(number, names),
            _ => say.no_gpu(names),
        }))
    }

    #[cfg(not(feature = "gpu"))]
    fn open_with_opencl(self, run: &Run) -> Outcome<Vec<Box<dyn Device>>> {
        Err(Failure::Refused(run.language.built_without_gpu()))
    }
}

pub fn names(devices: &Devices) -> Vec<&str> {
    devices.iter().map(|device| device.name()).collect()
}
