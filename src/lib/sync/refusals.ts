import { failureText } from '../locales/failures';
import type { Refusal } from '../protocol/sync';
import type { OutboxEntry } from '../storage/database';

type StoredRefusal = Pick<OutboxEntry, 'refusal' | 'refusalFigures'>;

/** The code, if this app can word it. From an older or a newer server only the sentence will do. */
export function storedRefusal({ code, figures, reason }: Refusal): StoredRefusal {
  const isKnown = failureText({ reason: code, figures, message: '' }) !== '';
  return isKnown ? { refusal: code, refusalFigures: figures } : { refusal: reason };
}

/** Why the server refused a game, for the player. */
export function refusalText({ refusal = '', refusalFigures }: StoredRefusal): string {
  return failureText({ reason: refusal, figures: refusalFigures, message: refusal });
}
