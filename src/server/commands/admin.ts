import { knownUser, updateUser } from '../accounts/users';
import type { ServerSettings } from '../settings';
import { requireData, withDatabase } from './with-database';

export function setAdmin(settings: ServerSettings, name: string, admin: boolean): Promise<string> {
  requireData(settings);
  return withDatabase(settings, async (database) => {
    const user = await knownUser(database, name);
    await updateUser(database, user.id, { admin });
    return `${user.name} is ${admin ? 'now an admin, and can open /admin' : 'no longer an admin'}.`;
  });
}
