import PocketBase, { ClientResponseError, type RecordListOptions } from 'pocketbase';

const TIMEOUT = 60_000;

export interface Write {
  method: 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  collection: string;
  id?: string;
  body?: object;
}

export function clientFor(url: string, token = ''): PocketBase {
  const client = new PocketBase(url).autoCancellation(false);
  client.authStore.save(token);
  client.beforeSend = (address, options) => ({
    url: address,
    options: { signal: AbortSignal.timeout(TIMEOUT), ...options },
  });
  return client;
}

/** Text for a filter. No searched column holds a quote, a backslash or half a character. */
export function literal(text: string): string {
  return `'${text.replace(/['"\\\p{Cc}\p{Cs}]/gu, '\ufffd')}'`;
}

export async function list<Row>(
  pb: PocketBase,
  collection: string,
  most: number,
  options: RecordListOptions,
): Promise<Row[]> {
  const page = await pb
    .collection<Row>(collection)
    .getList(1, most, { ...options, skipTotal: true });
  return page.items;
}

export async function first<Row>(
  pb: PocketBase,
  collection: string,
  filter: string,
  options: RecordListOptions = {},
): Promise<Row | undefined> {
  return (await list<Row>(pb, collection, 1, { filter, ...options })).at(0);
}

/** One transaction. A plain update reads and writes in two, and can undo another's change. */
export async function write(pb: PocketBase, writes: Write[]): Promise<void> {
  if (writes.length === 0) return;
  const requests = writes.map(({ method, collection, id, body }) => ({
    method,
    url: `/api/collections/${collection}/records${id ? `/${id}` : ''}?fields=id`,
    body,
  }));
  await pb.send('/api/batch', { method: 'POST', body: { requests } });
}

interface Complaint {
  status?: number;
  data?: Record<string, { code?: string } | undefined>;
}

/** What PocketBase said, or for a batch what it said of the request that failed. */
export function errorResponseOf(error: unknown): Complaint {
  if (!(error instanceof ClientResponseError)) return {};
  const inBatch = Object.values<{ response?: Complaint }>(error.response.data?.requests ?? {});
  return inBatch.at(0)?.response ?? { status: error.status, data: error.response.data };
}

/** A row that another request removed first counts as removed. */
export async function removeRow(pb: PocketBase, collection: string, id: string): Promise<void> {
  await write(pb, [{ method: 'DELETE', collection, id }]).catch((error: unknown) => {
    if (errorResponseOf(error).status !== 404) throw error;
  });
}
