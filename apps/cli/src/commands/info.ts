import { summarizeItems } from '@ptx/analysis';
import type { FunctionSummary, MemoryUse, ParameterSummary } from '@ptx/analysis';
import { iterateItems } from '@ptx/parser';
import {
  defineModuleCommand,
  formatCount,
  formatTable,
  type Colors,
  type Input,
} from '../framework/index.ts';
import {
  abbreviateParameterName,
  addDemangledNames,
  formatFunctionHeading,
} from '../views/functions.ts';
import {
  formatParameterAccess,
  ParameterAccessCollector,
  type ParameterAccess,
} from '../views/parameter-access.ts';

type WithAccesses<T> = Omit<T, 'parameters'> & {
  readonly parameters: readonly (ParameterSummary & { readonly access: ParameterAccess | null })[];
};
type ModuleInfo = ReturnType<typeof computeInfo>;

function computeInfo({ text }: Input) {
  const collector = new ParameterAccessCollector(text);
  const items = iterateItems(text).map((item) => {
    collector.addItem(item);
    return item;
  });
  const summary = summarizeItems(items);
  const accesses = collector.finishAnalysis();
  const addAccesses = <T extends FunctionSummary>(fn: T): WithAccesses<T> => ({
    ...fn,
    parameters: fn.parameters.map((parameter, index) => ({
      ...parameter,
      access: accesses.get(fn.aliasOf ?? fn.name)?.get(index) ?? null,
    })),
  });
  return {
    ...summary,
    kernels: addDemangledNames(summary.kernels.map(addAccesses)),
    functions: addDemangledNames(summary.functions.map(addAccesses)),
    variables: addDemangledNames(summary.variables),
  };
}

export default defineModuleCommand({
  // Device functions are retained, and a debug build consists mostly of those.
  getHeapUsage: () => ({ factor: 2, bytesPerFunction: 4000 }),
  run: computeInfo,
  *formatText(info, { input, colors, hasMultipleModules }) {
    yield `${colors.bold(input.name)}\n  ${formatHeader(info)}\n  ${formatCounts(info)}\n`;
    for (const fn of [...info.kernels, ...info.functions]) {
      yield `\n${formatFunctionHeading(fn, colors)}${formatParameters(fn, colors)}`;
      yield formatAttributes(fn, colors);
    }
    if (info.variables.length > 0) yield `\nvariables\n${formatVariables(info, colors)}`;
    if (hasMultipleModules) yield '\n';
  },
});

function formatHeader({ version, target, targetOptions, addressSize }: ModuleInfo): string {
  const options = targetOptions.length > 0 ? ` (${targetOptions.join(', ')})` : '';
  return [
    version === null ? 'no version' : `PTX ${version}`,
    (target ?? 'no target') + options,
    `${addressSize ?? 32}-bit addresses`,
  ].join(', ');
}

function formatCounts({ counts }: ModuleInfo): string {
  return [
    formatCount(counts.kernels, 'kernel'),
    formatCount(counts.functions, 'function'),
    formatCount(counts.variables, 'variable'),
    formatCount(counts.instructions, 'instruction'),
  ].join(', ');
}

function formatParameters(fn: WithAccesses<FunctionSummary>, colors: Colors): string {
  const createRow = (parameter: ParameterSummary, suffix = '') => {
    const { offset, size, align } = parameter;
    const name = abbreviateParameterName(parameter.name, fn.name);
    return [offset, size ?? '?', align, formatParameterType(parameter), name + suffix];
  };
  const rows = [
    ...fn.returns.map((result) => createRow(result, colors.dim(' (result)'))),
    ...fn.parameters.map((parameter) => [
      ...createRow(parameter),
      parameter.access ? colors.green(formatParameterAccess(parameter.access)) : '',
    ]),
  ];
  if (rows.length === 0) return '';
  const heading = ['offset', 'size', 'align', 'type', 'parameter'];
  if (fn.parameters.some(({ access }) => access)) heading.push('access');
  return formatTable([heading.map(colors.dim), ...rows], '  ');
}

function formatParameterType({ space, type, pointer }: ParameterSummary): string {
  return [
    space === 'reg' && '.reg',
    `.${type}`,
    pointer && '.ptr',
    pointer?.space && `.${pointer.space}`,
    pointer?.align && `.align ${pointer.align}`,
  ]
    .filter(Boolean)
    .join(' ');
}

function formatAttributes(fn: FunctionSummary & { memory?: MemoryUse }, colors: Colors): string {
  const directives = Object.entries(fn.directives).map(([name, values]) =>
    `.${name} ${values.join(', ')}`.trimEnd(),
  );
  const attributes = {
    parameters: fn.memory && formatCount(fn.parameterBytes, 'byte'),
    memory: fn.memory && formatMemory(fn.memory),
    directives: directives.join('  '),
    linkage: fn.linkage && `.${fn.linkage}`,
    'alias of': fn.aliasOf,
    body: fn.defined
      ? formatCount(fn.instructions, 'instruction')
      : !fn.aliasOf && 'not in this module',
  };
  const rows = Object.entries(attributes).flatMap(([key, value]) =>
    value ? [[colors.dim(key), value]] : [],
  );
  return formatTable(rows, '  ');
}

function formatMemory({ shared, dynamicShared, local, constant }: MemoryUse): string {
  const dynamic = dynamicShared ? ' + dynamic' : '';
  return `${formatCount(shared, 'byte')} shared${dynamic}, ${local} local, ${constant} constant`;
}

function formatVariables({ variables }: ModuleInfo, colors: Colors): string {
  const rows = variables.map(({ space, size, align, type, linkage, name, demangled }) => [
    `.${space}`,
    size ?? '?',
    align,
    `.${type}`,
    linkage === null ? '' : `.${linkage}`,
    demangled === null ? name : `${name}  ${colors.cyan(demangled)}`,
  ]);
  const heading = ['space', 'size', 'align', 'type', 'linkage', 'name'].map(colors.dim);
  return formatTable([heading, ...rows], '  ');
}
