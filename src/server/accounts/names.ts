import * as v from 'valibot';
import { explain, explainIssue, type Explanation } from '../../lib/locales/failures';
import { nameKey, newNameSchema } from '../../lib/protocol/names';
import { Refused } from '../failure';
import type { Database } from '../pocketbase/database';
import { isObscene } from './obscenity';
import { nameTaken, userNamed } from './users';

/** The tidied name, or what is wrong with it. */
export function checkName(typed: unknown): { name: string } | { problem: Explanation } {
  const parsed = v.safeParse(newNameSchema, typed, { abortPipeEarly: true });
  if (!parsed.success) return { problem: explainIssue(parsed.issues[0]) };
  return isObscene(parsed.output) ? { problem: explain('name-obscene') } : { name: parsed.output };
}

/** The columns of `users` that give a name to a new account, or to the one with `ownId`. */
export async function nameFields(
  database: Database,
  name: string,
  ownId?: string,
): Promise<{ name: string; nameKey: string }> {
  const holder = await userNamed(database, name);
  if (holder && holder.id !== ownId) throw nameTaken();
  const checked = checkName(name);
  if ('problem' in checked && name !== holder?.name) {
    throw new Refused('bad-input', checked.problem, 'name');
  }
  // The unique index on the key settles two requests for one name at once.
  return { name, nameKey: holder?.nameKey ?? nameKey(name) };
}
