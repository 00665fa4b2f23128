import * as fc from 'fast-check';
import { build as b, precedence } from '@ptx/ast';

const createBuilderArbitrary = (builder, ...parts) =>
  fc.tuple(...parts).map((values) => builder(...values));
const createListArbitrary = (item, minLength = 0) => fc.array(item, { minLength, maxLength: 4 });
const createChoiceArbitrary = fc.constantFrom;

const name = createChoiceArbitrary(
  'a',
  '%r1',
  '$L__2',
  '_x',
  'add',
  'call',
  'generic',
  '__proto__',
  'constructor',
);
const count = fc.nat(300);
const string = createChoiceArbitrary('', 'a b', 'C:\\dir\\', '// no /* comment', 'é');
const dataType = createChoiceArbitrary('b8', 'u32', 'f64', 'pred');
const position = fc.record({ file: count, line: count, column: count });
const literal = createChoiceArbitrary('0', '7', '0xFF', '017', '0b1', '4U', 'WARP_SZ').map(
  b.integerLiteral,
);

const { constant } = fc.letrec((tie) => ({
  constant: fc.oneof(
    { maxDepth: 3 },
    literal,
    createChoiceArbitrary('1.5', '.5', '1.', '1e3', '0f3F800000', '0d3FF0000000000000').map(
      b.floatLiteral,
    ),
    createBuilderArbitrary(
      b.unaryExpression,
      createChoiceArbitrary('+', '-', '!', '~'),
      tie('constant'),
    ),
    createBuilderArbitrary(
      b.binaryExpression,
      createChoiceArbitrary(...Object.keys(precedence)),
      tie('constant'),
      tie('constant'),
    ),
    createBuilderArbitrary(
      b.conditionalExpression,
      tie('constant'),
      tie('constant'),
      tie('constant'),
    ),
    createBuilderArbitrary(b.castExpression, createChoiceArbitrary('s64', 'u64'), tie('constant')),
  ),
}));

const member = createBuilderArbitrary(b.memberExpression, name, createChoiceArbitrary('x', 'b0'));
const offset = createBuilderArbitrary(b.offsetExpression, name, constant);
const vector = createBuilderArbitrary(
  b.vector,
  createListArbitrary(fc.oneof(name, member, constant, createBuilderArbitrary(b.sink)), 1),
);
const operand = fc.oneof(
  name,
  member,
  constant,
  offset,
  vector,
  createBuilderArbitrary(b.unaryExpression, createChoiceArbitrary('-', '!'), name),
  createBuilderArbitrary(b.address, name, fc.option(constant)),
  createBuilderArbitrary(b.arrayElement, name, fc.oneof(name, offset, constant)),
  createBuilderArbitrary(b.compoundAddress, fc.tuple(name, vector)),
);

const { initializer } = fc.letrec((tie) => ({
  initializer: fc.oneof(
    { maxDepth: 2 },
    constant,
    offset,
    createBuilderArbitrary(b.genericAddress, name),
    createBuilderArbitrary(b.byteMask, literal, name),
    createBuilderArbitrary(
      b.initializerList,
      fc.array(fc.oneof(fc.integer(), tie('initializer')), { maxLength: 20 }),
    ),
  ),
}));

const storage = { align: fc.option(count), vector: createChoiceArbitrary(null, 2, 4), dataType };
const createVariableArbitrary = (linkage) =>
  fc
    .record({
      ...storage,
      linkage,
      space: createChoiceArbitrary('reg', 'global', 'shared'),
      attributes: createListArbitrary(
        createBuilderArbitrary(b.attribute, createChoiceArbitrary('managed')),
      ),
      declarators: createListArbitrary(
        fc.oneof(
          createBuilderArbitrary(b.declarator, name, fc.record({ count })),
          createBuilderArbitrary(
            b.declarator,
            name,
            fc.record({
              dimensions: createListArbitrary(count),
              initializer: fc.option(initializer),
            }),
          ),
        ),
        1,
      ),
    })
    .map(b.variableDeclaration);
const pointer = createBuilderArbitrary(
  b.pointerAttribute,
  fc.record({ space: createChoiceArbitrary(null, 'global'), align: fc.option(count) }),
);
const parameters = createListArbitrary(
  createBuilderArbitrary(b.parameter, name, fc.record({ ...storage, pointer: fc.option(pointer) })),
);

const comment = createBuilderArbitrary(
  b.comment,
  createChoiceArbitrary('', ' a', 'ret;', '*', '/', '"'),
  createChoiceArbitrary('line', 'block'),
);
const addCommentArbitrary = (node) =>
  createBuilderArbitrary(
    (base, comments) => ({ ...base, ...comments }),
    node,
    fc.record(
      { leadingComments: createListArbitrary(comment, 1), trailingComment: comment },
      { requiredKeys: [] },
    ),
  );

const guard = fc.record({ guard: fc.option(createBuilderArbitrary(b.guard, name, fc.boolean())) });
export const { statement } = fc.letrec((tie) => ({
  statement: addCommentArbitrary(
    fc.oneof(
      { maxDepth: 2 },
      createBuilderArbitrary(
        b.instruction,
        createChoiceArbitrary('ret', 'ld.L2::128B.v2', 'tex.1d'),
        createListArbitrary(operand),
        guard,
      ),
      createBuilderArbitrary(
        b.instruction,
        createChoiceArbitrary('setp'),
        fc.tuple(createBuilderArbitrary(b.operandPair, name, name), operand),
      ),
      createBuilderArbitrary(
        b.instruction,
        createChoiceArbitrary('call.uni'),
        fc.tuple(
          name,
          createBuilderArbitrary(b.callList, createListArbitrary(fc.oneof(name, constant))),
        ),
      ),
      createBuilderArbitrary(b.label, name),
      createBuilderArbitrary(
        b.locDirective,
        position,
        fc.option(createBuilderArbitrary(b.inlinedAt, name, position)),
      ),
      createBuilderArbitrary(b.pragmaDirective, string),
      createBuilderArbitrary(
        b.branchTargets,
        name,
        createListArbitrary(fc.oneof(name, createBuilderArbitrary(b.nameRange, name, count)), 1),
      ),
      createBuilderArbitrary(b.callPrototype, name, fc.record({ returns: parameters, parameters })),
      createVariableArbitrary(createChoiceArbitrary(null)),
      createBuilderArbitrary(b.block, createListArbitrary(tie('statement'))),
    ),
  ),
}));

const body = createBuilderArbitrary(b.block, createListArbitrary(statement));
const linkage = createChoiceArbitrary(null, 'visible', 'extern');
const item = fc.oneof(
  createVariableArbitrary(linkage),
  createBuilderArbitrary(b.fileDirective, count, string),
  createBuilderArbitrary(b.aliasDirective, name, name),
  createBuilderArbitrary(
    b.functionDeclaration,
    name,
    fc.record({
      kind: createChoiceArbitrary('func'),
      linkage,
      returns: parameters,
      body: fc.option(body),
    }),
  ),
  createBuilderArbitrary(
    b.functionDeclaration,
    name,
    fc.record({
      kind: createChoiceArbitrary('entry'),
      parameters,
      body,
      directives: createListArbitrary(
        createBuilderArbitrary(b.functionDirective, createChoiceArbitrary('maxntid'), count, count),
      ),
    }),
  ),
  createBuilderArbitrary(
    b.section,
    createChoiceArbitrary('debug_info'),
    fc.tuple(
      addCommentArbitrary(
        createBuilderArbitrary(
          b.sectionData,
          createChoiceArbitrary('b8'),
          fc.array(count, { minLength: 1, maxLength: 40, size: 'max' }),
        ),
      ),
      createBuilderArbitrary(b.label, name),
      createBuilderArbitrary(
        b.sectionData,
        createChoiceArbitrary('b32'),
        fc.tuple(createBuilderArbitrary(b.labelDifference, name, name)),
      ),
    ),
  ),
);

export const module = createBuilderArbitrary(
  b.module,
  createListArbitrary(addCommentArbitrary(item)),
);
