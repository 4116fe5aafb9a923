import { weightOf } from '../../protocol/digest';
import { nameKey } from '../../protocol/names';

/** Enough to pick a name out of a class, and too little to spell one. */
export function hintOf(profileId: string, name: string): number {
  return weightOf(`${profileId}/${nameKey(name)}`) % 2 ** 12;
}
