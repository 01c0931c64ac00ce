//! The kernels, built for one device.

use std::ffi::CString;
use std::ptr;

use cl3::context::{CL_CONTEXT_PLATFORM, create_context, release_context};
use cl3::kernel::{
    CL_KERNEL_LOCAL_MEM_SIZE, CL_KERNEL_WORK_GROUP_SIZE, create_kernel, get_kernel_work_group_info,
    release_kernel,
};
use cl3::program::{
    CL_PROGRAM_BUILD_LOG, build_program, create_program_with_source, get_program_build_info,
    release_program,
};
use cl3::types::cl_device_id;

use super::Result;
use super::devices::{Description, Kind, Limits};
use super::handle::Handle;
use crate::error;

/// One string, as `cl3` passes only the first of several soundly.
const SOURCE: &str = concat!(
    include_str!("records.cl"),
    include_str!("plan.cl"),
    include_str!("heads.cl"),
    include_str!("last_rows.cl"),
    include_str!("product.cl"),
);

/// The sizes of work group that the kernels can be built for. A larger one would only wait longer at barriers.
const GROUP_SIZES: [usize; 4] = [128, 64, 32, 16];

/// The local memory of the hungriest kernel, `place_row`, for each item.
const LOCAL_BYTES: u64 = 90;

/// Groups draw their work from a counter, so there need only be enough to fill a unit of any GPU.
const GROUPS_FOR_A_UNIT: usize = 16;

pub(crate) struct Program {
    program: Handle,
    pub(super) context: Handle,
    pub(super) device: cl_device_id,
    pub(super) group_size: usize,
    /// The groups that keep the whole device busy.
    pub(super) groups: usize,
}

// SAFETY: OpenCL 1.2 lets any thread make any call but `clSetKernelArg`, and a program holds no kernel.
unsafe impl Sync for Program {}

/// One thread's kernels: their arguments are part of them.
pub(super) struct Kernels {
    pub(super) plan_row: Handle,
    pub(super) place_row: Handle,
    pub(super) plan_last_rows: Handle,
    pub(super) count_last_rows: Handle,
    pub(super) multiply: Handle,
}

impl Program {
    /// With the largest work group that both the device and its compiled kernels allow.
    pub(crate) fn build(description: &Description) -> queens::Result<Self> {
        let (limits, name) = (&description.limits, &description.full_name());
        let failed = |code| error::failed(name, code);
        // The kernels read the host's records as they are, and two halves of a number as one.
        let has_byte_order = cfg!(target_endian = "little") && description.is_little_endian;
        let allowed = |&size: &usize| {
            size <= limits.group_size && size as u64 * LOCAL_BYTES <= limits.local_memory
        };
        for group_size in GROUP_SIZES.into_iter().filter(|size| has_byte_order && allowed(size)) {
            let program = Self::new(description, group_size).map_err(failed)?;
            program.compile().map_err(|code| error::not_built(name, code, &program.log()))?;
            if program.fits(limits).map_err(failed)? {
                return Ok(program);
            }
        }
        Err(error::unsuitable(name))
    }

    fn new(description: &Description, group_size: usize) -> Result<Self> {
        let &Description { platform, device, kind, limits, .. } = description;
        let properties = [CL_CONTEXT_PLATFORM, platform as isize, 0];
        let context = create_context(&[device], properties.as_ptr(), None, ptr::null_mut())?;
        // SAFETY: It is a new context.
        let context = unsafe { Handle::new(context, release_context) };
        let program = create_program_with_source(context.get(), &[SOURCE])?;
        // SAFETY: It is a new program.
        let program = unsafe { Handle::new(program, release_program) };
        let for_a_unit = if kind == Kind::Gpu { GROUPS_FOR_A_UNIT } else { 1 };
        let groups = limits.units.max(1) as usize * for_a_unit;
        Ok(Self { program, context, device, group_size, groups })
    }

    /// Some compilers print their warnings on the user's terminal, so there are none.
    fn compile(&self) -> Result<()> {
        let options = CString::new(format!("-cl-std=CL1.2 -w -D GROUP={}", self.group_size));
        let options = options.expect("the options hold no zero byte");
        build_program(self.program.get(), &[self.device], &options, None, ptr::null_mut())
    }

    fn log(&self) -> String {
        let log = get_program_build_info(self.program.get(), self.device, CL_PROGRAM_BUILD_LOG);
        log.map(String::from).unwrap_or_default()
    }

    fn fits(&self, limits: &Limits) -> Result<bool> {
        let Kernels { plan_row, place_row, plan_last_rows, count_last_rows, multiply } =
            self.kernels()?;
        let mut fits = true;
        for (kernel, share) in [
            (plan_row, 2),
            (place_row, 1),
            (plan_last_rows, 2),
            (count_last_rows, 1),
            (multiply, 1),
        ] {
            let ask = |name| get_kernel_work_group_info(kernel.get(), self.device, name);
            fits &= usize::from(ask(CL_KERNEL_WORK_GROUP_SIZE)?) >= self.group_size / share
                && u64::from(ask(CL_KERNEL_LOCAL_MEM_SIZE)?) <= limits.local_memory;
        }
        Ok(fits)
    }

    pub(super) fn kernels(&self) -> Result<Kernels> {
        let kernel = |name| -> Result<Handle> {
            let kernel = create_kernel(self.program.get(), name)?;
            // SAFETY: It is a new kernel.
            Ok(unsafe { Handle::new(kernel, release_kernel) })
        };
        Ok(Kernels {
            plan_row: kernel(c"plan_row")?,
            place_row: kernel(c"place_row")?,
            plan_last_rows: kernel(c"plan_last_rows")?,
            count_last_rows: kernel(c"count_last_rows")?,
            multiply: kernel(c"multiply")?,
        })
    }
}
