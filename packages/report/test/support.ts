export const gate = (name, state, rest = {}) => ({
  ...{ unit: '.', name, kind: 'command', state, cached: false, files: 2, changed: [], findings: [] },
  ...rest,
});

export const verdict = (...gates) => ({
  schemaVersion: 1,
  ok: gates.every(({ state }) => state === 'passed'),
  loosened: [],
  gates,
});

export const fatal = (message, rest = {}) => ({ rule: 'r', severity: 'fatal', message, ...rest });

/** Text that means something in each format that we write. */
export const HOSTILE =
  '</pre></script><script>document.title=1</script>"\' ]]> \n::error::x\n\n# h ##[error]y %0A\x1b[2J\0\ud800 [a](1)';

export const hostileVerdict = () => ({
  ...verdict(
    gate(HOSTILE, 'failed', {
      unit: HOSTILE,
      changed: [{ path: HOSTILE, change: 'added' }],
      findings: [fatal(HOSTILE, { path: HOSTILE, rule: HOSTILE, line: 2 })],
    }),
    gate('later', 'blocked', { reason: HOSTILE }),
  ),
  loosened: [fatal(HOSTILE)],
  approvable: [{ subject: HOSTILE, digest: 'abc' }],
});
