// Who is in a group, and as what. Nothing is cached, so access ends as soon as someone leaves.
import type { Group, Role } from '../../lib/protocol/groups';
import { Refused } from '../failure';
import type { Database } from '../pocketbase/database';
import { first, literal } from '../pocketbase/queries';

/** An account's place in a group. */
export interface GroupRole {
  group: Group;
  role: Role;
  pupils: number;
  leaders: number;
}

export interface Person {
  /** The account's. */
  id: string;
  /** For a pupil, the name that only its group may see. */
  name: string;
  avatar: string;
  role: Role;
}

type MembershipRow = Omit<Group, 'id'> & Omit<GroupRole, 'group'> & { groupId: string };

/** A row of the `group_people` view. Its `id` is that of the row in `group_members`. */
export interface PersonRow extends Person {
  groupId: string;
  player: string;
  nameKey: string;
  cardCode: string;
  alias: string;
}

const byName = new Intl.Collator('en', { numeric: true }).compare;

function groupRoleIn(row: MembershipRow): GroupRole {
  const { groupId: id, name, kind, boards, role, pupils, leaders } = row;
  return { group: { id, name, kind, boards }, role, pupils, leaders };
}

function placeFilter(groupId: string, accountId: string): string {
  return `groupId = ${literal(groupId)} && player = ${literal(accountId)}`;
}

export async function roleIn(
  database: Database,
  groupId: string,
  accountId: string,
): Promise<GroupRole | undefined> {
  const filter = placeFilter(groupId, accountId);
  const row = await database.use((pb) => first<MembershipRow>(pb, 'memberships', filter));
  return row && groupRoleIn(row);
}

/** An outsider is not told whether the group exists. */
export async function requireMember(
  database: Database,
  groupId: string,
  accountId: string,
): Promise<GroupRole> {
  const place = await roleIn(database, groupId, accountId);
  if (!place) throw new Refused('not-found', 'unknown-group');
  return place;
}

export async function requireLeader(
  database: Database,
  groupId: string,
  accountId: string,
): Promise<Group> {
  const { group, role } = await requireMember(database, groupId, accountId);
  if (role !== 'leader') throw new Refused('forbidden', 'leaders-only');
  return group;
}

/** In the order of the groups' names. */
export async function groupsOf(database: Database, accountId: string): Promise<GroupRole[]> {
  const filter = `player = ${literal(accountId)}`;
  const rows = await database.use((pb) =>
    pb.collection<MembershipRow>('memberships').getFullList({ filter }),
  );
  return rows.sort((one, other) => byName(one.name, other.name)).map(groupRoleIn);
}

/** In the order of their names. The rows hold card codes, which are for leaders alone. */
export async function personRows(database: Database, groupId: string): Promise<PersonRow[]> {
  const filter = `groupId = ${literal(groupId)}`;
  const rows = await database.use((pb) =>
    pb.collection<PersonRow>('group_people').getFullList({ filter }),
  );
  return rows.sort((one, other) => byName(one.name, other.name));
}

export function personRow(
  database: Database,
  groupId: string,
  accountId: string,
): Promise<PersonRow | undefined> {
  const filter = placeFilter(groupId, accountId);
  return database.use((pb) => first<PersonRow>(pb, 'group_people', filter));
}

export function unknownMember(): Refused {
  return new Refused('not-found', 'unknown-member');
}

export async function requirePupil(
  database: Database,
  groupId: string,
  pupilId: string,
): Promise<PersonRow> {
  const row = await personRow(database, groupId, pupilId);
  if (row?.role !== 'pupil') throw unknownMember();
  return row;
}

export function withRole(role: Role, rows: PersonRow[]): Omit<Person, 'role'>[] {
  return rows
    .filter((row) => row.role === role)
    .map(({ player, name, avatar }) => ({ id: player, name, avatar }));
}

export function personIn({ player, name, avatar, role }: PersonRow): Person {
  return { id: player, name, avatar, role };
}

/** Leaders, members and pupils, in the order of their names. */
export async function peopleOf(database: Database, groupId: string): Promise<Person[]> {
  return (await personRows(database, groupId)).map(personIn);
}
