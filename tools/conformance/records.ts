import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

type Row = Readonly<Record<string, string | undefined>>;

/** One instruction that ptxas accepts, and a module around it. */
export interface InstructionCase {
  readonly name: string;
  readonly instruction: string;
  readonly module: string | undefined;
}

/** The test inputs found in a directory. */
export interface TestInputs {
  readonly files: string[];
  /** The recorded ptxas message by absolute path; empty for an accepted file. */
  readonly verdicts: Map<string, string>;
  readonly instructions: InstructionCase[];
}

/**
 * Finds the `.ptx` files, and reads the tables among them: one with the columns `file` and `ptxas`
 * contains verdicts, and one with `instruction` and `ptxas` contains single instructions.
 */
export function collectInputs(inputPaths: readonly string[]): TestInputs {
  const paths = inputPaths.flatMap((inputPath) => {
    if (!statSync(inputPath).isDirectory()) return [inputPath];
    const names = readdirSync(inputPath, { recursive: true, encoding: 'utf8' });
    return names.sort().map((name) => join(inputPath, name));
  });
  const files = paths.filter((path) => /\.ptx$/i.test(path) && statSync(path).isFile());
  const inputs: TestInputs = { files, verdicts: new Map(), instructions: [] };
  for (const table of paths.filter((path) => path.endsWith('.tsv'))) {
    const templatePath = join(dirname(table), 'template.ptx.txt');
    const template = existsSync(templatePath) ? readFileSync(templatePath, 'utf8') : undefined;
    for (const [index, row] of readTable(table).entries()) {
      if (row.file && row.ptxas) {
        const errorMessage =
          row.ptxas === 'accept' ? '' : row.first_error || row.message || 'rejected';
        inputs.verdicts.set(resolve(dirname(table), row.file), errorMessage);
      } else if (row.instruction && row.ptxas === 'accept') {
        const module = template && fillTemplate(template, row);
        inputs.instructions.push({
          name: `${table}:${index + 2}`,
          instruction: row.instruction,
          module,
        });
      }
    }
  }
  return inputs;
}

function readTable(path: string): Row[] {
  const lines = readFileSync(path, 'utf8')
    .trim()
    .split(/\r\n?|\n/);
  const [names = [], ...rows] = lines.map((line) => line.split('\t'));
  return rows.map((cells) =>
    Object.fromEntries(names.map((name, column) => [name, cells[column]])),
  );
}

function fillTemplate(template: string, row: Row): string {
  return template.replace(/\{([A-Z]+)\}/g, (_, name: string) => row[name.toLowerCase()] ?? '');
}
