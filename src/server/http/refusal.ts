type Status = 400 | 403 | 404 | 413 | 415 | 422 | 429 | 500 | 503;

export const RETRY_AFTER_SECONDS = 5;

/** A request that is turned down. It is answered as `{ code, message }`. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly status: Status;
  readonly code: string;
  /** In seconds, if asking again may help. */
  readonly retryAfter: number | undefined;

  constructor(status: Status, code: string, message: string, retryAfter?: number) {
    super(message);
    this.status = status;
    this.code = code;
    this.retryAfter = retryAfter;
  }
}

/** Every refusal that load causes is this one, which tells the sender to try again. */
export function busy(message: string): Refusal {
  return new Refusal(503, 'busy', message, RETRY_AFTER_SECONDS);
}
