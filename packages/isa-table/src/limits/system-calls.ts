const SYSTEM_CALL =
  /^(?:vf?printf|malloc|free|__assertfail|__profile|__cuda_syscall\w*|cnp[A-Z]\w*|cudaGraph(?:Launch|SetConditional|KernelNode\w+))$/;

/** Whether the driver provides the function, so that a whole program may leave it `.extern`. */
export function isSystemCall(name: string): boolean {
  return SYSTEM_CALL.test(name);
}
