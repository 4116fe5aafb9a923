import { watch, type Watched } from '../../storage/watch.svelte';
import { namedRivalries, type NamedRivalry } from './named';

/** The one that changed last comes first. Call it while a component starts. */
export function watchRivalries(profileId: () => string): Watched<NamedRivalry[]> {
  const records = watch(profileId, ({ rivalRecords }, id) => rivalRecords(id));
  const rivalries = $derived(records.current && namedRivalries(records.current));
  return {
    get current() {
      return rivalries;
    },
    get hasFailed() {
      return records.hasFailed;
    },
  };
}
