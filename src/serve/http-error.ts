import type { ContentfulStatusCode } from 'hono/utils/http-status';

/** Why a request is not carried out. The client gets `{"error": message}`. */
export class HttpError extends Error {
  constructor(
    readonly status: ContentfulStatusCode,
    message: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
  }
}
