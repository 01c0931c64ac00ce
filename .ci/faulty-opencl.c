// Stands between `queens` and the OpenCL loader, and makes the fault that $FAULT names. It says on
// stderr what it did, so that a test knows that the fault was met.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { NO_MEMORY = -4, NO_HOST_MEMORY = -6, GPU = 4 };
enum { DEVICE_TYPE = 0x1000, QUEUE_CONTEXT = 0x1090, MEMORY_SIZE = 0x1102, EVENT_STATUS = 0x11d3 };
// A thread's first lists are smaller, and the next are larger.
static const size_t LARGE = 10 << 20;
static char broken_platform;

// The loader's function of this name, with this result.
#define REAL(result, name) ((result (*)())dlsym(dlopen("libOpenCL.so.1", RTLD_NOW), #name))

static int is(const char *fault) { return strcmp(getenv("FAULT"), fault) == 0; }

static int met(int code) {
    fprintf(stderr, "fault met: %s\n", getenv("FAULT"));
    return code;
}

// Lists grow only on a quick device, and a slow clock makes this one seem so.
int clock_gettime(clockid_t clock, struct timespec *time) {
    int status = ((int (*)())dlsym(RTLD_NEXT, "clock_gettime"))(clock, time);
    if (clock == CLOCK_MONOTONIC && (is("full-at-creation") || is("full-at-use"))) {
        int64_t slowed = (time->tv_sec * INT64_C(1000000000) + time->tv_nsec) / 1000;
        *time = (struct timespec){slowed / 1000000000, slowed % 1000000000};
    }
    return status;
}

int clGetPlatformIDs(unsigned room, void **platforms, unsigned *count) {
    unsigned extra = is("platform"), found = 0;
    if (platforms && extra) *platforms++ = &broken_platform;
    int status = REAL(int, clGetPlatformIDs)(platforms ? room - extra : 0, platforms, &found);
    if (count) *count = found + extra;
    return status;
}

int clGetPlatformInfo(void *platform, unsigned name, size_t room, void *value, size_t *size) {
    if (platform == &broken_platform) return NO_HOST_MEMORY;
    return REAL(int, clGetPlatformInfo)(platform, name, room, value, size);
}

int clGetDeviceIDs(void *platform, uint64_t type, unsigned room, void **devices, unsigned *count) {
    if (platform == &broken_platform) return met(NO_HOST_MEMORY);
    return REAL(int, clGetDeviceIDs)(platform, type, room, devices, count);
}

int clGetDeviceInfo(void *device, unsigned name, size_t room, void *value, size_t *size) {
    int status = REAL(int, clGetDeviceInfo)(device, name, room, value, size);
    if (is("gpus") && name == DEVICE_TYPE && value) *(uint64_t *)value = GPU;
    return status;
}

void *clCreateBuffer(void *context, uint64_t flags, size_t size, void *host, int *status) {
    if (is("full-at-creation") && size > LARGE) return *status = met(NO_MEMORY), NULL;
    return REAL(void *, clCreateBuffer)(context, flags, size, host, status);
}

static _Thread_local int has_large_argument;
static _Thread_local void *last_launch;

int clSetKernelArg(void *kernel, unsigned index, size_t size, void **value) {
    size_t bytes = 0;
    if (size == sizeof *value) REAL(int, clGetMemObjectInfo)(*value, MEMORY_SIZE, sizeof bytes, &bytes, NULL);
    has_large_argument |= bytes > LARGE;
    return REAL(int, clSetKernelArg)(kernel, index, size, value);
}

int clEnqueueNDRangeKernel(void *queue, void *kernel, unsigned dimensions, void *offset, void *all, void *group,
                           unsigned waits, void **events, void **event) {
    int is_large = has_large_argument;
    has_large_argument = 0;
    if (is("full-at-use") && is_large) return met(NO_MEMORY);
    int status =
        REAL(int, clEnqueueNDRangeKernel)(queue, kernel, dimensions, offset, all, group, waits, events, event);
    if (is("spin") && status == 0) REAL(int, clRetainEvent)(last_launch = *event);
    return status;
}

// Call it where the driver would block. NVIDIA's then spins until the kernels are done.
static void block(void) {
    int state = 0;
    if (last_launch) REAL(int, clGetEventInfo)(last_launch, EVENT_STATUS, sizeof state, &state, NULL);
    if (state > 0) met(0);
}

int clWaitForEvents(unsigned count, void **events) { return block(), REAL(int, clWaitForEvents)(count, events); }

int clFinish(void *queue) { return block(), REAL(int, clFinish)(queue); }

int clEnqueueReadBuffer(void *queue, void *buffer, unsigned blocking, size_t offset, size_t size, void *to,
                        unsigned waits, void **events, void **event) {
    static atomic_int reads;
    void *context, *never;
    if (blocking) block();
    if (is("hang") && ++reads > 40) {
        REAL(int, clGetCommandQueueInfo)(queue, QUEUE_CONTEXT, sizeof context, &context, NULL);
        never = REAL(void *, clCreateUserEvent)(context, NULL);
        waits = 1, events = &never, met(0);
    }
    return REAL(int, clEnqueueReadBuffer)(queue, buffer, blocking, offset, size, to, waits, events, event);
}
