// The PTX in inline asm statements is checked. Each statement here has a bug.
#include <cstdint>

__device__ uint32_t get_lane() {
  uint32_t lane;
  asm("mov.u32 %0, %%laneid;" : "=l"(lane));
  return lane;
}

__device__ int add_saturated(int a, int b) {
  int sum;
  asm("add.sat.s32 %1, %1, %2;" : "=r"(sum) : "r"(a), "r"(b));
  return sum;
}

__device__ void accumulate(float &total, float x) {
  asm("add.f32 %0, %0, %1;" : "=f"(total) : "f"(x));
}
