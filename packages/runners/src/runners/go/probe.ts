import type { Exit, Kit } from '../../probes/types.js';
import { briefPrinter, type TestEvent } from './events.js';
import { choose, listPackages } from './packages.js';

/** What follows the packages may be for the test program, whose flags only it knows. See `Kit`. */
function split(words: string[]) {
  const TAKES_VALUE =
    /^--?(run|skip|bench|benchtime|count|cpu|parallel|p|timeout|tags|shuffle|vet|exec|o|mod|modfile|overlay|pgo|fuzz|fuzztime|outputdir|trace|cover(mode|pkg|profile)|(cpu|mem|block|mutex)profile|(ld|gc|asm)flags|toolexec|buildmode)$/;
  const found = { flags: [] as string[], patterns: [] as string[], rest: [...words] };
  for (let word = found.rest[0]; word !== undefined; word = found.rest[0]) {
    if (/^--?args$/.test(word) || (word.startsWith('-') && found.patterns.length > 0)) break;
    found.rest.shift();
    if (!word.startsWith('-')) found.patterns.push(word);
    else found.flags.push(TAKES_VALUE.test(word) ? `${word}=${found.rest.shift()}` : word);
  }
  return found;
}

export const parts = { split, listPackages, choose, briefPrinter };

/** Adds `-json`, and prints what `go test` would have printed without it: see `Kit`. */
export async function probe(kit: Kit, argv: string[], own: typeof parts): Promise<Exit> {
  const { only, fresh, bail } = kit.brief;
  kit.disarm();
  const verb = argv[1] === '-C' ? 3 : 1;
  const [go, words] = [argv.slice(0, verb), argv.slice(verb + 1)];
  const has = (name: string) => words.some((word) => new RegExp(`^--?(${name})(=|$)`).test(word));
  if (argv[verb] !== 'test' || has('c|list')) return kit.run(argv);

  const { flags, patterns, rest } = own.split(words);
  const tags = words.flatMap((word, at) =>
    /^--?tags$/.test(word) ? [word, words[at + 1] ?? ''] : /^--?tags=/.test(word) ? [word] : [],
  );
  const packages = own.listPackages(kit, go, [...tags, ...patterns]);
  const canChoose = packages.length > 0 && !patterns.some((word) => word.endsWith('.go'));
  const chosen = only && canChoose ? own.choose(packages, only) : undefined;
  if (chosen?.patterns.length === 0) return kit.rest('go');

  if (chosen?.names && !has('run')) flags.push(`-run=^(${chosen.names.join('|')})$`);
  if (fresh && !has('count')) flags.push('-count=1');
  // The whole command vets the packages, and a few tests need not wait for that again.
  if (only && !has('vet')) flags.push('-vet=off');
  if (bail) flags.push('-failfast');
  const [isRaw, isVerbose] = [has('json'), has('v|bench|fuzz')];
  if (!isRaw) flags.unshift('-json');

  const report = kit.open('go');
  report.add({ output: JSON.stringify({ packages, stopsEarly: bail || has('failfast') }) });
  const printBriefly = own.briefPrinter(kit);
  function onLine(line: string): void {
    let event: TestEvent = { Output: `${line}\n` };
    try {
      if (line.startsWith('{"')) event = JSON.parse(line);
    } catch {
      // It is no event, and is printed as it is.
    }
    if (event.Action) report.add({ output: line });
    if (isRaw || isVerbose) kit.print(isRaw ? `${line}\n` : (event.Output ?? ''));
    else printBriefly(event);
  }
  const exit = await kit.run([...go, 'test', ...flags, ...(chosen?.patterns ?? patterns), ...rest], {
    onLine,
  });
  if (!exit.signal) report.end();
  return exit;
}
