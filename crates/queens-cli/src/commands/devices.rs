//! `queens devices`.

use std::io::Write;

use crate::failure::Outcome;
use crate::output::Output;
use crate::run::Run;

/// List what `--device` can count on: the processor, and each OpenCL device
///
/// Examples:
///   queens devices
///   queens count 24 --device gpu          every device of type GPU
///   queens count 24 --device gpu:1        that one, of whatever type
#[derive(clap::Args)]
#[command(verbatim_doc_comment)]
pub struct Devices;

impl Devices {
    pub fn execute(self, run: &Run) -> Outcome {
        run.with_output(|out| {
            writeln!(out, "cpu    {}", run.control.backend().name())?;
            write_opencl_devices(run, out)
        })
    }
}

#[cfg(feature = "gpu")]
fn write_opencl_devices(run: &Run, out: &mut Output) -> Outcome {
    use queens_gpu::{Description, Kind};

    let devices = crate::device::list(run)?;
    for Description { number, name, kind, driver, limits, .. } in &devices {
        let kind = match kind {
            Kind::Gpu => "GPU",
            Kind::Cpu => "CPU",
            Kind::Accelerator => "accelerator",
        };
        let gigabytes = limits.memory as f64 / 1e9;
        writeln!(out, "gpu:{number:<2} {name} ({kind}, {gigabytes:.1} GB, {driver})")?;
    }
    if devices.is_empty() {
        out.flush()?;
        run.remark(&run.language.no_opencl_device());
    }
    Ok(())
}

#[cfg(not(feature = "gpu"))]
fn write_opencl_devices(run: &Run, _: &mut Output) -> Outcome {
    run.remark(&run.language.built_without_gpu());
    Ok(())
}
