import { listInstructions, listSpecialRegisters, type Category } from '@ptx/isa-table';
import { categoryTitles } from '../reference/categories.ts';
import { writePage } from './staging.ts';

const PAGE_SCRIPT = `<script setup>
import InstructionForms from '@site/reference/InstructionForms.vue';
import PlatformFilter from '@site/reference/PlatformFilter.vue';
import SpecialRegister from '@site/reference/SpecialRegister.vue';
</script>`;

/** Headings and summaries are written as Markdown, because search does not index components. */
export function generateInstructionPages(): void {
  for (const [category, title] of Object.entries(categoryTitles)) {
    writeReferencePage(category, title, createInstructionSections(category as Category));
  }
  writeReferencePage('special-registers', 'Special registers', createRegisterSections());
}

function writeReferencePage(name: string, title: string, sections: readonly string[]): void {
  const blocks = [PAGE_SCRIPT, `# ${title}`, '<PlatformFilter />', ...sections];
  writePage(`reference/${name}.md`, `${blocks.join('\n\n')}\n`);
}

function createInstructionSections(category: Category): string[] {
  return listInstructions().flatMap(({ mnemonic, forms }) => {
    const firstForm = forms.find((form) => form.category === category);
    if (!firstForm) return [];
    const component = `<InstructionForms mnemonic="${mnemonic}" category="${category}" />`;
    return [`## ${mnemonic}`, firstForm.summary, component];
  });
}

function createRegisterSections(): string[] {
  return listSpecialRegisters().flatMap(({ name, summary }) => [
    `### ${name}`,
    summary,
    `<SpecialRegister name="${name}" />`,
  ]);
}
