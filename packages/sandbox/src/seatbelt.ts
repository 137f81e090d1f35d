import { tmpdir } from 'node:os';
import { type Backend, ensureFolders, resolved } from './confinement.js';

/** sandbox-exec's own failures look like the command's, so a shell says when the command is about to begin. */
const ANNOUNCE = `
case $1 in */*) found=$1 ;; *) found=$(command -v -- "$1") ;; esac
[ -n "$found" ] || { echo ENOENT; exit 1; }
case $found in */*)
  [ -e "$found" ] || { echo ENOENT; exit 1; }
  [ -x "$found" ] || { echo EACCES; exit 1; }
esac
echo started >&3
exec "$@" 3>&-`;

const LOOPBACK_ONLY = [
  '(deny network*)',
  '(allow network-bind network-inbound (local ip "localhost:*"))',
  '(allow network-outbound (remote ip "localhost:*"))',
];

export const seatbelt: Backend = (argv, { writable, readOnly, hidden, network }, { env }) => {
  const temp = ensureFolders(['/tmp', env.TMPDIR || tmpdir()]);
  const rule = (verdict: string) => (path: string) => ({ verdict, path });
  // The last rule that matches wins, so a folder precedes its contents.
  const rules = [
    ...['/dev', ...temp, ...ensureFolders(writable)].map(rule('allow file-read* file-write*')),
    ...readOnly.map(resolved).map(rule('deny file-write*')),
    ...hidden.map(resolved).map(rule('deny file-read* file-write*')),
  ].sort((a, b) => a.path.length - b.path.length);
  // Paths go in as parameters, so that none has to be quoted for the profile's language.
  const subpath = (path: string) => `(subpath (param "P${rules.findIndex((one) => one.path === path)}"))`;
  const profile = [
    '(version 1)',
    '(allow default)',
    '(deny file-write*)',
    ...rules.map(({ verdict, path }) => `(${verdict} ${subpath(path)})`),
    ...(network ? [] : [...LOOPBACK_ONLY, ...temp.map((path) => `(allow network* ${subpath(path)})`)]),
  ];
  return {
    argv: [
      ...['sandbox-exec', ...rules.flatMap(({ path }, index) => ['-D', `P${index}=${path}`])],
      ...['-p', profile.join('\n'), '/bin/sh', '-c', ANNOUNCE, 'sh', ...argv],
    ],
    ending: (report, wrapperEnding) => (report.includes('started') ? wrapperEnding : undefined),
    execError: (output) => (output === 'ENOENT' || output === 'EACCES' ? output : undefined),
    release() {},
  };
};
