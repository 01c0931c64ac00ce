//! The devices that the drivers offer, and their limits.

use std::sync::Mutex;

use cl3::device::{self, get_device_ids, get_device_info};
use cl3::error_codes::{CL_PLATFORM_NOT_FOUND_KHR, DLOPEN_RUNTIME_LOAD_FAILED};
use cl3::info_type::InfoType;
use cl3::platform::{CL_PLATFORM_NAME, get_platform_ids, get_platform_info};
use cl3::types::{cl_device_id, cl_platform_id};

use super::Result;
use crate::error;
use crate::waits::Wait;

/// What sort of hardware a device is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A graphics processor.
    Gpu,
    /// The machine's own processor.
    Cpu,
    /// Any other.
    Accelerator,
}

/// What a device says that it can do. Lower figures may be put in their place.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Its memory, in bytes.
    pub memory: u64,
    /// The largest buffer, in bytes.
    pub largest_buffer: u64,
    /// The local memory of a work group, in bytes.
    pub local_memory: u64,
    /// The most items in a work group.
    pub group_size: usize,
    /// Its compute units.
    pub units: u32,
}

/// An OpenCL device that has not been opened.
#[derive(Clone, Debug)]
pub struct Description {
    /// Its place among [`devices`], from 0.
    pub number: usize,
    /// Its name.
    pub name: String,
    /// Its sort.
    pub kind: Kind,
    /// The name of its platform, and the version of its driver.
    pub driver: String,
    /// Its limits.
    pub limits: Limits,
    pub(super) is_little_endian: bool,
    pub(super) platform: cl_platform_id,
    pub(super) device: cl_device_id,
}

impl Description {
    /// As it is chosen, and then its name: `gpu:0 NVIDIA H100`.
    pub fn full_name(&self) -> String {
        format!("gpu:{} {}", self.number, self.name)
    }
}

/// Every device of every driver, in the loader's order. There is none where there is no OpenCL library.
///
/// A driver or a device that fails is left out, and `remark` is told.
pub fn devices(mut remark: impl FnMut(queens::Error)) -> queens::Result<Vec<Description>> {
    // A driver sets itself up when it is first asked, and PoCL crashes if two threads ask at once.
    static LISTING: Mutex<()> = Mutex::new(());
    let _alone = LISTING.lock();
    let _wait = Wait::begin("OpenCL");
    let platforms = match get_platform_ids() {
        Err(DLOPEN_RUNTIME_LOAD_FAILED | CL_PLATFORM_NOT_FOUND_KHR) => Vec::new(),
        platforms => platforms.map_err(error::not_listed)?,
    };
    let mut devices = Vec::new();
    for (place, platform) in (1..).zip(platforms) {
        let mut leave_out = |code| {
            let name = get_platform_info(platform, CL_PLATFORM_NAME).map(text);
            remark(error::left_out(&name.unwrap_or_else(|_| format!("#{place}")), code));
        };
        let offered = get_device_ids(platform, device::CL_DEVICE_TYPE_ALL).map_err(&mut leave_out);
        for device in offered.unwrap_or_default() {
            devices.extend(describe(devices.len(), platform, device).map_err(&mut leave_out));
        }
    }
    Ok(devices)
}

fn text(info: InfoType) -> String {
    String::from(info).replace(char::is_control, " ").trim().to_owned()
}

fn describe(number: usize, platform: cl_platform_id, device: cl_device_id) -> Result<Description> {
    let ask = |name| get_device_info(device, name);
    let kind = match u64::from(ask(device::CL_DEVICE_TYPE)?) {
        bits if bits & device::CL_DEVICE_TYPE_GPU != 0 => Kind::Gpu,
        bits if bits & device::CL_DEVICE_TYPE_CPU != 0 => Kind::Cpu,
        _ => Kind::Accelerator,
    };
    let widths = Vec::<usize>::from(ask(device::CL_DEVICE_MAX_WORK_ITEM_SIZES)?);
    let group_size = usize::from(ask(device::CL_DEVICE_MAX_WORK_GROUP_SIZE)?);
    let limits = Limits {
        memory: ask(device::CL_DEVICE_GLOBAL_MEM_SIZE)?.into(),
        largest_buffer: ask(device::CL_DEVICE_MAX_MEM_ALLOC_SIZE)?.into(),
        local_memory: ask(device::CL_DEVICE_LOCAL_MEM_SIZE)?.into(),
        group_size: group_size.min(widths.first().copied().unwrap_or(1)),
        units: ask(device::CL_DEVICE_MAX_COMPUTE_UNITS)?.into(),
    };
    let maker = text(get_platform_info(platform, CL_PLATFORM_NAME)?);
    Ok(Description {
        number,
        name: text(ask(device::CL_DEVICE_NAME)?),
        kind,
        driver: format!("{maker} {}", text(ask(device::CL_DRIVER_VERSION)?)),
        limits,
        is_little_endian: u32::from(ask(device::CL_DEVICE_ENDIAN_LITTLE)?) != 0,
        platform,
        device,
    })
}
