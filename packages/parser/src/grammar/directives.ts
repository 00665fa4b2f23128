import type * as ast from '@ptx/ast';
import { STATEMENT_END } from '../messages.ts';
import type { Reader } from '../reader.ts';
import { parseIdentifier } from './operands.ts';

/** VersionDirective: `.version` digits `.` digits */
export function parseVersion(reader: Reader): ast.VersionDirective {
  const { start } = reader;
  reader.nextToken();
  const match =
    /^(\d{1,9})\.(\d{1,9})$/.exec(reader.text()) ?? reader.failExpected('a version such as `8.7`');
  reader.nextToken();
  const [major, minor] = [Number(match[1]), Number(match[2])];
  return { type: 'VersionDirective', start, end: reader.previousEnd, major, minor };
}

/** TargetDirective: `.target` name (`,` name)* */
export function parseTarget(reader: Reader): ast.TargetDirective {
  const { start } = reader;
  reader.nextToken();
  const names = reader.parseList(() => reader.takeName('a target such as `sm_80`'));
  return { type: 'TargetDirective', start, end: reader.previousEnd, names };
}

/** AddressSizeDirective: `.address_size` integer */
export function parseAddressSize(reader: Reader): ast.AddressSizeDirective {
  const { start } = reader;
  reader.nextToken();
  const size = reader.takeNumber('32 or 64');
  return { type: 'AddressSizeDirective', start, end: reader.previousEnd, size };
}

/** AliasDirective: `.alias` name `,` name `;` */
export function parseAlias(reader: Reader): ast.AliasDirective {
  const { start } = reader;
  reader.nextToken();
  const alias = parseIdentifier(reader);
  reader.expectToken(',');
  const aliasee = parseIdentifier(reader);
  reader.expectToken(';');
  return { type: 'AliasDirective', start, end: reader.previousEnd, alias, aliasee };
}

/** PragmaDirective: `.pragma` string (`,` string)* `;` */
export function parsePragma(reader: Reader): ast.PragmaDirective {
  const { start } = reader;
  reader.nextToken();
  const values = reader.parseList(() => reader.takeString('a string'));
  reader.expectToken(';', STATEMENT_END);
  return { type: 'PragmaDirective', start, end: reader.previousEnd, values };
}
