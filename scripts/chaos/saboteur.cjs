// Loaded into the program before it starts. A step is a change to the disk or the start of a process.
// CHAOS holds what to do: { step, write } edits files at that step, { step } and { during } kill, and
// { clockMs } moves the clock. Descriptor 3 hears of each step.
const childProcess = require('node:child_process');
const fs = require('node:fs');

const { step, write, during, clockMs } = JSON.parse(process.env.CHAOS);
const { writeFileSync, writeSync } = fs;
const die = () => process.kill(process.pid, 'SIGKILL');
let steps = 0;
let depth = 0;

function intercept(module, name, { isStep = () => true, halfway } = {}) {
  const original = module[name];
  module[name] = (...args) => {
    try {
      if (depth++ > 0 || !isStep(...args)) return original(...args);
      writeSync(3, '.');
      if (steps++ !== step) return original(...args);
      for (const [path, text] of write ?? []) writeFileSync(path, text);
      if (write) return original(...args);
      if (halfway) original(args[0], args[1].slice(0, args[1].length >> 1));
      die();
    } finally {
      depth--;
      if (during && name === 'spawn' && args[0].endsWith(during)) setImmediate(die);
    }
  };
}

for (const name of ['cp', 'link', 'mkdir', 'rename', 'rm', 'rmdir', 'symlink']) intercept(fs, `${name}Sync`);
intercept(fs, 'openSync', { isStep: (_, flags) => /[wa]/.test(flags) });
intercept(fs, 'writeFileSync', { halfway: true });
intercept(fs, 'appendFileSync', { halfway: true });
intercept(childProcess, 'spawn');
require('node:module').syncBuiltinESMExports();

if (clockMs) {
  const { now } = Date;
  globalThis.Date = class extends Date {
    static now = () => now() + clockMs;
    constructor(...args) {
      super(...(args.length > 0 ? args : [now() + clockMs]));
    }
  };
}
