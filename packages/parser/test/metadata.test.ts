import { expect, test } from 'vitest';
import { build, cloneNode } from '@ptx/ast';
import { parse, parseTolerant } from '@ptx/parser';
import { format, print } from '@ptx/printer';

const source = `.metadata_section {  .metadata_domain 1
  .metadata 1 { "first", "text" } // inner
  .metadata 0x2 { "second", .b32 7, .metadata_label "start", .metadata_index 1 } }`;

test('parses .metadata_section', () => {
  expect(cloneNode(parse(source).items[0])).toEqual(
    build.metadataSection(1, [
      build.metadataElement(1, 'first', [build.metadataValue('text')]),
      build.metadataElement(2, 'second', [
        build.metadataValue(7),
        build.metadataValue('start', 'metadata_label'),
        build.metadataValue(1, 'metadata_index'),
      ]),
    ]),
  );
});

test('prints and formats .metadata_section', () => {
  const module = parse(source);
  expect(print(module)).toBe(source);
  expect(print({ ...module, items: [{ ...module.items[0], domain: 3 }] })).toBe(
    source.replace('domain 1', 'domain 3'),
  );
  expect(format(module)).toBe(`.metadata_section
{
\t.metadata_domain 1
\t.metadata 1 {"first", "text"} // inner
\t.metadata 2 {"second", .b32 7, .metadata_label "start", .metadata_index 1}
}
`);
});

test('an invalid element produces one error', () => {
  const { diagnostics } = parseTolerant(`${source.replace('"text"', '5')}\n.entry k() {}`);
  expect(diagnostics.map(({ code }) => code)).toEqual(['unexpected-token']);
});
