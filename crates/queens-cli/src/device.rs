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

    /// At least one device, unless the choice is the processor. `gpus` is how many there must be.
    pub fn open(self, gpus: Option<usize>, run: &Run) -> Outcome<Vec<Box<dyn Device>>> {
        match self {
            Self::Processor | Self::Numbered(_) if gpus.is_some() => {
                Err(Failure::Refused(run.language.gpus_need_device_gpu()))
            }
            Self::Processor => Ok(Vec::new()),
            _ => self.open_with_opencl(gpus, run),
        }
    }

    #[cfg(feature = "gpu")]
    fn open_with_opencl(self, gpus: Option<usize>, run: &Run) -> Outcome<Vec<Box<dyn Device>>> {
        use queens_gpu::{Description, Kind};

        let (found, say) = (list(run)?, run.language);
        let is_chosen = |device: &&Description| match self {
            Self::Numbered(number) => device.number == number,
            _ => device.kind == Kind::Gpu,
        };
        let chosen = Vec::from_iter(found.iter().filter(is_chosen));
        if let Some(wanted) = gpus.filter(|&wanted| wanted != chosen.len() && !chosen.is_empty()) {
            let names = Vec::from_iter(chosen.iter().map(|device| device.full_name())).join(", ");
            return Err(Failure::Refused(say.other_number_of_gpus(wanted, chosen.len(), names)));
        }
        if !chosen.is_empty() {
            return Ok(chosen.into_iter().map(Description::open).collect::<queens::Result<_>>()?);
        }
        let names = Vec::from_iter(found.iter().map(Description::full_name)).join(", ");
        Err(Failure::Refused(match self {
            _ if found.is_empty() => say.no_opencl_device(),
            Self::Numbered(number) => say.no_such_device(number, names),
            _ => say.no_gpu(names),
        }))
    }

    #[cfg(not(feature = "gpu"))]
    fn open_with_opencl(self, _: Option<usize>, run: &Run) -> Outcome<Vec<Box<dyn Device>>> {
        Err(Failure::Refused(run.language.built_without_gpu()))
    }
}

/// The OpenCL devices. From here on, a driver that hangs ends the run.
#[cfg(feature = "gpu")]
pub fn list(run: &Run) -> Outcome<Vec<queens_gpu::Description>> {
    let limit = time_limit(run)?;
    run.end_if(move |passed| queens_gpu::overdue(passed, limit).map(Failure::from));
    Ok(queens_gpu::devices(|fault| run.remark(&fault.in_language(run.language)))?)
}

#[cfg(feature = "gpu")]
fn time_limit(run: &Run) -> Outcome<std::time::Duration> {
    const VARIABLE: &str = "QUEENS_DEVICE_TIMEOUT";
    const DEFAULT_SECONDS: u64 = 60;

    let seconds = match std::env::var_os(VARIABLE).filter(|value| !value.is_empty()) {
        None => Ok(DEFAULT_SECONDS),
        Some(value) => crate::options::positive(&value.to_string_lossy()),
    };
    let refusal = |cause: BadValue| format!("{VARIABLE}: {}", cause.in_language(run.language));
    seconds.map(std::time::Duration::from_secs).map_err(|cause| Failure::Refused(refusal(cause)))
}

pub fn names(devices: &Devices) -> Vec<&str> {
    devices.iter().map(|device| device.name()).collect()
}
