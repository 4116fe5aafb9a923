import { failedWith } from './api';

/** Under the default limit of common reverse proxies, and soon sent on a poor connection. */
const BATCH_LENGTH = 900_000;

export function splitBySize<T>(items: T[]): T[][] {
  const batches: T[][] = [];
  let room = 0;
  for (const item of items) {
    const { length } = JSON.stringify(item);
    if (length > room) {
      batches.push([]);
      room = BATCH_LENGTH;
    }
    batches[batches.length - 1].push(item);
    room -= length;
  }
  return batches;
}

/** Gives the items that are too large for something on the way. They do not block the others. */
export async function sendOrHalve<T>(
  items: T[],
  send: (items: T[]) => Promise<void>,
): Promise<T[]> {
  try {
    await send(items);
    return [];
  } catch (error) {
    if (!failedWith(error, 'too-large')) throw error;
    if (items.length === 1) return items;
    const middle = Math.ceil(items.length / 2);
    const tooLarge = await sendOrHalve(items.slice(0, middle), send);
    return [...tooLarge, ...(await sendOrHalve(items.slice(middle), send))];
  }
}
