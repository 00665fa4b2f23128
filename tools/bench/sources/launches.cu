// The kernels that time the interpreter. launches.c has the same algorithms in scalar C.
#define KERNEL(name, T) extern "C" __global__ void name(const T *in, T *out, int n)
#define INDEX (blockIdx.x * blockDim.x + threadIdx.x)

KERNEL(hash, unsigned) {
  unsigned long long h = in[INDEX];
  for (int i = 0; i < 64; i++) h = (h ^ (h >> 29) ^ in[(INDEX + i) & (n - 1)]) * 0x9e3779b97f4a7c15ull;
  out[INDEX] = h >> 32;
}

KERNEL(gcd, unsigned) {
  unsigned a = in[INDEX], b = in[n - 1 - INDEX];
  while (b != 0) {
    unsigned r = a % b;
    a = b;
    b = r;
  }
  out[INDEX] = a;
}

KERNEL(mandelbrot, float) {
  float cx = in[INDEX] * 2 - 1.5f, cy = in[n - 1 - INDEX], x = 0, y = 0;
  int i = 0;
  for (; i < 200 && x * x + y * y < 4; i++) {
    float t = x * x - y * y + cx;
    y = 2 * x * y + cy;
    x = t;
  }
  out[INDEX] = i;
}

KERNEL(gravity, float) {
  float x = in[INDEX], force = 0;
  for (int j = 0; j < 128; j++) {
    float d = in[j] - x, r = d * d + 0.01f;
    force += d / (r * sqrtf(r));
  }
  out[INDEX] = force;
}

KERNEL(saxpy, float) { out[INDEX] = 2 * in[INDEX] + in[n - 1 - INDEX]; }

// Squares a matrix of 256 by 256 in tiles of 16 by 16.
KERNEL(matmul, float) {
  __shared__ float a[16][16], b[16][16];
  int x = threadIdx.x % 16, y = threadIdx.x / 16;
  int column = blockIdx.x % 16 * 16 + x, row = blockIdx.x / 16 * 16 + y;
  float sum = 0;
  for (int start = 0; start < 256; start += 16) {
    a[y][x] = in[row * 256 + start + x];
    b[y][x] = in[(start + y) * 256 + column];
    __syncthreads();
    for (int k = 0; k < 16; k++) sum += a[y][k] * b[k][x];
    __syncthreads();
  }
  out[row * 256 + column] = sum;
}

KERNEL(bitonic, unsigned) {
  __shared__ unsigned keys[256];
  unsigned t = threadIdx.x;
  keys[t] = in[INDEX];
  __syncthreads();
  for (unsigned size = 2; size <= blockDim.x; size *= 2)
    for (unsigned step = size / 2; step > 0; step /= 2) {
      unsigned other = t ^ step;
      if (other > t && (keys[t] > keys[other]) == ((t & size) == 0)) {
        unsigned key = keys[t];
        keys[t] = keys[other];
        keys[other] = key;
      }
      __syncthreads();
    }
  out[INDEX] = keys[t];
}

KERNEL(scan, unsigned) {
  __shared__ unsigned sums[2][256];
  unsigned t = threadIdx.x, side = 0;
  sums[0][t] = in[INDEX];
  __syncthreads();
  for (unsigned step = 1; step < blockDim.x; step *= 2, side ^= 1) {
    sums[side ^ 1][t] = sums[side][t] + (t >= step ? sums[side][t - step] : 0);
    __syncthreads();
  }
  out[INDEX] = sums[side][t];
}

KERNEL(shuffle_scan, unsigned) {
  unsigned sum = in[INDEX];
  for (unsigned step = 1; step < 32; step *= 2) {
    unsigned other = __shfl_up_sync(~0u, sum, step);
    if (threadIdx.x % 32 >= step) sum += other;
  }
  out[INDEX] = sum;
}
