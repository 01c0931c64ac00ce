//! The faults of devices, and what the command says about devices.

kinds! {
    /// The cause of [`Error::Device`](crate::Error::Device). A `code` is OpenCL's name and number of an error.
    pub enum DeviceFault {
        NotListed { code: String }
            "cannot list the OpenCL devices: {code}"
            "无法列出 OpenCL 设备：{code}"
        Unsuitable { device: String }
            "{device} lacks the memory, the work groups or the byte order that the kernel needs"
            "{device} 的内存、工作组或字节序不满足内核的要求"
        /// The `log` is the compiler's, with a line end before each of its lines.
        NotBuilt { device: String, code: String, log: String }
            "cannot build the kernel for {device}: {code}{log}"
            "无法为设备编译内核：{device}: {code}{log}"
        Failed { device: String, code: String }
            "the device failed: {device}: {code}"
            "设备出错：{device}: {code}"
    }
}

messages! {
    no_opencl_device()
        "there is no OpenCL device here; a GPU needs its maker's OpenCL driver"
        "这里没有 OpenCL 设备；GPU 需要安装厂商的 OpenCL 驱动"
    no_gpu(names)
        "no OpenCL device here is a GPU; --device takes any of these by its number: {names}"
        "这里的 OpenCL 设备都不是 GPU；--device 可按编号选用其中任何一个：{names}"
    no_such_device(number, names)
        "there is no device gpu:{number}, only: {names}"
        "没有设备 gpu:{number}，只有：{names}"
    built_without_gpu()
        "this build has no OpenCL devices: it was made without the cargo feature `gpu`"
        "这个版本不支持 OpenCL 设备：编译时未启用 cargo 特性 `gpu`"
    wall_time_on_devices(names, span)
        "projected wall time on {names}: {span}"
        "在 {names} 上的预计用时：{span}"
}
