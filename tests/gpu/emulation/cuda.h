// Lets g++ compile CUDA source unchanged. It includes nothing, which keeps each build short.

#define __global__
#define __device__
#define __forceinline__ inline
#define __shared__ static

struct Extent { unsigned x; };
extern "C" {
extern Extent threadIdx, blockIdx, blockDim, gridDim;
void __syncthreads();
void __syncwarp();
double host_shuffle_xor(double value, int distance);
unsigned short host_float_to_half(float x);
float host_half_to_float(unsigned short bits);
}

template <class S> S __shfl_xor_sync(unsigned, S value, int distance) {
  return S(host_shuffle_xor(value, distance));
}
inline float __uint_as_float(unsigned bits) { return __builtin_bit_cast(float, bits); }
inline unsigned __float_as_uint(float x) { return __builtin_bit_cast(unsigned, x); }

// Inline namespaces keep these from clashing with the C library's functions of the same names.
inline namespace device_math {
#define OVERLOAD(name, parameters, arguments)                                 \
  inline float name parameters(float) { return __builtin_##name##f arguments; } \
  inline double name parameters(double) { return __builtin_##name arguments; }
#define ONE(S) (S a)
#define TWO(S) (S a, S b)
#define THREE(S) (S a, S b, S c)
#define UNARY(name) OVERLOAD(name, ONE, (a))
UNARY(fabs) UNARY(floor) UNARY(ceil) UNARY(rint) UNARY(sqrt) UNARY(exp) UNARY(expm1) UNARY(log)
UNARY(log1p) UNARY(erf) UNARY(sin) UNARY(cos) UNARY(tan) UNARY(asin) UNARY(acos) UNARY(atan)
UNARY(sinh) UNARY(cosh) UNARY(tanh) UNARY(asinh) UNARY(acosh) UNARY(atanh)
OVERLOAD(pow, TWO, (a, b)) OVERLOAD(fmod, TWO, (a, b)) OVERLOAD(copysign, TWO, (a, b))
OVERLOAD(fma, THREE, (a, b, c))
}

// A launch hands over one word per argument, and a letter for its kind, which must be the one
// that the kernel declares. A device would take any bits unchecked.
template <class P> constexpr char KIND = '?';
template <class P> constexpr char KIND<P*> = 'p';
template <> inline constexpr char KIND<long long> = 'i';
template <> inline constexpr char KIND<double> = 'd';

template <int... I> struct Slots {};

template <class... P, int... I>
void host_call(void (*kernel)(P...), const unsigned long long* words, Slots<I...>) {
  kernel(__builtin_bit_cast(P, words[I])...);
}

template <class... P> void host_call(void (*kernel)(P...), const unsigned long long* words) {
  host_call(kernel, words, Slots<__integer_pack(int(sizeof...(P)))...>{});
}

template <class... P> const char* host_kinds(void (*)(P...)) {
  static const char kinds[] = {KIND<P>..., 0};
  return kinds;
}

#define EMULATE(kernel)                                                                    \
  extern "C" void host_entry(const unsigned long long* words) { host_call(kernel, words); } \
  extern "C" const char* host_signature() { return host_kinds(kernel); }
