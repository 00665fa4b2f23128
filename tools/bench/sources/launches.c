// The algorithms of launches.cu in scalar C. Usage: launches NAME INPUT OUTPUT; prints the mean time in ms.
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#define KERNEL(name, T) __attribute__((noipa)) static void name(const T *in, T *out, int n, unsigned threads)
#define EACH_INDEX for (int index = 0; index < n; index++)
#define EACH_BLOCK for (int start = 0; start < n; start += threads)
#define EACH_THREAD for (unsigned t = 0; t < threads; t++)

KERNEL(hash, unsigned) {
  EACH_INDEX {
    unsigned long long h = in[index];
    for (int i = 0; i < 64; i++) h = (h ^ (h >> 29) ^ in[(index + i) & (n - 1)]) * 0x9e3779b97f4a7c15ull;
    out[index] = h >> 32;
  }
}

KERNEL(gcd, unsigned) {
  EACH_INDEX {
    unsigned a = in[index], b = in[n - 1 - index];
    while (b != 0) {
      unsigned r = a % b;
      a = b;
      b = r;
    }
    out[index] = a;
  }
}

KERNEL(mandelbrot, float) {
  EACH_INDEX {
    float cx = in[index] * 2 - 1.5f, cy = in[n - 1 - index], x = 0, y = 0;
    int i = 0;
    for (; i < 200 && x * x + y * y < 4; i++) {
      float t = x * x - y * y + cx;
      y = 2 * x * y + cy;
      x = t;
    }
    out[index] = i;
  }
}

KERNEL(gravity, float) {
  EACH_INDEX {
    float x = in[index], force = 0;
    for (int j = 0; j < 128; j++) {
      float d = in[j] - x, r = d * d + 0.01f;
      force += d / (r * sqrtf(r));
    }
    out[index] = force;
  }
}

KERNEL(saxpy, float) { EACH_INDEX out[index] = 2 * in[index] + in[n - 1 - index]; }

KERNEL(matmul, float) {
  for (int block = 0; block < 256; block++) {
    float a[16][16], b[16][16], sums[256] = {0};
    int column = block % 16 * 16, row = block / 16 * 16;
    for (int start = 0; start < 256; start += 16) {
      EACH_THREAD {
        a[t / 16][t % 16] = in[(row + t / 16) * 256 + start + t % 16];
        b[t / 16][t % 16] = in[(start + t / 16) * 256 + column + t % 16];
      }
      EACH_THREAD for (int k = 0; k < 16; k++) sums[t] += a[t / 16][k] * b[k][t % 16];
    }
    EACH_THREAD out[(row + t / 16) * 256 + column + t % 16] = sums[t];
  }
}

KERNEL(bitonic, unsigned) {
  EACH_BLOCK {
    unsigned keys[256];
    EACH_THREAD keys[t] = in[start + t];
    for (unsigned size = 2; size <= threads; size *= 2)
      for (unsigned step = size / 2; step > 0; step /= 2)
        EACH_THREAD {
          unsigned other = t ^ step;
          if (other > t && (keys[t] > keys[other]) == ((t & size) == 0)) {
            unsigned key = keys[t];
            keys[t] = keys[other];
            keys[other] = key;
          }
        }
    EACH_THREAD out[start + t] = keys[t];
  }
}

static void scan_groups(const unsigned *in, unsigned *out, int n, unsigned threads) {
  EACH_BLOCK {
    unsigned sums[2][256], side = 0;
    EACH_THREAD sums[0][t] = in[start + t];
    for (unsigned step = 1; step < threads; step *= 2, side ^= 1)
      EACH_THREAD sums[side ^ 1][t] = sums[side][t] + (t >= step ? sums[side][t - step] : 0);
    EACH_THREAD out[start + t] = sums[side][t];
  }
}

KERNEL(scan, unsigned) { scan_groups(in, out, n, threads); }
KERNEL(shuffle_scan, unsigned) { scan_groups(in, out, n, threads / 8); }

static double get_milliseconds(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

int main(int count, char **arguments) {
  static char in[1 << 24], out[1 << 24];
  int n = fread(in, 4, sizeof in / 4, fopen(arguments[2], "rb")), runs = -1;
  double start = 0;
  do {
#define RUN(name) if (strcmp(arguments[1], #name) == 0) name((void *)in, (void *)out, n, 256);
    RUN(hash) RUN(gcd) RUN(mandelbrot) RUN(gravity) RUN(saxpy) RUN(matmul) RUN(bitonic) RUN(scan) RUN(shuffle_scan)
    if (++runs == 0) start = get_milliseconds();
  } while (get_milliseconds() - start < 200);
  printf("%f\n", (get_milliseconds() - start) / runs);
  fwrite(out, 4, n, fopen(arguments[3], "wb"));
}
