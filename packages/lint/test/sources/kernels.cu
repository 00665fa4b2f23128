// Each kernel's name starts with the code that the linter must report for it, or with `correct`.
// A name that ends in `_release` is checked only without -G.
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cuda/barrier>
#include <cuda/pipeline>
#include <cuda/ptx>
#include <cuda_pipeline.h>
#include <mma.h>

namespace cg = cooperative_groups;
namespace ptx = cuda::ptx;
using namespace nvcuda;

#define KERNEL(name) extern "C" __global__ void name(const float* in, float* out, int n)
#define TID threadIdx.x
#define GID (blockIdx.x * blockDim.x + threadIdx.x)
#define SHARED(pointer) ((unsigned)__cvta_generic_to_shared(pointer))
#define COPY(to, from) asm volatile("cp.async.ca.shared.global [%0], [%1], 4;" ::"r"(SHARED(to)), "l"(from))
#define COMMIT asm volatile("cp.async.commit_group;")
#define WAIT(count) asm volatile("cp.async.wait_group " #count ";" ::: "memory")
#define FENCE asm volatile("fence.proxy.async.shared::cta;" ::: "memory")
#define STORE(to, from) \
  asm volatile("cp.async.bulk.global.shared::cta.bulk_group [%0], [%1], 512; cp.async.bulk.commit_group;" ::"l"(to), "r"(SHARED(from)) : "memory")
#define STORE_WAIT(count) asm volatile("cp.async.bulk.wait_group.read " #count ";" ::: "memory")
#define CALLED template <int Instance> __device__ __noinline__

// Each kernel uses its own instance, since a diagnostic is reported once for each instruction.
CALLED void synchronizeBlock() { __syncthreads(); }
CALLED float readElement(const float* values, int index) { return values[index]; }
CALLED float readVector(const float* values) { float4 v = *(const float4*)values; return v.x + v.y + v.z + v.w; }
CALLED void startCopy(float* to, const float* from) { COPY(to, from); COMMIT; }
CALLED void finishCopies() { WAIT(0); __syncthreads(); }
CALLED float shuffleDown(unsigned mask, float value) { return __shfl_down_sync(mask, value, 1); }
CALLED void storeShared(float* to, float value) { asm volatile("st.shared.f32 [%0], %1;" ::"l"(to), "f"(value)); }

KERNEL(divergent_barrier_half_warp) { if (TID < 16) { out[TID] = 1; __syncthreads(); } out[TID + 32] = in[TID]; }
KERNEL(divergent_barrier_bound) { if (GID < n) { out[GID] = 1; __syncthreads(); } out[GID + n] = in[TID]; }
KERNEL(divergent_barrier_data) { if (in[TID] > 0) { __syncthreads(); } out[TID] = 1; }
KERNEL(divergent_barrier_trip_count) { float sum = 0; for (int i = TID; i < n; i += blockDim.x) { sum += in[i]; __syncthreads(); } out[TID] = sum; }
KERNEL(divergent_barrier_triangular) { for (int i = 0; i < TID; i++) { __syncthreads(); } out[TID] = 1; }
KERNEL(divergent_barrier_reduction) {
  __shared__ float s[256];
  s[TID] = in[TID];
  for (int step = blockDim.x / 2; step > 0; step >>= 1) if (TID < step) { s[TID] += s[TID + step]; __syncthreads(); }
  out[TID] = s[0];
}
KERNEL(divergent_barrier_call) { if (TID & 1) synchronizeBlock<0>(); out[TID] = 1; }
KERNEL(divergent_barrier_warps) { if (TID < 64) { out[TID] = 2; __syncthreads(); } out[TID + 128] = 1; __syncthreads(); out[TID] = in[TID]; }
KERNEL(divergent_barrier_wmma) {
  wmma::fragment<wmma::accumulator, 16, 16, 16, float> c;
  wmma::fill_fragment(c, 0);
  if (TID % 32 == 0) wmma::store_matrix_sync(out, c, 16, wmma::mem_row_major);
  out[TID + 256] = 1;
}
KERNEL(correct_early_exit) { if (GID >= n) return; out[GID] = 1; __syncthreads(); out[GID] += in[TID]; }
KERNEL(correct_early_exit_with_store) { if (GID >= n) { out[0] = 0; return; } out[GID] = 1; __syncthreads(); atomicAdd(out + GID, in[TID]); }
KERNEL(correct_uniform_branch) { if (in[blockIdx.x] > n) { out[TID] = 2; synchronizeBlock<1>(); } out[TID] += 1; }
KERNEL(correct_vote) { while (__syncthreads_or(out[TID] < n)) { out[TID] += 1; __syncthreads(); } out[TID] = 0; }
KERNEL(correct_strided_loop) { for (int i = TID; i < 1024; i += 256) { out[i] = in[i]; __syncthreads(); } out[TID] += 1; __syncthreads(); }
KERNEL(correct_named_barrier) { if (TID / 32 < 2) asm volatile("bar.sync 1, 64;"); out[TID] = 1; __syncthreads(); }
KERNEL(correct_warp_per_tile) {
  wmma::fragment<wmma::accumulator, 16, 16, 16, float> c;
  wmma::fill_fragment(c, 0);
  int warp = GID / warpSize;
  if (warp * 16 < n) wmma::store_matrix_sync(out + warp * 256, c, 16, wmma::mem_row_major);
  out[TID] = 1;
}
KERNEL(correct_reduction) {
  __shared__ float s[256];
  s[TID] = in[TID];
  __syncthreads();
  for (int step = 128; step >= 32; step >>= 1) { if (TID < step) s[TID] += s[TID + step]; __syncthreads(); }
  if (TID < 32) { float v = s[TID]; for (int d = 16; d > 0; d /= 2) v += __shfl_down_sync(~0u, v, d); if (TID == 0) *out = v; }
  __syncthreads();
}

KERNEL(invalid_member_mask_omitted) { out[TID] = __shfl_sync(0xffff, in[TID], 0); }
KERNEL(invalid_member_mask_wrong_half) { float v = in[TID]; if ((TID & 31) >= 16) v = __shfl_xor_sync(0xffff, v, 1); out[TID] = v; }
KERNEL(invalid_member_mask_absent) { float v = in[TID]; if (TID < 20) v += __shfl_down_sync(~0u, v, 1); out[TID] = v; }
KERNEL(invalid_member_mask_call) { out[TID] = shuffleDown<0>(0xff, in[TID]); }
KERNEL(correct_half_warp) { float v = in[TID]; if (TID < 16) v = shuffleDown<1>(0xffff, v); out[TID] = v; }
KERNEL(correct_ballot_mask) { float v = in[TID]; unsigned mask = __ballot_sync(~0u, TID < n); if (TID < n) v = __shfl_sync(mask, v, 0); out[TID] = v; }
KERNEL(correct_computed_mask) { out[TID] = __shfl_xor_sync(0xffu << (TID & 24), in[TID], 1, 8); }
KERNEL(correct_tiles) {
  auto tile = cg::tiled_partition<8>(cg::this_thread_block());
  float v = in[TID];
  if (tile.meta_group_rank() == 1) v = cg::reduce(tile, v, cg::plus<float>());
  if (v > 0) { auto active = cg::coalesced_threads(); v = active.shfl(v, 0); active.sync(); }
  out[TID] = v;
}

KERNEL(misaligned_access_offset) { __shared__ __align__(16) float s[128]; s[TID] = in[TID]; __syncthreads(); float4 v = *(float4*)(s + TID * 4 + 1); out[TID] = v.x + v.y + v.z + v.w; }
KERNEL(misaligned_access_stride_release) { if (GID < n) *(float4*)(out + GID * 3) = make_float4(1, 2, 3, 4); }
KERNEL(misaligned_access_loop_release) { for (int i = 0; i < n; i++) *(float4*)(out + i * 2) = make_float4(1, 2, 3, 4); }
KERNEL(misaligned_access_call) { __shared__ __align__(16) float s[128]; s[TID] = in[TID]; __syncthreads(); out[TID] = readVector<0>(s + 2); }
KERNEL(misaligned_access_carve_out) { extern __shared__ __align__(16) char bytes[]; double* d = (double*)(bytes + 132); d[TID] = in[TID]; __syncthreads(); out[TID] = d[n]; }
KERNEL(correct_alignment_test) { const float* p = in + TID; if (((size_t)p & 15) == 0) out[TID] = readVector<1>(p); }
KERNEL(correct_every_fourth_thread) { if (TID % 4 == 0) *(float4*)(out + TID) = make_float4(1, 2, 3, 4); }
KERNEL(correct_unknown_offset) { out[TID] = readVector<2>(in + n + 1); }

KERNEL(out_of_bounds_access_constant) { __shared__ volatile float s[32]; s[TID] = in[TID]; __syncthreads(); int last = 32; out[TID] = s[last]; }
KERNEL(out_of_bounds_access_neighbor) { __shared__ float s[256]; s[TID] = in[TID]; __syncthreads(); out[TID] = s[(int)TID - 1]; }
KERNEL(out_of_bounds_access_loop) {
  __shared__ float s[100];
#pragma unroll 1
  for (int i = 0; i <= 100; i++) s[i] = in[i];
  __syncthreads();
  out[TID] = s[n];
}
KERNEL(out_of_bounds_access_call) { __shared__ float s[32]; s[TID] = in[TID]; __syncthreads(); out[TID] = readElement<0>(s, 40); }
KERNEL(correct_neighbor) { __shared__ float s[256]; s[TID] = in[TID]; __syncthreads(); out[TID] = TID > 0 ? s[TID - 1] : 0; }
KERNEL(correct_scan) {
  __shared__ float s[256];
  s[TID] = in[TID];
  for (int d = 1; d < 256; d *= 2) { __syncthreads(); float v = TID >= d ? s[TID - d] : 0; __syncthreads(); s[TID] += v; }
#pragma unroll 1
  for (int i = 0; i < 256; i++) if (i > 0 && i < 255) out[i] = s[i - 1] + s[i + 1];
}

KERNEL(address_space_mismatch_generic_as_shared) { __shared__ float s[32]; storeShared<0>(s + TID, 1); __syncthreads(); out[TID] = s[n]; }
KERNEL(address_space_mismatch_shared_as_generic) { __shared__ float s[32]; asm volatile("st.f32 [%0], %1;" ::"l"(__cvta_generic_to_shared(s + TID)), "f"(1.f)); __syncthreads(); out[TID] = s[n]; }
KERNEL(correct_either_space) { __shared__ float s[32]; s[TID] = 1; __syncthreads(); out[TID] = readElement<1>(n ? s : in, TID); }

KERNEL(uninitialized_register_output_operand) { float sum; asm("add.f32 %0, %0, %1;" : "=f"(sum) : "f"(in[TID])); out[TID] = sum; }
KERNEL(uninitialized_register_accumulator) { float sum; for (int i = 0; i < n; i++) sum += in[i]; out[TID] = sum; }
KERNEL(uninitialized_register_guarded_load) { float v; asm("{ .reg .pred p; setp.lt.s32 p, %1, %2; @p ld.global.f32 %0, [%3]; }" : "=f"(v) : "r"(TID), "r"(n), "l"(in + TID)); out[TID] = v; }
KERNEL(correct_dead_lanes) { float v; if (TID < n) v = in[TID]; __syncthreads(); v = __shfl_xor_sync(~0u, v, 1); if ((TID | 1) < n) out[TID] = v; }
KERNEL(correct_previous_value) { float previous; for (int i = 0; i < n; i++) { if (i > 0) out[i] = in[i] - previous; previous = in[i]; } }
KERNEL(correct_padding) { struct __align__(16) { float a; char b; float c; } value; value.a = in[0]; value.b = n; value.c = 1; ((decltype(value)*)out)[TID] = value; }
KERNEL(correct_unaligned_padding) { struct { char a; double b; short c; } value; value.a = n; value.b = in[0]; value.c = 1; ((decltype(value)*)out)[TID] = value; }

KERNEL(missing_async_wait_plain) { __shared__ float s[128]; __pipeline_memcpy_async(s + TID, in + TID, 4); __pipeline_commit(); __syncthreads(); out[TID] = s[127 - TID]; }
KERNEL(missing_async_wait_commit) { __shared__ float s[128]; COPY(s + TID, in + TID); WAIT(0); __syncthreads(); out[TID] = s[TID]; }
KERNEL(missing_async_wait_call) { __shared__ float s[128]; startCopy<0>(s + TID, in + TID); __syncthreads(); out[TID] = readElement<2>(s, TID); }
KERNEL(missing_async_wait_one_path) { __shared__ float s[128]; COPY(s + TID, in + TID); COMMIT; if (n > 5) WAIT(0); __syncthreads(); out[TID] = s[TID]; }
#define PIPELINE(wait)                                                     \
  __shared__ float s[3][128];                                              \
  float sum = 0;                                                           \
  for (int i = 0; i < 2; i++) { COPY(&s[i][TID], in + i * 128 + TID); COMMIT; } \
  for (int i = 0; i < n; i++) {                                            \
    wait;                                                                  \
    __syncthreads();                                                       \
    if (i + 2 < n) COPY(&s[(i + 2) % 3][TID], in + (i + 2) * 128 + TID);   \
    COMMIT;                                                                \
    sum += s[i % 3][TID ^ 1];                                              \
  }                                                                        \
  __syncthreads();                                                         \
  s[0][TID] = sum;                                                         \
  __syncthreads();                                                         \
  out[TID] = s[0][TID ^ 1];
KERNEL(missing_async_wait_count) { PIPELINE(WAIT(2)) }
KERNEL(missing_async_wait_first_iteration_only) { PIPELINE(if (i == 0) WAIT(0)) }
KERNEL(correct_pipeline) { PIPELINE(WAIT(1)) }
KERNEL(correct_copy_calls) { __shared__ float s[128]; startCopy<1>(s + TID, in + TID); finishCopies<0>(); out[TID] = readElement<3>(s, TID); }
KERNEL(correct_other_buffer) { __shared__ float s[2][128]; s[1][TID] = 1; COPY(&s[0][TID], in + TID); COMMIT; __syncthreads(); out[TID] = s[1][TID ^ 1]; WAIT(0); out[TID] += s[0][TID]; }
KERNEL(correct_zero_fill) { __shared__ float s[128]; if (TID < n) COPY(s + TID, in + TID); else s[TID] = 0; COMMIT; WAIT(0); __syncthreads(); out[TID] = s[TID ^ 1]; }
KERNEL(correct_correlated_wait) { __shared__ float s[128]; if (n > 0) { COPY(s + TID, in + TID); COMMIT; } else s[TID] = 1; __syncthreads(); if (n > 0) WAIT(0); out[TID] = s[TID]; }
KERNEL(correct_double_buffer) {
  __shared__ float s[2][128];
  float sum = 0;
  COPY(&s[0][TID], in + TID); COMMIT;
  for (int i = 0; i < n; i++) {
    if (i + 1 < n) { COPY(&s[(i + 1) & 1][TID], in + i * 128 + TID); COMMIT; WAIT(1); } else WAIT(0);
    __syncthreads();
    sum += s[i & 1][TID ^ 1];
    __syncthreads();
  }
  s[0][TID] = s[1][TID] = sum;
  __syncthreads();
  out[TID] = s[0][TID ^ 1] + s[1][TID ^ 2];
}
KERNEL(correct_group_copy) { __shared__ float s[128]; auto block = cg::this_thread_block(); cg::memcpy_async(block, s, in, sizeof s); cg::wait(block); out[TID] = s[TID]; }
KERNEL(correct_cuda_pipeline) {
  __shared__ __align__(16) float s[2][128];
#pragma nv_diag_suppress static_var_with_dynamic_init
  __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, 2> state;
  auto block = cg::this_thread_block();
  auto pipeline = cuda::make_pipeline(block, &state);
  for (int done = 0, started = 0; done < n; done++) {
    for (; started < n && started < done + 2; started++) {
      pipeline.producer_acquire();
      cuda::memcpy_async(block, s[started % 2], in + started * 128, sizeof s[0], pipeline);
      pipeline.producer_commit();
    }
    pipeline.consumer_wait();
    out[TID] += s[done % 2][TID];
    pipeline.consumer_release();
  }
}
#define BULK_LOAD(wait)                                                                         \
  __shared__ __align__(16) float s[128];                                                        \
  __shared__ uint64_t barrier;                                                                  \
  if (TID == 0) { ptx::mbarrier_init(&barrier, 1); FENCE; }                                     \
  __syncthreads();                                                                              \
  if (TID == 0) {                                                                               \
    ptx::mbarrier_arrive_expect_tx(ptx::sem_release, ptx::scope_cta, ptx::space_shared, &barrier, 512); \
    ptx::cp_async_bulk(ptx::space_cluster, ptx::space_global, s, in, 512, &barrier);            \
  }                                                                                             \
  wait;                                                                                         \
  out[TID] = s[TID];
KERNEL(missing_async_wait_bulk_load) { BULK_LOAD(__syncthreads()) }
KERNEL(missing_async_wait_ignored_test_release) { BULK_LOAD(ptx::mbarrier_try_wait_parity(&barrier, 0)) }
KERNEL(correct_bulk_load) { BULK_LOAD(while (!ptx::mbarrier_try_wait_parity(&barrier, 0))) }
KERNEL(correct_bulk_load_one_waiter) { BULK_LOAD(if (TID == 32) while (!ptx::mbarrier_try_wait_parity(&barrier, 0)); __syncthreads()) }
#define BULK_STORES(fence, wait, finalWait)            \
  __shared__ __align__(16) float s[128];               \
  for (int i = 0; i < n; i++) {                        \
    s[TID] = in[i];                                    \
    fence;                                             \
    __syncthreads();                                   \
    if (TID == 0) { STORE(out + i * 128, s); wait; }   \
    __syncthreads();                                   \
  }                                                    \
  finalWait;
KERNEL(missing_async_wait_source_reuse) { BULK_STORES(FENCE, , STORE_WAIT(0)) }
KERNEL(missing_async_wait_exit) { __shared__ __align__(16) float s[128]; s[TID] = 1; FENCE; __syncthreads(); if (TID == 0) STORE(out, s); }
KERNEL(missing_proxy_fence_store) { BULK_STORES(, STORE_WAIT(0), ) }
KERNEL(missing_proxy_fence_too_early) { __shared__ __align__(16) float s[128]; FENCE; s[TID] = 1; __syncthreads(); if (TID == 0) { STORE(out, s); STORE_WAIT(0); } }
KERNEL(missing_proxy_fence_strided_fill) {
  __shared__ __align__(16) float s[128];
  for (int i = TID; i < 128; i += blockDim.x) s[i] = in[i];
  __syncthreads();
  if (TID == 0) { STORE(out, s); STORE_WAIT(0); }
}
KERNEL(correct_bulk_stores) { BULK_STORES(FENCE, STORE_WAIT(0), ) }

#define WGMMA(fence, wait)                                                                      \
  __shared__ __align__(1024) float s[1024];                                                     \
  s[TID] = in[TID];                                                                             \
  FENCE;                                                                                        \
  __syncthreads();                                                                              \
  uint64_t descriptor = (SHARED(s) & 0x3FFFF) >> 4 | 1ull << 16 | 8ull << 32 | 1ull << 62;      \
  float d[4] = {};                                                                              \
  for (int i = 0; i < n; i++) {                                                                 \
    asm volatile(fence "wgmma.mma_async.sync.aligned.m64n8k8.f32.tf32.tf32 {%0, %1, %2, %3}, %4, %4, 1, 1, 1;" \
                 "wgmma.commit_group.sync.aligned;" wait                                        \
                 : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3]) : "l"(descriptor));           \
  }                                                                                             \
  out[TID] = d[0] + d[3];
KERNEL(missing_wgmma_fence_loop) { WGMMA("", "wgmma.wait_group.sync.aligned 0;") }
KERNEL(missing_async_wait_accumulator) { WGMMA("wgmma.fence.sync.aligned;", "wgmma.wait_group.sync.aligned 1;") }
KERNEL(correct_wgmma) { WGMMA("wgmma.fence.sync.aligned;", "wgmma.wait_group.sync.aligned 0;") }
