//! Why a device cannot count. The library's table of messages has each of these in Chinese.

use queens::Error;

use crate::opencl::error_text;

pub(crate) fn not_listed(code: i32) -> Error {
    Error::Unsupported(format!("cannot list the OpenCL devices: {}", error_text(code)))
}

pub(crate) fn unsuitable(device: &str) -> Error {
    Error::Unsupported(format!(
        "{device} lacks the memory, the work groups or the byte order that the kernel needs"
    ))
}

/// The log is the compiler's.
pub(crate) fn not_built(device: &str, code: i32, log: &str) -> Error {
    let text = format!("cannot build the kernel for {device}: {}\n{log}", error_text(code));
    Error::Unsupported(text.trim_end().to_owned())
}

pub(crate) fn failed(device: &str, code: i32) -> Error {
    Error::Unsupported(format!("the device failed: {device}: {}", error_text(code)))
}

pub(crate) fn miscounted(device: &str) -> Error {
    Error::SelfCheck(format!("{device} finds no room for a single head"))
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
