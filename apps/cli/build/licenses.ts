import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Returns the licences and notices of the packages that contain `sources`. */
export function collectLicenses(sources: readonly string[]): string {
  const packageDirectoryPattern = /^.*(?:node_modules\/(?:@[^/]+\/)?|packages\/)[^/]+/;
  const directories = new Set(sources.flatMap((path) => packageDirectoryPattern.exec(path) ?? []));
  const sections = [...directories].sort().map((directory) => {
    const readText = (file: string) => readFileSync(join(directory, file), 'utf8');
    const { name, license } = JSON.parse(readText('package.json'));
    const files = readdirSync(directory).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    return [`== ${name} (${license}) ==\n`, ...files.map(readText)].join('\n');
  });
  return sections.join('\n');
}
