//! Typed buffers, and a queue that runs its commands in order.

use std::marker::PhantomData;
use std::time::{Duration, Instant};
use std::{mem, ptr, thread};

use bytemuck::Pod;
use cl3::command_queue::{
    create_command_queue, enqueue_fill_buffer, enqueue_nd_range_kernel, enqueue_read_buffer,
    enqueue_write_buffer, finish, flush, release_command_queue,
};
use cl3::event::{CL_COMPLETE, CL_EVENT_COMMAND_EXECUTION_STATUS, get_event_info, release_event};
use cl3::kernel::set_kernel_arg;
use cl3::memory::{CL_MEM_READ_WRITE, create_buffer, release_mem_object};
use cl3::types::{CL_BLOCKING, CL_NON_BLOCKING, cl_event, cl_mem};

use super::Result;
use super::handle::Handle;
use super::program::Program;

/// A wait sleeps for a sixteenth of its length so far, within these, before it looks again.
const NAPS: [Duration; 2] = [Duration::from_micros(20), Duration::from_millis(5)];

/// An array on the device.
pub(super) struct Buffer<T> {
    memory: Handle,
    len: usize,
    elements: PhantomData<T>,
}

#[derive(Clone, Copy)]
pub(super) enum Argument {
    Buffer(cl_mem),
    Number(u32),
}

pub(super) struct Queue<'a> {
    /// Of the commands since the last wait. A later command need not fail with an earlier one.
    events: Vec<Handle>,
    queue: Handle,
    context: &'a Handle,
}

impl<T> Buffer<T> {
    pub(super) fn argument(&self) -> Argument {
        Argument::Buffer(self.memory.get())
    }
}

impl<'a> Queue<'a> {
    pub(super) fn new(program: &'a Program) -> Result<Self> {
        let context = &program.context;
        // SAFETY: The device is the context's own, and the queue is new.
        let queue = unsafe {
            let queue = create_command_queue(context.get(), program.device, 0)?;
            Handle::new(queue, release_command_queue)
        };
        Ok(Self { events: Vec::new(), queue, context })
    }

    /// OpenCL has no empty buffer, so it has at least one element.
    pub(super) fn buffer<T: Pod>(&self, len: usize) -> Result<Buffer<T>> {
        let (len, context) = (len.max(1), self.context.get());
        // SAFETY: The flags name no memory of the host, so the pointer must be null. The buffer is new.
        let memory = unsafe {
            let bytes = len.saturating_mul(size_of::<T>());
            let memory = create_buffer(context, CL_MEM_READ_WRITE, bytes, ptr::null_mut())?;
            Handle::new(memory, release_mem_object)
        };
        Ok(Buffer { memory, len, elements: PhantomData })
    }

    /// Replaces a buffer that is shorter than `len`, and its contents are then lost.
    pub(super) fn reserve<T: Pod>(&self, buffer: &mut Buffer<T>, len: usize) -> Result<()> {
        if buffer.len < len {
            // The old one goes first, as there may be no memory for both.
            *buffer = self.buffer(1)?;
            *buffer = self.buffer(len)?;
        }
        Ok(())
    }

    /// Makes `values` the start of the buffer, which grows if it must.
    pub(super) fn write<T: Pod>(&mut self, buffer: &mut Buffer<T>, values: &[T]) -> Result<()> {
        if values.is_empty() {
            return Ok(());
        }
        if buffer.len < values.len() {
            self.reserve(buffer, values.len().next_power_of_two())?;
        }
        let (queue, memory) = (self.queue.get(), buffer.memory.get());
        let (bytes, from) = (size_of_val(values), values.as_ptr().cast());
        self.wait()?;
        // SAFETY: A blocking write is done with `values` on return.
        unsafe {
            self.keep(enqueue_write_buffer(
                queue,
                memory,
                CL_BLOCKING,
                0,
                bytes,
                from,
                0,
                ptr::null(),
            ))
        }
    }

    /// Sets the first `len` numbers to 0. There must be at least one.
    pub(super) fn clear(&mut self, buffer: &mut Buffer<u32>, len: usize) -> Result<()> {
        let (queue, memory, size) = (self.queue.get(), buffer.memory.get(), size_of::<u32>());
        let zero = ptr::from_ref(&0u32).cast();
        // SAFETY: The driver copies the pattern before it returns, and refuses a range outside the buffer.
        unsafe {
            self.keep(enqueue_fill_buffer(queue, memory, zero, size, 0, len * size, 0, ptr::null()))
        }
    }

    /// Gives the first `len` elements, of which there is at least one. It fails if any command has.
    pub(super) fn read<T: Pod>(&mut self, buffer: &Buffer<T>, len: usize) -> Result<Vec<T>> {
        let (queue, memory) = (self.queue.get(), buffer.memory.get());
        let mut values = vec![T::zeroed(); len];
        let (bytes, to) = (size_of_val(&values[..]), values.as_mut_ptr().cast());
        // SAFETY: `values` is kept until the read is complete, and for good if that is not known. Any
        // bytes are a valid `Pod`. The driver refuses a range outside the buffer.
        unsafe {
            self.keep(enqueue_read_buffer(
                queue,
                memory,
                CL_NON_BLOCKING,
                0,
                bytes,
                to,
                0,
                ptr::null(),
            ))
        }?;
        if let Err(code) = self.wait() {
            mem::forget(values);
            return Err(code);
        }
        Ok(values)
    }

    /// Sleeps until every command is complete. NVIDIA's driver keeps a core busy in a call that blocks.
    fn wait(&mut self) -> Result<()> {
        let started = Instant::now();
        flush(self.queue.get())?;
        for event in mem::take(&mut self.events) {
            loop {
                match i32::from(get_event_info(event.get(), CL_EVENT_COMMAND_EXECUTION_STATUS)?) {
                    CL_COMPLETE => break,
                    code @ ..0 => return Err(code),
                    _ => thread::sleep((started.elapsed() / 16).clamp(NAPS[0], NAPS[1])),
                }
            }
        }
        Ok(())
    }

    /// Queues a kernel on so many groups of so many items.
    ///
    /// # Safety
    ///
    /// The arguments must be those that the kernel declares, of live buffers, and such that it stays
    /// within them: a device may be this very processor.
    pub(super) unsafe fn launch(
        &mut self,
        kernel: &Handle,
        [groups, items]: [usize; 2],
        arguments: &[Argument],
    ) -> Result<()> {
        let (queue, kernel) = (self.queue.get(), kernel.get());
        for (index, argument) in (0..).zip(arguments) {
            let (size, value) = match argument {
                Argument::Buffer(memory) => (size_of_val(memory), ptr::from_ref(memory).cast()),
                Argument::Number(number) => (size_of_val(number), ptr::from_ref(number).cast()),
            };
            // SAFETY: The caller vouches for the type. The driver copies the value, and no other
            // thread has this kernel.
            unsafe { set_kernel_arg(kernel, index, size, value) }?;
        }
        let (all, offset) = (groups * items, ptr::null());
        // SAFETY: Each pointer is to the one size of a range in one dimension. The driver keeps a
        // buffer until the commands that use it are done.
        unsafe {
            self.keep(enqueue_nd_range_kernel(
                queue,
                kernel,
                1,
                offset,
                &all,
                &items,
                0,
                ptr::null(),
            ))
        }
    }

    /// # Safety
    ///
    /// The event must be new.
    unsafe fn keep(&mut self, queued: Result<cl_event>) -> Result<()> {
        // SAFETY: As the caller promised.
        self.events.push(unsafe { Handle::new(queued?, release_event) });
        Ok(())
    }
}

impl Drop for Queue<'_> {
    /// No kernel may still be running when the process unloads the driver.
    fn drop(&mut self) {
        let _ = finish(self.queue.get());
    }
}
