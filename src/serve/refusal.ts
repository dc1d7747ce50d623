import type { ContentfulStatusCode } from 'hono/utils/http-status';

/** Why a request is not carried out. The client gets `{"error": message}`. */
export class Refusal extends Error {
  constructor(
    readonly status: ContentfulStatusCode,
    message: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
  }
}
