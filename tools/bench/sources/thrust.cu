// Thrust algorithms. The debug build, which is far larger, takes fewer of them.
#include <thrust/copy.h>
#include <thrust/device_ptr.h>
#include <thrust/merge.h>
#include <thrust/sort.h>
#include <thrust/transform.h>
#include <thrust/transform_reduce.h>

struct Wave {
  __device__ double operator()(double x) const { return sin(x) * exp(-x); }
};
struct Positive {
  __device__ bool operator()(double x) const { return x > 0; }
};
struct ByMagnitude {
  __device__ bool operator()(double a, double b) const { return fabs(a) < fabs(b); }
};

double process(thrust::device_ptr<double> a, thrust::device_ptr<double> b, int n) {
  thrust::transform(a, a + n, b, Wave());
#ifndef __CUDACC_DEBUG__
  thrust::copy_if(b, b + n, a, Positive());
  thrust::sort(a, a + n, ByMagnitude());
  thrust::merge(a, a + n / 2, a + n / 2, a + n, b, ByMagnitude());
#endif
  return thrust::transform_reduce(b, b + n, Wave(), 0.0, cuda::std::plus<double>());
}
