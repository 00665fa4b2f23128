import { Comment, Converter, ReflectionKind } from 'typedoc';
import type {
  Application,
  DeclarationReflection,
  ParameterReflection,
  ProjectReflection,
} from 'typedoc';
import { entryPoints } from './entry-points.ts';

/** Only generated interfaces have more properties; their tables would dominate page and search. */
const MAX_PROPERTY_COUNT = 150;

/** Adjusts typedoc's model of the libraries before it is rendered. */
export function registerModelListeners({ converter }: Application): void {
  converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) => {
    if (!reflection.kindOf(ReflectionKind.Module)) return;
    const fileName = context
      .getSymbolFromReflection(reflection)
      ?.declarations?.[0]?.getSourceFile().fileName;
    const entryPoint = entryPoints.find(({ sourceFile }) => sourceFile === fileName);
    if (entryPoint) reflection.name = entryPoint.pageName;
  });
  // The type checker expands an alias such as `NodeType` into its union; the source text does not.
  converter.on(Converter.EVENT_CREATE_SIGNATURE, (context, signature, declaration) => {
    const signatureContext = context.withScope(signature);
    for (const [index, typeParameter] of (signature.typeParameters ?? []).entries()) {
      const node = declaration?.typeParameters?.[index];
      if (node && 'constraint' in node && node.constraint && typeParameter.type?.type === 'union') {
        typeParameter.type = converter.convertType(signatureContext, node.constraint);
      }
    }
  });
  converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const reflection of project.getReflectionsByKind(ReflectionKind.Interface)) {
      if (reflection.isDeclaration()) omitGeneratedProperties(reflection);
    }
  });
  converter.on(Converter.EVENT_RESOLVE, (_, reflection) => {
    if (reflection.isParameter()) nameDestructuredParameter(reflection);
  });
}

/** Returns the qualified names of the exports without a doc comment. Members need none. */
export function findUndocumentedExports({ children: modules = [] }: ProjectReflection): string[] {
  return modules
    .flatMap(({ children = [] }) => children)
    .filter((reflection) => !reflection.kindOf(ReflectionKind.Reference | ReflectionKind.Namespace))
    .filter(
      (reflection) =>
        ![
          reflection,
          ...reflection.getAllSignatures(),
          ...(reflection.type?.type === 'reflection'
            ? reflection.type.declaration.getAllSignatures()
            : []),
        ].some(({ comment }) => comment),
    )
    .map((reflection) => reflection.getFullName());
}

/** Names a destructured parameter after its type: `RewriteOptions` becomes `options`. */
function nameDestructuredParameter(parameter: ParameterReflection): void {
  if (parameter.name !== '__namedParameters') return;
  parameter.name = /([A-Z][a-z]+)(<.*)?$/.exec(`${parameter.type}`)?.[1]?.toLowerCase() ?? 'fields';
}

function omitGeneratedProperties(reflection: DeclarationReflection): void {
  const properties = [...(reflection.children ?? [])];
  if (properties.length <= MAX_PROPERTY_COUNT) return;
  for (const property of properties) reflection.project.removeReflection(property);
  const text = `\n\nIts ${properties.length} properties are generated from the instruction table and are not listed here; an editor completes them.`;
  (reflection.comment ??= new Comment()).summary.push({ kind: 'text', text });
}
