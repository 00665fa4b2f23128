import type { FormInfo } from '@ptx/isa-table';
import { slug } from 'github-slugger';
import { withBase } from 'vitepress';

export function getInstructionHref({
  mnemonic,
  category,
}: Pick<FormInfo, 'mnemonic' | 'category'>): string {
  return withBase(`/reference/${category}.html#${slug(mnemonic)}`);
}

export function getRegisterHref(name: string): string {
  return withBase(`/reference/special-registers.html#${slug(name)}`);
}
