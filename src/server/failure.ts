import { explain, type Explanation, type FailureReason } from '../lib/locales/failures';
import type { FailureCode } from '../lib/protocol/endpoint';

/** Ends a request with a reason and its sentence for the player. */
export class Refused extends Error {
  readonly explanation: Explanation;

  constructor(
    readonly code: FailureCode,
    why: FailureReason | Explanation,
    readonly field?: string,
  ) {
    const explanation = typeof why === 'string' ? explain(why) : why;
    super(explanation.message);
    this.explanation = explanation;
  }
}

export function unavailable(): Refused {
  return new Refused('unavailable', 'database-down');
}
