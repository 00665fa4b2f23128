/** Returns `check` for both `check k.ptx` and `help check`. */
export function getCommandName(args: readonly string[]): string | undefined {
  return args[args[0] === 'help' ? 1 : 0];
}
