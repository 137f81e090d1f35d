import { UserError } from '@gatebench/base';

export type Diagnosis = { name: string; message: string } & (
  | { status: 'ok' }
  | { status: 'warn' | 'problem'; fix: string }
);

export const ok = (name: string, message: string): Diagnosis => ({ name, status: 'ok', message });
export const warn = (name: string, message: string, fix: string): Diagnosis => ({
  name,
  status: 'warn',
  message,
  fix,
});
export const problem = (name: string, message: string, fix: string): Diagnosis => ({
  name,
  status: 'problem',
  message,
  fix,
});

export function fromError(name: string, error: UserError): Diagnosis {
  return problem(name, error.message.split('\n  fix: ')[0] ?? error.problem, error.fix ?? 'mend that file');
}

/** One broken file must not hide what else is wrong. */
export async function examine(
  name: string,
  look: () => Diagnosis[] | Promise<Diagnosis[]>,
): Promise<Diagnosis[]> {
  try {
    return await look();
  } catch (error) {
    if (error instanceof UserError) return [fromError(name, error)];
    throw error;
  }
}
