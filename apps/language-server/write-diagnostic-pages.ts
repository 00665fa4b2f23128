import { globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Writes the docs entry of each diagnostic code to `outputDirectory`, as the page that editors link to. */
export function writeDiagnosticPages(docsDirectory: string, outputDirectory: string): void {
  mkdirSync(outputDirectory, { recursive: true });
  for (const path of globSync(
    join(docsDirectory, '{diagnostics,linting,lint-rules,inline-asm}.md'),
  )) {
    const entries = readFileSync(path, 'utf8').matchAll(
      /^### `([a-z\d-]+)`\n(.*?)(?=^#{1,3} |(?![^]))/gms,
    );
    for (const [, code, text] of entries)
      writeFileSync(join(outputDirectory, `${code}.md`), `# \`${code}\`\n${text!.trimEnd()}\n`);
  }
}
