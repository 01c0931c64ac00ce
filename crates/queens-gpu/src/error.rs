//! From OpenCL's codes to the library's errors.

use queens::{DeviceFault, Error, SelfCheck};

use crate::opencl::error_text;

pub(crate) fn not_listed(code: i32) -> Error {
    DeviceFault::NotListed { code: error_text(code) }.into()
}

pub(crate) fn left_out(driver: &str, code: i32) -> Error {
    DeviceFault::LeftOut { driver: driver.to_owned(), code: error_text(code) }.into()
}

pub(crate) fn unsuitable(device: &str) -> Error {
    DeviceFault::Unsuitable { device: device.to_owned() }.into()
}

/// The log is the compiler's.
pub(crate) fn not_built(device: &str, code: i32, log: &str) -> Error {
    let log = log.trim_end().lines().flat_map(|line| ["\n", line]).collect();
    DeviceFault::NotBuilt { device: device.to_owned(), code: error_text(code), log }.into()
}

pub(crate) fn failed(device: &str, code: i32) -> Error {
    DeviceFault::Failed { device: device.to_owned(), code: error_text(code) }.into()
}

pub(crate) fn miscounted(device: &str) -> Error {
    Error::SelfCheck(SelfCheck::DeviceRoom { device: device.to_owned() })
}

#[cfg(test)]
mod tests {
    use queens::Language;

    use super::*;

    #[test]
    fn every_error_names_its_device_or_its_code_in_chinese_too() {
        let errors = [
            (not_listed(-6), "CL_OUT_OF_HOST_MEMORY (-6)"),
            (unsuitable("gpu:1"), "gpu:1"),
            (not_built("gpu:1", -11, "LOG\n"), "gpu:1: CL_BUILD_PROGRAM_FAILURE (-11)\nLOG"),
            (failed("gpu:1", -5), "gpu:1: CL_OUT_OF_RESOURCES (-5)"),
            (miscounted("gpu:1"), "gpu:1"),
        ];
        for (error, cause) in errors {
            let chinese = error.in_language(Language::Chinese);
            assert!(error.to_string().contains(cause) && chinese.contains(cause), "{chinese}");
            let rest = chinese.replace(cause, "").replace("OpenCL", "");
            assert!(!rest.contains(|c: char| c.is_ascii_alphabetic()), "{chinese}");
        }
    }
}
