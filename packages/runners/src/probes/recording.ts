import type { Entry, Host, Recorder, Recording } from './types.js';

/** Runs inside the command: see `Kit`. */
export function recording({ brief, self, fs, path }: Host): Recording {
  // Tests that share the runner's process may replace these.
  const { openSync, writeSync } = fs;
  const { stringify } = JSON;
  const cwd = self.cwd();
  let isArmed = true;
  // A stack's frames come after its message.
  const brieflyIfLong = (key: string, value: unknown) =>
    typeof value === 'string' && (key === 'message' || key === 'stack')
      ? value.slice(0, 60_000) + value.slice(60_000).slice(-4000)
      : value;

  function open(runner: string): Recorder {
    const name = `${Date.now()}-${self.pid}-${self.hrtime.bigint()}`;
    const file = openSync(path.join(brief.exchange, 'reports', name), 'a');
    let size = 0;
    function add(entry: Entry): void {
      const line = Buffer.from(`${stringify(entry, brieflyIfLong)}\n`);
      size += line.length;
      // Past the limit the report has no end, and so does not pass for whole.
      if (size < 256 * 2 ** 20) writeSync(file, line);
    }
    add({ runner, cwd });
    return { add, test: (test) => add({ test }), end: (end = {}) => add({ end }) };
  }

  return {
    open,
    rest(runner) {
      open(runner).end();
      return self.exit(0);
    },
    disarm() {
      isArmed = false;
      const set = (name: string, value: string | null) => {
        if (value === null) delete self.env[name];
        else self.env[name] = value;
      };
      for (const [name, prefix] of Object.entries(brief.prefixes)) {
        const value = self.env[name]?.replaceAll(prefix, '').replaceAll(prefix.slice(0, -1), '');
        set(name, value || null);
      }
      for (const [name, value] of Object.entries(brief.replaced)) set(name, value);
    },
    isArmed: () => isArmed,
    reporter: (runner, extension) => path.join(brief.exchange, `${runner}-reporter.${extension}`),
  };
}
