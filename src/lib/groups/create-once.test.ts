import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestServer, type TestServer } from '../../testing/server';
import { listGroups } from '../protocol/groups';
import { createOnce } from './create-once';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.stop());

test('a second try finds the group whose answer was lost, and a namesake is still made', async () => {
  const { token } = await server.signUp('Twice');
  const call: TestServer['call'] = (endpoint, input) => server.call(endpoint, input, token);
  const wanted = { name: ' Class  4B', kind: 'class' } as const;

  const lost = await createOnce(call, wanted, []);
  expect((await createOnce(call, wanted, [])).id).toBe(lost.id);
  await createOnce(call, wanted, [lost]);
  expect((await call(listGroups, {})).groups).toHaveLength(2);
});
