// Reads { commands, rounds } as JSON and prints each command's times in milliseconds. It is a
// process of its own because starting a child costs more as the parent's heap grows.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const { commands, rounds } = JSON.parse(readFileSync(0, 'utf8'));
const times = commands.map(() => []);
for (let round = 0; round < rounds; round++) {
  commands.forEach(([program, ...args], index) => {
    const start = performance.now();
    const { status, stderr, error } = spawnSync(program, args, {
      stdio: ['ignore', 'ignore', 'pipe'],
      maxBuffer: 1 << 30,
    });
    times[index].push(performance.now() - start);
    if (status === 0) return;
    console.error(error?.message ?? `${program} exited with ${status}: ${stderr.subarray(0, 400)}`);
    process.exit(1);
  });
}
console.log(JSON.stringify(times));
