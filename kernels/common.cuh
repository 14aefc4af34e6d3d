// What every kernel starts with. It includes nothing, so NVRTC needs no CUDA headers.
//
// A kernel's arguments are pointers, `i64` and `double`: eight bytes each, so that no launch can
// pass the wrong width. Strides count elements. The names in capitals, such as T and WIDTH, are
// defined between this file and the kernel's own.

using i64 = long long;

using int8 = signed char;
using int16 = short;
using int32 = int;
using int64 = long long;
using uint8 = unsigned char;
using uint16 = unsigned short;
using uint32 = unsigned int;
using uint64 = unsigned long long;
using float32 = float;
using float64 = double;

#define KERNEL extern "C" __global__ void
#define INLINE __device__ __forceinline__

constexpr int WARP = 32;
constexpr unsigned ALL_LANES = 0xffffffffu;

INLINE float infinity() { return __uint_as_float(0x7f800000u); }

// The two 16-bit floats only store. Arithmetic happens on what they convert to.
struct float16 {
  uint16 bits;
  float16() = default;
#ifdef __CUDA_ARCH__
  INLINE explicit float16(float x) { asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(x)); }
  INLINE operator float() const {
    float x;
    asm("cvt.f32.f16 %0, %1;" : "=f"(x) : "h"(bits));
    return x;
  }
#else
  explicit float16(float x) : bits(host_float_to_half(x)) {}
  operator float() const { return host_half_to_float(bits); }
#endif
};

struct bfloat16 {
  uint16 bits;
  bfloat16() = default;
  INLINE explicit bfloat16(float x) {
    const uint32 wide = __float_as_uint(x);
    bits = x != x ? 0x7fc0 : (wide + 0x7fffu + (wide >> 16 & 1u)) >> 16;  // ties go to even
  }
  INLINE operator float() const { return __uint_as_float(uint32(bits) << 16); }
};

// The type in which a stored type computes and accumulates.
template <class S> struct Widened { using type = S; };
template <> struct Widened<float16> { using type = float; };
template <> struct Widened<bfloat16> { using type = float; };
template <class S> using Wide = typename Widened<S>::type;

// N elements that move in one load or store, or in several of 16 bytes.
template <class S, int N> struct alignas(sizeof(S) * N < 16 ? sizeof(S) * N : 16) Pack {
  S at[N];
};

template <int N, class S> INLINE Pack<S, N> load(const S* from) {
  return *reinterpret_cast<const Pack<S, N>*>(from);
}

template <int N, class S> INLINE void store(S* to, const Pack<S, N>& pack) {
  *reinterpret_cast<Pack<S, N>*>(to) = pack;
}

// A grid-stride loop starts at `first_item()` and steps by `item_step()`.
INLINE i64 first_item() { return i64(blockIdx.x) * blockDim.x + threadIdx.x; }
INLINE i64 item_step() { return i64(gridDim.x) * blockDim.x; }

// Unlike fmaxf and fminf, these keep a NaN.
template <class S> INLINE S maximum(S a, S b) { return a > b || a != a ? a : b; }
template <class S> INLINE S minimum(S a, S b) { return a < b || a != a ? a : b; }

struct Sum {
  template <class S> INLINE static S start() { return 0; }
  template <class S> INLINE static S join(S a, S b) { return a + b; }
};

struct Max {
  template <class S> INLINE static S start() { return -infinity(); }
  template <class S> INLINE static S join(S a, S b) { return maximum(a, b); }
};

template <class Join, class S> INLINE S warp_reduce(S value) {
#pragma unroll
  for (int distance = WARP / 2; distance; distance /= 2)
    value = Join::join(value, __shfl_xor_sync(ALL_LANES, value, distance));
  return value;
}

// Every thread of a block of whole warps calls this, and every one gets the result.
template <class Join, class S> INLINE S block_reduce(S value) {
  __shared__ S of_warp[WARP];
  value = warp_reduce<Join>(value);
  if (blockDim.x == WARP) return value;
  const int lane = threadIdx.x % WARP;
  if (lane == 0) of_warp[threadIdx.x / WARP] = value;
  __syncthreads();  // every warp has written
  value = lane < blockDim.x / WARP ? of_warp[lane] : Join::template start<S>();
  __syncthreads();  // every warp has read, so the next reduction may write
  return warp_reduce<Join>(value);
}
