/** A fault that the user can mend, such as a wrong flag or a missing file. It is shown without a stack trace. */
export class UserError extends Error {
  override readonly name = 'UserError';

  /** `status` is the exit status: 2 for a wrong call or a file that cannot be opened, 1 for a fault in a map. */
  constructor(
    message: string,
    readonly status: 1 | 2 = 2,
  ) {
    super(message);
  }
}
