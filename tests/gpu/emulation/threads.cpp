// Runs a grid on one core. Each thread is a fibre, and blocks run in turn.
//
// A warp runs as far as it can before the next one starts, first to last or last to first, and
// so do the lanes of a warp. Code that lacks a barrier then reads too early or writes too soon.
// Kernels are built with g++'s sanitizer hooks, which land here: an access to device memory must
// stay inside the launch's arguments, aligned, and an array's index inside its bounds.

#include <setjmp.h>
#include <stdint.h>
#include <stdlib.h>
#include <ucontext.h>

struct Extent { unsigned x; };
struct Range { uintptr_t begin, end; };

namespace {

constexpr int WARP = 32, MAX_THREADS = 1024, STACK_BYTES = 1 << 17;
enum State { READY, AT_WARP_BARRIER, AT_BLOCK_BARRIER, DONE };

struct Fibre {
  jmp_buf place;
  State state;
  bool started;
  int shuffles;
  double offered[2];
} fibres[MAX_THREADS];

jmp_buf scheduler;
void (*entry)(const uint64_t*);
const uint64_t* words;
const char* fault;
Range heap;
const Range* allowed;
int allowed_count;

}  // namespace

extern "C" {
Extent threadIdx, blockIdx, blockDim, gridDim;
}

namespace {

void wait(State state) {
  fibres[threadIdx.x].state = state;
  if (!_setjmp(fibres[threadIdx.x].place)) _longjmp(scheduler, 1);
}

// The faulty access never happens: the launch ends here.
[[noreturn]] void fail(const char* what) {
  fault = what;
  _longjmp(scheduler, 1);
}

void live() {
  for (;;) {
    entry(words);
    wait(DONE);
  }
}

__attribute__((noinline)) void resume(int thread) {
  static char* stacks = static_cast<char*>(malloc(size_t(MAX_THREADS) * STACK_BYTES));
  static ucontext_t context;
  threadIdx.x = thread;
  if (_setjmp(scheduler)) return;
  if (fibres[thread].started) _longjmp(fibres[thread].place, 1);
  fibres[thread].started = true;
  getcontext(&context);
  context.uc_stack = {stacks + size_t(thread) * STACK_BYTES, 0, STACK_BYTES};
  makecontext(&context, live, 0);
  setcontext(&context);
}

int count_in(State state, int first, int count) {
  int found = 0;
  for (int i = 0; i < count; ++i) found += fibres[first + i].state == state;
  return found;
}

// Whether threads wait at the barrier, and now go on. They must all be there.
bool release(State barrier, int first, int count) {
  const int waiting = fault ? 0 : count_in(barrier, first, count);
  if (waiting && waiting < count) fault = "only some threads reach a barrier";
  if (waiting < count) return false;
  for (int i = 0; i < count; ++i) fibres[first + i].state = READY;
  return true;
}

void run_block(int threads, bool backward) {
  const int warps = threads / WARP;
  for (int i = 0; i < threads; ++i) fibres[i].state = READY, fibres[i].shuffles = 0;
  do {
    for (int w = 0; w < warps; ++w) {
      const int first = (backward ? warps - 1 - w : w) * WARP;
      do {
        for (int i = 0; i < WARP && !fault; ++i) resume(first + (backward ? WARP - 1 - i : i));
      } while (release(AT_WARP_BARRIER, first, WARP));
    }
  } while (release(AT_BLOCK_BARRIER, 0, threads));
}

void check(uintptr_t at, uintptr_t bytes) {
  if (at >= (uintptr_t(1) << 16) && (at < heap.begin || at >= heap.end)) return;
  for (int i = 0; i < allowed_count; ++i)
    if (at >= allowed[i].begin && at + bytes <= allowed[i].end) return;
  fail("an access outside the arguments");
}

}  // namespace

extern "C" {

// Null, or what went wrong. `ranges` holds the heap, and then each argument's part of it.
const char* host_launch(void (*kernel)(const uint64_t*), const uint64_t* arguments,
                        const Range* ranges, int range_count, int blocks, int threads,
                        int backward) {
  if (blocks < 1 || threads < 1 || threads > MAX_THREADS || threads % WARP)
    return "a grid is empty, or a block is not 1 to 32 whole warps";
  entry = kernel, words = arguments, fault = nullptr;
  heap = ranges[0], allowed = ranges + 1, allowed_count = range_count - 1;
  gridDim.x = blocks, blockDim.x = threads;
  for (int b = 0; b < blocks && !fault; ++b) {
    blockIdx.x = backward ? blocks - 1 - b : b;
    run_block(threads, backward);
  }
  if (fault)
    for (Fibre& fibre : fibres) fibre.started = false;
  return fault;
}

void __syncthreads() { wait(AT_BLOCK_BARRIER); }
void __syncwarp() { wait(AT_WARP_BARRIER); }

double host_shuffle_xor(double value, int distance) {
  const int turn = fibres[threadIdx.x].shuffles++ % 2;  // a lane is at most one shuffle ahead
  fibres[threadIdx.x].offered[turn] = value;
  wait(AT_WARP_BARRIER);
  return fibres[threadIdx.x ^ distance].offered[turn];
}

unsigned short host_float_to_half(float x) {
  return __builtin_bit_cast(unsigned short, _Float16(x));
}
float host_half_to_float(unsigned short bits) { return __builtin_bit_cast(_Float16, bits); }

#define HOOKS(bytes)                                                   \
  void __asan_load##bytes##_noabort(uintptr_t at) { check(at, bytes); } \
  void __asan_store##bytes##_noabort(uintptr_t at) { check(at, bytes); }
HOOKS(1) HOOKS(2) HOOKS(4) HOOKS(8) HOOKS(16)
void __asan_loadN_noabort(uintptr_t at, uintptr_t bytes) { check(at, bytes); }
void __asan_storeN_noabort(uintptr_t at, uintptr_t bytes) { check(at, bytes); }
void __asan_handle_no_return() {}
void __ubsan_handle_type_mismatch_v1(void*, void*) { fail("a misaligned access"); }
void __ubsan_handle_out_of_bounds(void*, void*) { fail("an index outside an array"); }
}
