const CHECKER = /^(npx )?(eslint|oxlint|stylelint|biome|(vue-)?tsc|mypy|(based)?pyright)( [^;|&`(]*)?$/;
const WARNING_LIMIT = / --max-warnings[= ](\d+)(?= |$)/;
/** Their options that only ever report more. */
const STRICTER =
  /^( --(strict|max-warnings[= ]\d+|report-unused-disable-directives|error-on-warnings|deny-warnings|warnings|warn-[a-z-]+|disallow-[a-z-]+))*$/;

/** The same command, but for a checker's lower limit on warnings, or stricter options at its end. */
function isAsStrict(now: string, old: string): boolean {
  if (!CHECKER.test(old)) return now === old;
  const [limit, oldLimit] = [now, old].map((text) => WARNING_LIMIT.exec(text));
  const isLowered = limit && oldLimit && Number(limit[1]) <= Number(oldLimit[1]);
  const same = isLowered ? now.replace(WARNING_LIMIT, oldLimit[0]) : now;
  const added = same.slice(old.length);
  return (
    same.startsWith(old) &&
    STRICTER.test(added) &&
    !(old.includes('--max-warnings') && WARNING_LIMIT.test(added))
  );
}

/** Whether a script fails wherever its earlier text did. One more command after `&&` can only fail more. */
export function keeps(now: string, old: string): boolean {
  if (now === old) return true;
  const [steps, oldSteps] = [now.split(' && '), old.split(' && ')];
  return (
    !/[#\n]/.test(old) &&
    oldSteps.every((step, index) => isAsStrict(steps[index] ?? '', step)) &&
    !/[;|\n]|(?<!&)&(?!&)/.test(steps.slice(oldSteps.length).join(' && '))
  );
}
