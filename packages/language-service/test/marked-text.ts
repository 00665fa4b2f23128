import { createDocument } from '../src/index.ts';

/** Returns the document and offset of text in which `‸` marks the cursor. */
export function parseMarkedText(marked: string) {
  return [createDocument(marked.replace('‸', '')), marked.indexOf('‸')] as const;
}

export function wrapInModule(items: string, { version = '8.7', target = 'sm_90' } = {}): string {
  return `.version ${version}\n.target ${target}\n.address_size 64\n${items}\n`;
}

export function wrapInKernel(statements: string, platform = {}): string {
  return wrapInModule(
    `.global .align 4 .u32 table[4] = {1, 2, 3, 4};
.func (.param .b32 sum) plus(.param .b32 a, .param .b32 b);
.entry kernel(.param .u32 n, .param .u64 data)
{
  .reg .b32 %r<3>; // scratch
  .reg .pred %p;
  .reg .v2 .f32 pair;
  ${statements}
  add.s32 %r0, %r0, 1;
done:
  ret;
}`,
    platform,
  );
}
