//! The faults of devices, and what the command says about devices.

kinds! {
    /// The cause of [`Error::Device`](crate::Error::Device). A `code` is OpenCL's name and number of an error.
    pub enum DeviceFault {
        NotListed { code: String }
            "cannot list the OpenCL devices: {code}"
            "无法列出 OpenCL 设备：{code}"
        LeftOut { driver: String, code: String }
            "the OpenCL driver {driver} failed, so what it could not describe is left out: {code}"
            "OpenCL 驱动 {driver} 出错，已略过它无法描述的设备：{code}"
        Hung { device: String, seconds: u64 }
            "{device} has not answered for {seconds} s, so the run ends; a ledger keeps the parts that were finished"
            "{device} 已有 {seconds} 秒没有响应，运行到此结束；台账会保留已完成的分块"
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
        "there is no OpenCL device here; a GPU needs its maker's OpenCL driver, and NVIDIA has none for WSL2"
        "这里没有 OpenCL 设备；GPU 需要安装厂商的 OpenCL 驱动，而 NVIDIA 没有用于 WSL2 的驱动"
    no_gpu(names)
        "no OpenCL device here is a GPU; --device takes any of these by its number: {names}"
        "这里的 OpenCL 设备都不是 GPU；--device 可按编号选用其中任何一个：{names}"
    no_such_device(number, names)
        "there is no device gpu:{number}, only: {names}"
        "没有设备 gpu:{number}，只有：{names}"
    gpus_need_device_gpu()
        "--gpus needs --device gpu"
        "--gpus 需要与 --device gpu 一起使用"
    other_number_of_gpus(wanted, visible, names)
        "--gpus is {wanted}, but the number of GPUs that OpenCL shows is {visible}: {names}"
        "--gpus 为 {wanted}，但 OpenCL 列出了 {visible} 个 GPU：{names}"
    built_without_gpu()
        "this build has no OpenCL devices: it was made without the cargo feature `gpu`"
        "这个版本不支持 OpenCL 设备：编译时未启用 cargo 特性 `gpu`"
    wall_time_on_devices(names, span)
        "projected wall time on {names}: {span}"
        "在 {names} 上的预计用时：{span}"
}
