// Plain C++ for LLVM's nvptx64 back end: many instances of a few numeric loops.
template <typename T, int N> struct Work {
  static void multiply(const T *a, const T *b, T *c) {
    for (int i = 0; i < N; i++)
      for (int j = 0; j < N; j++) {
        T sum = 0;
        for (int k = 0; k < N; k++) sum += a[i * N + k] * b[k * N + j];
        c[i * N + j] = sum;
      }
  }

  static void smooth(const T *in, T *out, int n) {
    for (int i = N; i < n - N; i++) {
      T sum = 0;
      for (int k = -N; k <= N; k++) sum += in[i + k] * T(N + 1 - (k < 0 ? -k : k));
      out[i] = sum / T((N + 1) * (N + 1));
    }
  }

  static void sort(T *values) {
    for (int i = 1; i < N; i++)
      for (int j = i; j > 0 && values[j] < values[j - 1]; j--) {
        T moved = values[j];
        values[j] = values[j - 1];
        values[j - 1] = moved;
      }
  }
};

#define TYPES(N)                   \
  template struct Work<float, N>;  \
  template struct Work<double, N>; \
  template struct Work<short, N>;  \
  template struct Work<int, N>;    \
  template struct Work<unsigned long long, N>;
TYPES(2) TYPES(3) TYPES(4) TYPES(5) TYPES(6) TYPES(7) TYPES(8) TYPES(9) TYPES(10) TYPES(12) TYPES(16)
