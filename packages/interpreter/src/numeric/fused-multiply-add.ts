import type { Expression } from '../compile/wat.ts';
import { instantiateText, isCompileError } from '../engine.ts';

/** WebAssembly's only fused operation is a vector one, which an engine may round twice. */
export function renderMultiplyAdd(type: 'f32' | 'f64', ...values: Expression[]): Expression {
  const shape = type === 'f32' ? 'f32x4' : 'f64x2';
  const vectors = values.map((value) => `(${shape}.splat ${value})`).join(' ');
  return `(${shape}.extract_lane 0 (${shape}.relaxed_madd ${vectors}))`;
}

type MultiplyAdd = (a: number, b: number, c: number) => number;

let nativeMultiplyAdd: MultiplyAdd | null | undefined;

/** Returns `renderMultiplyAdd` on f64 values, or `null` unless this engine and processor round it once. */
export function getNativeMultiplyAdd(): MultiplyAdd | null {
  if (nativeMultiplyAdd !== undefined) return nativeMultiplyAdd;
  const body = renderMultiplyAdd('f64', '(local.get 0)', '(local.get 1)', '(local.get 2)');
  try {
    const text = `(module (func (export "run") (param f64 f64 f64) (result f64) ${body}))`;
    const { run } = instantiateText(text) as { run: MultiplyAdd };
    const isFused = run(1 + 2 ** -30, 1 + 2 ** -30, -1 - 2 ** -29) === 2 ** -60;
    return (nativeMultiplyAdd = isFused ? run : null);
  } catch (error) {
    if (!isCompileError(error)) throw error;
    return (nativeMultiplyAdd = null);
  }
}
