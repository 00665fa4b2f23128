import type { Cursor } from '@ptx/lexer';

/** Text up to this length is stored in the key itself. */
const MAX_INLINE_LENGTH = 8;
const HASH_MULTIPLIER = 0x9e3779b1 | 0;

/** For each inline length, the bit masks of the first and second 32-bit words of the key. */
const masks = /* @__PURE__ */ Int32Array.from({ length: 2 * MAX_INLINE_LENGTH + 2 }, (_, index) => {
  const bytes = (index >> 1) - 4 * (index & 1);
  return bytes >= 4 ? -1 : bytes <= 0 ? 0 : (1 << (8 * bytes)) - 1;
});

/**
 * A direct-mapped cache from a range of ASCII source text to a value. A hit allocates no string,
 * and a collision replaces the entry. Inline keys are zero-padded, so the text must not end in NUL.
 */
export class TextCache<Value> {
  private readonly source: string;
  private readonly view: DataView;
  private readonly shift: number;
  /**
   * Two integers per slot: the bytes of an inline key, or the offset and negated length of a long
   * one.
   */
  private readonly keys: Int32Array;
  private readonly values: (Value | undefined)[];
  private readonly createValue: (text: string) => Value;

  constructor(
    { source, view }: Cursor,
    minSlotCount: number,
    createValue: (text: string) => Value,
  ) {
    this.source = source;
    this.view = view;
    this.shift = Math.clz32(minSlotCount | 7);
    const slots = 1 << (32 - this.shift);
    this.keys = new Int32Array(slots * 2);
    this.values = new Array<Value | undefined>(slots);
    this.createValue = createValue;
  }

  getValue(start: number, end: number): Value {
    const length = end - start;
    const { view, keys } = this;
    if (length > MAX_INLINE_LENGTH) return this.getLongValue(start, end);
    const head = view.getInt32(start, true) & masks[length * 2]!;
    const tail = view.getInt32(start + 4, true) & masks[length * 2 + 1]!;
    const slot = Math.imul(Math.imul(tail, HASH_MULTIPLIER) ^ head, HASH_MULTIPLIER) >>> this.shift;
    if (keys[slot * 2] === head && keys[slot * 2 + 1] === tail) return this.values[slot]!;
    keys[slot * 2] = head;
    keys[slot * 2 + 1] = tail;
    return this.storeValue(slot, start, end);
  }

  private getLongValue(start: number, end: number): Value {
    const { view, keys } = this;
    const last = end - 4;
    let hash = view.getInt32(last, true);
    for (let offset = start; offset < last; offset += 4)
      hash = Math.imul(hash, HASH_MULTIPLIER) ^ view.getInt32(offset, true);
    const slot = Math.imul(hash, HASH_MULTIPLIER) >>> this.shift;
    const distance = keys[slot * 2]! - start;
    keys[slot * 2] = start;
    if (keys[slot * 2 + 1] === start - end) {
      let difference = view.getInt32(last, true) ^ view.getInt32(last + distance, true);
      for (let offset = start; offset < last; offset += 4) {
        difference |= view.getInt32(offset, true) ^ view.getInt32(offset + distance, true);
      }
      if (difference === 0) return this.values[slot]!;
    }
    keys[slot * 2 + 1] = start - end;
    return this.storeValue(slot, start, end);
  }

  private storeValue(slot: number, start: number, end: number): Value {
    return (this.values[slot] = this.createValue(this.source.slice(start, end)));
  }
}
