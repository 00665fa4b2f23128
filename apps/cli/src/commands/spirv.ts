import { decodeModule, disassemble, SpirvDecodeError } from '@ptx/spirv-printer';
import { defineCommand, readFiles, UsageError } from '../framework/index.ts';
import type { CommonOptions, Session } from '../framework/index.ts';

interface Options {
  rawId?: boolean;
  header: boolean;
  indent: boolean;
}

function printModule(bytes: Uint8Array, options: Options & CommonOptions, session: Session): void {
  if (options.json) return session.printJson(decodeModule(bytes));
  session.writeBytes(disassemble(bytes, options));
}

export default defineCommand<[string], Options>({
  configure: (command) =>
    command
      .argument('<file>', 'a SPIR-V binary, or - for standard input')
      .option('--raw-id', 'show ids as numbers, not friendly names')
      .option('--no-header', 'omit the header comments')
      .option('--no-indent', 'do not align the mnemonics'),

  async run([path], options, session) {
    const [file, ...otherFiles] = await readFiles(path, session);
    if (!file || otherFiles.length > 0)
      throw new UsageError(`${path}: expected one SPIR-V file, matched ${otherFiles.length + 1}`);
    try {
      printModule(file.bytes, options, session);
    } catch (error) {
      if (!(error instanceof SpirvDecodeError)) throw error;
      throw new UsageError(`${file.name}: ${error.message}`);
    }
  },
});
