import { explain, type FailureReason } from '../../lib/locales/failures';
import { isBigScreen } from '../../lib/protocol/rooms-code';
import type { RoomError, RoomErrorCode } from '../../lib/protocol/rooms-events';
import { Refused } from '../failure';

/** The usual reason for each code. */
const REASONS = {
  'not-found': 'room-not-found',
  'name-taken': 'name-taken-in-room',
  'room-full': 'room-full',
  'already-started': 'already-started',
  'needs-update': 'room-needs-update',
  forbidden: 'creator-only',
  'not-seated': 'not-seated',
  'not-started': 'not-started',
  'not-ready': 'not-ready',
  'too-few': 'too-few-players',
  'too-soon': 'answer-too-soon',
  'game-over': 'game-over',
  removed: 'removed-from-room',
  replaced: 'seat-replaced',
} satisfies Partial<Record<RoomErrorCode, FailureReason>>;

export function roomError(
  code: keyof typeof REASONS,
  reason: FailureReason = REASONS[code],
): RoomError {
  return { code, ...explain(reason) };
}

/** Ends the handling of one message. */
class RoomRefused extends Error {
  constructor(readonly error: RoomError) {
    super(error.message);
  }
}

export function refuse(code: keyof typeof REASONS, reason?: FailureReason): never {
  throw new RoomRefused(roomError(code, reason));
}

export function requirePlayerName(name: string): void {
  if (!isBigScreen(name)) return;
  throw new Refused('bad-input', 'big-screen-cannot-play', 'username');
}

/** What to tell the sender of a message that threw, or null for a fault of the server's. */
export function errorIn(thrown: unknown): RoomError | null {
  if (thrown instanceof RoomRefused) return thrown.error;
  return thrown instanceof Refused ? { code: thrown.code, ...thrown.explanation } : null;
}
