// A class on a test server, with the calls that its leader and its pupils' devices make.
import { expect } from 'vitest';
import type { GameRecord } from '../lib/engine/record';
import { assign } from '../lib/protocol/assignments';
import type { AnswerOf, InputOf } from '../lib/protocol/endpoint';
import { readMember, readReport } from '../lib/protocol/group-report';
import { pull, push } from '../lib/protocol/sync';
import { DAY } from '../lib/stats/days';
import { logInPupil, makeClass } from './groups';
import { addPlayer } from './players';
import type { TestServer } from './server';

export const NOW = Date.UTC(2026, 2, 20, 18);
export const FRIDAY = Math.floor(NOW / DAY);
export const WORK = {
  ...{ id: 'sevens', kind: 'stages' as const, stages: ['times-7'] },
  ...{ minutes: 3, from: '2026-03-16', to: '2026-03-20' },
};

interface Device {
  id: string;
  token: string;
  push(...games: GameRecord[]): Promise<void>;
  pull(): Promise<AnswerOf<typeof pull>>;
}

interface TestClass {
  groupId: string;
  leaderId: string;
  /** The leader's. */
  token: string;
  pupils: Device[];
  report(): Promise<AnswerOf<typeof readReport>>;
  member(memberId: string): Promise<AnswerOf<typeof readMember>>;
  assign(fields?: Partial<InputOf<typeof assign>>): Promise<AnswerOf<typeof assign>>;
}

export function device(server: TestServer, id: string, token: string): Device {
  return {
    id,
    token,
    push: async (...games) =>
      expect((await server.call(push, { games }, token)).stored).toHaveLength(games.length),
    pull: () => server.call(pull, { cursor: Number.MAX_SAFE_INTEGER }, token),
  };
}

export async function newClass(server: TestServer, ...names: string[]): Promise<TestClass> {
  const { id: leaderId, token } = await addPlayer(server);
  const { groupId, pupils } = await makeClass(server, token, names);
  const sessions = await Promise.all(pupils.map((pupil) => logInPupil(server, pupil)));
  return {
    ...{ groupId, leaderId, token },
    pupils: sessions.map((session) => device(server, session.account.id, session.token)),
    report: () => server.call(readReport, { id: groupId }, token),
    member: (memberId) => server.call(readMember, { groupId, memberId }, token),
    assign: (fields = {}) => server.call(assign, { groupId, ...WORK, ...fields }, token),
  };
}
