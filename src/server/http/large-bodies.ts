// Parsing megabytes of JSON stops the process for a moment, whatever they turn out to hold.
import type { FastifyReply } from 'fastify';
import { Refused } from '../failure';
import type { LimitStore } from '../limits';
import { whenClosed } from './admission';

/** A full push of ordinary games is smaller. */
export const LARGE_BODY = 2_000_000;
export const LARGE_BYTES_IN_A_WINDOW = 60_000_000;
const WINDOW = 10 * 60_000;

/** Call it before the body is read. It is counted afterwards, since it need not state its length. */
export async function limitLargeBodies(
  limits: LimitStore,
  accountId: string,
  reply: FastifyReply,
): Promise<void> {
  const key = `large-bodies/${accountId}`;
  const { socket } = reply.request.raw;
  if (!(await limits.take(key, LARGE_BYTES_IN_A_WINDOW, WINDOW, 0))) {
    throw new Refused('too-many', 'too-many-large-requests');
  }
  const readBefore = socket.bytesRead;
  whenClosed(reply, () => {
    const bytes = socket.bytesRead - readBefore;
    if (bytes > LARGE_BODY) void limits.take(key, Infinity, WINDOW, bytes);
  });
}
