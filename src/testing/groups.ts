import type { AccountSession } from '../lib/protocol/account';
import { logInByCard } from '../lib/protocol/group-logins';
import { addPupils, createGroup, createLink, joinGroup, type Pupil } from '../lib/protocol/groups';
import type { Client } from './server-client';

export interface TestGroup {
  groupId: string;
  pupils: Pupil[];
}

/** A class that the holder of `token` leads, with a pupil for each name. */
export async function makeClass(
  client: Client,
  token: string,
  names: string[] = [],
): Promise<TestGroup> {
  const { group } = await client.call(createGroup, { name: 'Year 4', kind: 'class' }, token);
  const { pupils } = await client.call(addPupils, { groupId: group.id, names }, token);
  return { groupId: group.id, pupils };
}

export function logInPupil(client: Client, { cardCode }: Pupil): Promise<AccountSession> {
  return client.call(logInByCard, { code: cardCode });
}

/** Brings the holder of `token` into a group, by a link that its leader makes. */
export async function invite(
  client: Client,
  { groupId, leaderToken }: { groupId: string; leaderToken: string },
  token: string,
  kind: 'leader' | 'member' = 'member',
): Promise<void> {
  const { link } = await client.call(createLink, { groupId, kind }, leaderToken);
  await client.call(joinGroup, { code: link.code }, token);
}

/** The code of a new link for group devices. */
export async function deviceCode(client: Client, groupId: string, token: string): Promise<string> {
  return (await client.call(createLink, { groupId, kind: 'device' }, token)).link.code;
}
