import { readGroupBoards, readReport, type Report } from '../../protocol/group-report';
import type { AnswerOf } from '../../protocol/endpoint';
import { listGroups, type Group } from '../../protocol/groups';
import { callServer } from '../../forms/submission.svelte';
import { patiently } from './patiently';

export type Boards = AnswerOf<typeof readGroupBoards>['boards'];

/** What the current player may see of a group. Only a leader has a `report`. */
export interface Contents {
  group: Group;
  report?: Report;
  boards: Boards;
}

/** Null for someone who is not in the group, so that it replaces any copy on their device. */
export async function readContents(id: string): Promise<Contents | null> {
  const group = (await callServer(listGroups, {})).groups.find((each) => each.id === id);
  if (!group) return null;
  const report =
    group.role === 'leader' ? await patiently(() => callServer(readReport, { id })) : undefined;
  const boards = group.boards
    ? (await patiently(() => callServer(readGroupBoards, { id }))).boards
    : [];
  return { group, report, boards };
}
