import { createGroup, listGroups, type Group } from '../protocol/groups';
import { nameKey } from '../protocol/names';
import type { Call } from '../sync/engine/api';

/** Makes the group, unless a try whose answer was lost has made it. `known` were there before. */
export async function createOnce(
  call: Call,
  wanted: Pick<Group, 'name' | 'kind'>,
  known: Pick<Group, 'id'>[],
): Promise<Group> {
  const made = (await call(listGroups, {})).groups.find(
    ({ id, name, kind, role }) =>
      role === 'leader' &&
      kind === wanted.kind &&
      nameKey(name) === nameKey(wanted.name) &&
      !known.some((group) => group.id === id),
  );
  return made ?? (await call(createGroup, wanted)).group;
}
