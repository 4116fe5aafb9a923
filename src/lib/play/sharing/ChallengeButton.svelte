<script lang="ts">
  import type { GameRecord } from '../../engine/record';
  import { standingOf } from '../../engine/standing';
  import { rulesFor } from '../../games/rules';
  import { t } from '../../locales/text';
  import { player } from '../../profiles/player.svelte';
  import { storage } from '../../storage/device-storage';
  import { watchFirstTry } from '../session/first-try.svelte';

  interface Props {
    record: GameRecord;
    profileId?: string;
  }
  /** Shows nothing for a game that cannot be shared: one that was left, unfinished, live, imported or for two. */
  let { record, profileId = player.id }: Props = $props();

  const rules = $derived(rulesFor(record));
  const dealBoard = $derived(rules ? standingOf(rules, record).dealBoard : null);
  const firstTry = watchFirstTry(
    () => profileId,
    () => (record.origin === 'fresh' ? null : dealBoard),
  );
  /** A replay knows the answers, so it is the first try that travels. */
  const shared = $derived(firstTry.current === 'removed' ? null : (firstTry.current ?? record));
  const canShare = $derived(
    rules &&
      dealBoard &&
      shared &&
      record.ending !== 'abandoned' &&
      standingOf(rules, shared).key !== null,
  );
  let ShareDialog: typeof import('./ShareDialog.svelte').default | undefined = $state.raw();
  /** Null where the device cannot save. The link then begins no rivalry. */
  let key: string | null = $state(null);
  const owner = $derived(player.profiles.find(({ id }) => id === profileId) ?? player.profile);

  async function open(): Promise<void> {
    const [dialog, { ownKey }] = await Promise.all([
      import('./ShareDialog.svelte'),
      import('./sender'),
    ]);
    key = await storage.attempt((repositories) => ownKey(repositories, owner));
    ShareDialog = dialog.default;
  }
</script>

{#if canShare}<button class="key" onclick={open}>{t('Challenge')}</button>{/if}
{#if ShareDialog && shared}<ShareDialog
    record={shared}
    {owner}
    {key}
    isReplay={shared.id !== record.id}
    close={() => (ShareDialog = undefined)}
  />{/if}
