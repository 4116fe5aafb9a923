<script lang="ts">
  import { base } from '$app/paths';
  import { t } from '../../locales/text';
  import LinkDialog from '../../play/sharing/LinkDialog.svelte';
  import { player } from '../../profiles/player.svelte';
  import { storage } from '../../storage/device-storage';
  import type { NamedRivalry } from './named';
  import { replyLink } from './reply-link';

  let { rivalry, close }: { rivalry: NamedRivalry; close: () => void } = $props();

  let url: string | null = $state(null);

  $effect(() => {
    const [page, { profile }, sent] = [`${location.origin}${base}/challenge`, player, rivalry];
    void storage
      .attempt((repositories) => replyLink(repositories, page, profile, sent))
      .then((link) => (link ? (url = link) : close()));
  });
</script>

{#if url}
  <LinkDialog
    title={t('Send back')}
    note={rivalry.endedBy
      ? t('This link tells your rival the final score.')
      : t('This link tells your rival the score, and holds your new game.')}
    owner={player.profile}
    {url}
    text={rivalry.endedBy ? t('Here is our final score.') : t('Your turn')}
    {close}
  />
{/if}
