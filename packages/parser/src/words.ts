/** An opcode with its adjacent modifiers. */
export interface QualifiedOpcode {
  readonly opcode: string;
  readonly modifiers: readonly string[];
  readonly isCall: boolean;
}

/** A dot-prefixed word and its possible roles in the grammar. */
export interface DirectiveInfo {
  /** Without the dot. */
  readonly name: string;
  readonly isSpace: boolean;
  readonly isVariableType: boolean;
  readonly isSectionType: boolean;
}

export const noDirective: DirectiveInfo = {
  name: '',
  isSpace: false,
  isVariableType: false,
  isSectionType: false,
};

const spacePattern = /^(?:reg|param|global|shared|local|const(?:\[\d+\])?|tex)$/;
// Some of these types are only valid on instructions; ptxas reports that as a semantic error.
const variableTypePattern =
  /^(?:[bus](?:8|16|32|64)|b128|f(?:16|32|64)|pred|(?:tex|sampler|surf)ref|e4m3|e5m2|(?:f16|f32|[us]16|ue8m0|s2f6)x2|e\dm\dx[24])$/;
const sectionTypePattern = /^[busf](?:8|16|32|64|128)$/;

export const classifyDirective = /* @__PURE__ */ memoizeByText((text): DirectiveInfo => {
  const name = internString(text.slice(1));
  return {
    name,
    isSpace: spacePattern.test(name),
    isVariableType: variableTypePattern.test(name),
    isSectionType: sectionTypePattern.test(name),
  };
});

export const splitQualifiedOpcode = /* @__PURE__ */ memoizeByText((text): QualifiedOpcode => {
  const opcode = internString(text.split('.', 1)[0]!);
  const rest = text.slice(opcode.length + 1);
  // V8 makes the result of splitting an interned string copy-on-write, so `slice` on it is cheap.
  const modifiers = rest === '' ? [] : internString(rest).split('.');
  return { opcode, modifiers, isCall: opcode === 'call' };
});

const MAX_CACHED_ENTRIES = 4096;
const MAX_CACHED_TEXT_LENGTH = 200;

/** Memoizes `read` by text. The cache is bounded; real programs need a few hundred entries. */
function memoizeByText<Value>(read: (text: string) => Value): (text: string) => Value {
  const cache = new Map<string, Value>();
  return (text) => {
    let value = cache.get(text);
    if (value !== undefined) return value;
    value = read(text);
    if (cache.size === MAX_CACHED_ENTRIES) cache.clear();
    // A sliced string as the key would retain the entire source.
    if (text.length <= MAX_CACHED_TEXT_LENGTH) cache.set(internString(text), value);
    return value;
  };
}

/** Returns V8's internalized copy of `word`, which is compared by address. */
function internString(word: string): string {
  const holder = Object.create(null) as Record<string, 0>;
  holder[word] = 0;
  return Object.keys(holder)[0]!;
}
