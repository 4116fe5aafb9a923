import type { AnswerOf } from '../protocol/endpoint';
import type { listGroups, readRoster } from '../protocol/groups';

export type Roster = AnswerOf<typeof readRoster>;
export type ListedGroup = AnswerOf<typeof listGroups>['groups'][number];
