import { formatList } from '../notation/text.ts';
import type { Availability, Platform, Target, TargetOption } from '../types.ts';
import { getManualUrl } from './manual.ts';
import { compareVersions } from './versions.ts';

// Each entry is `target=first PTX version`.
const GENERATIONS = {
  Tesla: '10=1.0 11=1.0 12=1.2 13=1.2',
  Fermi: '20=2.0 21=2.0',
  Kepler: '30=3.0 32=4.0 35=3.1 37=4.1',
  Maxwell: '50=4.0 52=4.1 53=4.2',
  Pascal: '60=5.0 61=5.0 62=5.0',
  Volta: '70=6.0 72=6.1',
  Turing: '75=6.3',
  Ampere: '80=7.0 86=7.1 87=7.4 88=9.0',
  Ada: '89=7.8',
  Hopper: '90=7.8 90a=8.0',
  Blackwell: `100=8.6 100a=8.6 100f=8.8 101=8.6 101a=8.6 101f=8.8 103=8.8 103a=8.8 103f=8.8
110=9.0 110a=9.0 110f=9.0 120=8.7 120a=8.7 120f=8.8 121=8.8 121a=8.8 121f=8.8`,
  Rubin: '107=9.4 107a=9.4 107f=9.4',
};

const OPTIONS: readonly TargetOption[] = [
  {
    name: 'texmode_unified',
    summary: 'A texture carries its own sampler; the default.',
    version: '1.5',
  },
  {
    name: 'texmode_independent',
    summary: 'Textures and samplers are separate objects.',
    version: '1.5',
  },
  { name: 'debug', summary: 'The module contains DWARF debug information.', version: '3.0' },
  {
    name: 'map_f64_to_f32',
    summary: 'Double precision runs as single precision, on targets before sm_13.',
    version: '1.0',
  },
];

let targets: ReadonlyMap<string, Target> | undefined;

function getTargetsByName(): ReadonlyMap<string, Target> {
  return (targets ??= new Map(
    Object.entries(GENERATIONS)
      .flatMap(([generation, list]) =>
        list.split(/\s/).map((text) => parseTarget(text, generation)),
      )
      .sort((a, b) => a.number - b.number)
      .map((target) => [target.name, target]),
  ));
}

function parseTarget(text: string, generation: string): Target {
  const name = `sm_${text.slice(0, -4)}`;
  const url = getManualUrl('ptx-module-directives-target');
  return { name, ...splitTargetName(name), version: text.slice(-3), generation, url };
}

function splitTargetName(name: string): Pick<Target, 'number' | 'suffix'> {
  const last = name.at(-1);
  return {
    number: parseInt(name.slice(name.indexOf('_') + 1), 10),
    suffix: last === 'a' || last === 'f' ? last : '',
  };
}

/** Returns every architecture, sorted by number. */
export function listTargets(): Target[] {
  return [...getTargetsByName().values()];
}

/** Returns the architecture called `name`. `compute_90a` is a synonym of `sm_90a`. */
export function lookupTarget(name: string): Target | undefined {
  return getTargetsByName().get(name.replace(/^compute_/, 'sm_'));
}

/** Whether a `.target` name denotes an architecture, existing or not, rather than an option. */
export function isArchitectureName(name: string): boolean {
  return /^(?:sm|compute)_/.test(name);
}

/** Whether `name` is a well-formed architecture with a higher number than all in the table. */
export function isFutureTarget(name: string | undefined): boolean {
  if (name === undefined || lookupTarget(name)) return false;
  const number = Number(/^(?:sm|compute)_(\d+)[a-z]?$/.exec(name)?.[1]);
  return listTargets().every((target) => target.number < number);
}

/** Formats the `targets` of a requirement: `sm_80 or later`, `sm_90a, sm_100f or sm_110f`. */
export function formatTargets(names: readonly string[]): string {
  return formatList(names.map((name) => (/\d$/.test(name) ? `${name} or later` : name)));
}

/** Returns the `.target` names that are not architectures. */
export function listTargetOptions(): readonly TargetOption[] {
  return OPTIONS;
}

/** Returns the number used to compare features. sm_101 was renamed sm_110, so it returns 110. */
export function getArchitectureNumber(target: string): number {
  const { number } = splitTargetName(target);
  return number === 101 ? 110 : number;
}

/**
 * Whether `target` satisfies `requiredTarget`. `sm_80` is satisfied by that target and all later
 * ones, `sm_90a` by itself, and `sm_100f` by the `a` and `f` targets of its family from 100 on.
 */
export function targetSatisfies(target: string, requiredTarget: string): boolean {
  const actualNumber = getArchitectureNumber(target);
  const requiredNumber = getArchitectureNumber(requiredTarget);
  const { suffix } = splitTargetName(target);
  switch (splitTargetName(requiredTarget).suffix) {
    case 'a':
      return suffix === 'a' && actualNumber === requiredNumber;
    case 'f':
      return (
        suffix !== '' &&
        actualNumber >= requiredNumber &&
        Math.floor(actualNumber / 10) === Math.floor(requiredNumber / 10)
      );
    case '':
      return actualNumber >= requiredNumber;
  }
}

/** Whether both the version and the target of `platform` support `feature`. */
export function isAvailable(feature: Availability, { version, target }: Platform): boolean {
  return (
    (version === undefined || compareVersions(version, feature.version) >= 0) &&
    (target === undefined ||
      feature.targets.length === 0 ||
      feature.targets.some((requiredTarget) => targetSatisfies(target, requiredTarget)))
  );
}

/** Whether `deprecation` applies on `platform`; false if a field that it depends on is unspecified. */
export function isDeprecationInEffect(deprecation: Availability, platform: Platform): boolean {
  return (
    platform.version !== undefined &&
    (platform.target !== undefined || deprecation.targets.length === 0) &&
    isAvailable(deprecation, platform)
  );
}
