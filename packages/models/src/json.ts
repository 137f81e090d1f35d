/** Readers for JSON whose shape is only promised. What is missing, or of another type, is undefined. */

type Step = string | number;

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function at(value: unknown, ...path: Step[]): unknown {
  return path.reduce((inner, step) => (inner as Record<Step, unknown> | null | undefined)?.[step], value);
}

export function textAt(value: unknown, ...path: Step[]): string | undefined {
  const found = at(value, ...path);
  return typeof found === 'string' ? found : undefined;
}

export function amountAt(value: unknown, ...path: Step[]): number | undefined {
  const found = at(value, ...path);
  return typeof found === 'number' && Number.isFinite(found) && found >= 0 ? found : undefined;
}
