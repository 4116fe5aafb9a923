import { randomBytes } from 'node:crypto';
import type { TestServer } from './server';

type WithPocketBase = Pick<TestServer, 'pocketbase'>;

/** Gives the rows of a query, with each value as text. */
export async function runSql(server: WithPocketBase, query: string): Promise<string[][]> {
  const request = { method: 'POST', body: { query } };
  return (await server.pocketbase((pb) => pb.send('/api/sql', request))).rows;
}

/** A listed account, written straight into the table, which spares a password hash. */
export async function addPlayer(server: WithPocketBase): Promise<{ id: string; token: string }> {
  const id = randomBytes(8).toString('hex').slice(1);
  await runSql(
    server,
    `INSERT INTO users (id, name, nameKey, tokenKey, password, listed)
    VALUES ('${id}', '${id}', '${id}', '${id.repeat(2)}', 'none', TRUE)`,
  );
  const client = await server.pocketbase((pb) => pb.collection('users').impersonate(id, 3600));
  return { id, token: client.authStore.token };
}
