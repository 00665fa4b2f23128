import { slug } from 'github-slugger';
import { Reflection, ReflectionKind, type RouterTarget } from 'typedoc';
import { ModuleRouter } from 'typedoc-plugin-markdown';

const TYPE_KINDS = ReflectionKind.Interface | ReflectionKind.TypeAlias | ReflectionKind.Class;
/** The anchors of the headings that group the exports of a page. */
const GROUP_ANCHORS = [
  'functions',
  'classes',
  'variables',
  'namespaces',
  'interfaces',
  'references',
];

/**
 * Derives each anchor from the qualified name. The default router relies on the order of headings
 * to separate names that differ only in case, and so links `Liveness` to `liveness()`.
 */
export class ApiRouter extends ModuleRouter {
  protected override buildAnchors(target: RouterTarget, pageTarget: RouterTarget): void {
    if (!(target instanceof Reflection) || !target.isDeclaration()) return;
    const pageUrl = this.fullUrls.get(pageTarget)?.split('#')[0];
    const anchor = getAnchor(target);
    this.fullUrls.set(target, `${pageUrl}#${anchor}`);
    this.anchors.set(target, anchor);
    for (const child of target.children ?? []) this.buildAnchors(child, pageTarget);
  }
}

function getAnchor(reflection: Reflection): string {
  const { name, parent } = reflection;
  if (!parent?.isContainer()) return slug(name);
  const isExport = parent.kindOf(ReflectionKind.SomeModule);
  const anchor = isExport ? slug(name) : `${getAnchor(parent)}-${slug(name)}`;
  if (GROUP_ANCHORS.includes(anchor)) return `export-${anchor}`;
  const hasCollision = parent.children?.some(
    (sibling) => sibling !== reflection && slug(sibling.name) === slug(name),
  );
  if (!hasCollision) return anchor;
  if (reflection.kindOf(TYPE_KINDS)) return `type-${anchor}`;
  return reflection.kindOf(ReflectionKind.Variable) ? `variable-${anchor}` : anchor;
}
