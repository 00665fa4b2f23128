import { build, type Parameter } from '@ptx/ast';
import { alignUp, variableLayout } from '@ptx/analysis';

/** Each parameter of a `.func` takes whole slots, so that a prototype need not match byte for byte. */
const PARAMETER_SLOT_BYTES = 16;

/** The capacity of a trailing `.param .b8 x[]`, which passes a variable number of arguments. */
const UNSIZED_PARAMETER_BYTES = 1024;

export interface Signature {
  readonly returns: readonly Parameter[];
  readonly parameters: readonly Parameter[];
}

export interface FrameParameter {
  readonly parameter: Parameter;
  readonly offset: number;
  readonly size: number;
}

/** The start of a callee's local frame, through which arguments and results are copied. */
export interface ParameterFrame {
  readonly returns: readonly FrameParameter[];
  readonly parameters: readonly FrameParameter[];
  readonly size: number;
  /** Equal for signatures that are interchangeable in an indirect call. */
  readonly key: string;
}

export function layOutParameterFrame(signature: Signature): ParameterFrame {
  let end = 0;
  function addParameter(parameter: Parameter): FrameParameter {
    const { dataType, vector, align, dimensions } = parameter;
    const declarator = build.declarator('parameter', { dimensions });
    const declaration = build.variableDeclaration({
      space: 'param',
      dataType,
      vector,
      align,
      declarators: [declarator],
    });
    const layout = variableLayout(declaration, declarator);
    const offset = alignUp(end, layout.align);
    const size = layout.size ?? UNSIZED_PARAMETER_BYTES;
    end = alignUp(offset + size, PARAMETER_SLOT_BYTES);
    return { parameter, offset, size };
  }
  const returns = signature.returns.map(addParameter);
  const parameters = signature.parameters.map(addParameter);
  const key = [returns.length, ...parameters.map(({ offset }) => offset), end].join();
  return { returns, parameters, size: end, key };
}
