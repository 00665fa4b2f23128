// Device-wide CUB algorithms. The debug build, which is far larger, takes fewer of them.
#include <cub/device/device_radix_sort.cuh>
#include <cub/device/device_reduce.cuh>
#include <cub/device/device_scan.cuh>
#include <cub/device/device_select.cuh>

template <typename T> void summarize(void *scratch, size_t bytes, T *in, T *out, int *count, int n) {
  cub::DeviceReduce::Sum(scratch, bytes, in, out, n);
  cub::DeviceScan::InclusiveSum(scratch, bytes, in, out, n);
#ifndef __CUDACC_DEBUG__
  cub::DeviceSelect::Unique(scratch, bytes, in, out, count, n);
  cub::DeviceRadixSort::SortKeys(scratch, bytes, in, out, n);
#endif
}

template void summarize(void *, size_t, float *, float *, int *, int);
#ifndef __CUDACC_DEBUG__
template void summarize(void *, size_t, long long *, long long *, int *, int);
template void summarize(void *, size_t, short *, short *, int *, int);
#endif
