export interface Place {
  path?: string;
  line?: number;
  column?: number;
}

/** A mistake in the user's files, arguments or machine. The programs print it without a trace and exit 2. */
export class UserError extends Error {
  override readonly name = 'UserError';
  readonly place: Place;
  readonly problem: string;
  readonly fix: string | undefined;

  constructor(problem: string, { fix, ...place }: Place & { fix?: string } = {}) {
    const where = [place.path, place.line, place.column].filter((part) => part !== undefined).join(':');
    super(`${where && `${where}: `}${problem}${fix ? `\n  fix: ${fix}` : ''}`);
    this.place = place;
    this.problem = problem;
    this.fix = fix;
  }
}

/** The `code` of a system error, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Nothing is at the path. Any other failure, such as a lack of permission, is not an absence. */
export function isMissing(error: unknown): boolean {
  return errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR';
}
