#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
constant sampler_t smooth = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT | CLK_FILTER_LINEAR;
typedef struct __attribute__((packed)) { char tag; double weight; } Tap;

__attribute__((reqd_work_group_size(8, 8, 1)))
kernel void blur(read_only image2d_t in, write_only image2d_t out, constant Tap *restrict taps) {
  int2 at = (int2)(get_global_id(0), get_global_id(1));
  float4 sum = 0;
#pragma unroll 4
  for (int i = 0; i < taps->tag; i++) {
    sum += read_imagef(in, smooth, convert_float2_rtz(at + i)) * (float)(taps[i].weight * 0.1);
  }
  write_imagef(out, at, isnan(sum.x) ? INFINITY : native_sqrt(sum));
}

kernel void count(global half *halves, volatile global int *total, local float *scratch, long key) {
  size_t i = get_local_id(0);
  switch (key) {
    case -5000000000L: halves[i] *= 1.5h; break;
    case 7: vstore_half4_rtp(vload4(i, scratch), i, halves); break;
    case 9: scratch[i] = 0x1p-140f; break;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  atomic_add(total, work_group_reduce_max(convert_char_sat(scratch[0])));
  printf("item \"%d\"\n", *total);
}

kernel void drain(read_only pipe int source, global int *out) { read_pipe(source, out); }
