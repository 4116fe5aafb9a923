<script lang="ts">
  import { base } from '$app/paths';
  import type { GameRecord } from '../../engine/record';
  import { infoFor } from '../../games/catalog';
  import { t } from '../../locales/text';
  import type { Profile } from '../../storage/profiles/profile';
  import { challengeLink } from './link';
  import LinkDialog from './LinkDialog.svelte';
  import { nameInLinks } from './sender';

  interface Props {
    record: GameRecord;
    owner: Profile;
    /** What stands for the owner in a rivalry. */
    key: string | null;
    /** The player played this deal again after `record`. */
    isReplay: boolean;
    close: () => void;
  }
  let { record, owner, key, isReplay, close }: Props = $props();

  const from = $derived(key ? { key, avatar: owner.avatar } : undefined);
  const url = $derived(
    challengeLink(`${location.origin}${base}/challenge`, record, nameInLinks(owner), from),
  );
  const text = $derived(
    t('Can you beat me at {title}?', { title: infoFor(record.game)?.title ?? record.game }),
  );
  const networks = $derived([
    {
      label: 'Facebook',
      href: `https://www.facebook.com/sharer/sharer.php?${new URLSearchParams({ u: url })}`,
    },
    { label: 'X', href: `https://x.com/intent/post?${new URLSearchParams({ text, url })}` },
  ]);
</script>

<LinkDialog
  title={t('Challenge a friend')}
  note={isReplay
    ? t('They get this very game, with your first try to beat.')
    : t('They get this very game, with your score to beat.')}
  {owner}
  {url}
  {text}
  {networks}
  {close}
/>
