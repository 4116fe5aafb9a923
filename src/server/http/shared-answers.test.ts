import Fastify from 'fastify';
import { gunzipSync } from 'node:zlib';
import { afterAll, expect, test, vi } from 'vitest';
import { answersSharing } from './shared-answers';

const ROWS = ['Zoë', 'マリー・アン', '7×8'];
const writeRows = vi.fn(() => ROWS);
const answerWith = answersSharing({ id: 'any', rows: { toJSON: writeRows } });
const app = Fastify().post('/', async ({ body }, reply) =>
  answerWith(body as object).bodyFor(reply),
);
afterAll(() => app.close());

const ask = (own: unknown, encodings: string) =>
  app.inject({
    method: 'POST',
    url: '/',
    body: { own },
    headers: { 'accept-encoding': encodings },
  });

test('each answer unpacks to its own JSON, and what they share is written once', async () => {
  writeRows.mockClear();
  // Around the largest stored block, of which `"own":""}` takes nine bytes.
  const long = [65_526, 65_527].map((length) => 'x'.repeat(length));
  for (const own of [null, { name: 'Gal·la 🦊' }, ...long]) {
    const { headers, rawPayload } = await ask(own, 'gzip, deflate, br');
    expect(headers).toMatchObject({
      'content-type': 'application/json; charset=utf-8',
      'content-encoding': 'gzip',
    });
    expect(gunzipSync(rawPayload).toString()).toBe(JSON.stringify({ id: 'any', rows: ROWS, own }));
  }
  expect(writeRows).toHaveBeenCalledOnce();
});

test.each(['', 'br', 'gzip;q=0'])('a caller that accepts "%s" gets plain JSON', async (accepts) => {
  const answer = await ask(1, accepts);
  expect(answer.headers['content-encoding']).toBeUndefined();
  expect(answer.json()).toEqual({ id: 'any', rows: ROWS, own: 1 });
});
