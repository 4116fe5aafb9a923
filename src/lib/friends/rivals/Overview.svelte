<script lang="ts">
  import { base } from '$app/paths';
  import type { Snippet } from 'svelte';
  import type { Game } from '../../games/game';
  import { plural, t } from '../../locales/text';
  import { player } from '../../profiles/player.svelte';
  import { avatarUrl } from '../../ui/avatars';
  import Picture from '../../ui/Picture.svelte';
  import Words from '../../ui/Words.svelte';
  import StartFrame from '../StartFrame.svelte';
  import EndButton from './EndButton.svelte';
  import type { NamedRivalry } from './named';
  import RoundList from './RoundList.svelte';
  import SendBackDialog from './SendBackDialog.svelte';
  import { tallyText, versusText } from './wording';

  /** A rivalry's page: the tally, the one thing to do, and the rounds so far. */
  interface Props {
    rivalry: NamedRivalry;
    /** The game of the next round. */
    game?: Game;
    /** That round's start, with its Play key. */
    children?: Snippet;
  }
  let { rivalry, game, children }: Props = $props();

  const { name, person, tally, next, endedBy, declined } = $derived(rivalry);
  const status = $derived.by(() => {
    if (endedBy === 'me') return t('You ended this rivalry.');
    if (endedBy) return t('{name} ended this rivalry.', { name });
    return t('{name} plays next, once they have your link.', { name });
  });
  let isSending = $state(false);
</script>

<StartFrame back={{ path: '/lobby', label: t('Rivals') }} game={next && game} gap="0.75rem">
  <header>
    <h1 tabindex="-1"><Words text={versusText(rivalry)} /></h1>
    <p class="tally">
      <Picture src={avatarUrl(player.profile.avatar)} size="3.25rem" />
      <strong data-testid="tally" translate="no">{tallyText(tally)}</strong>
      <Picture src={avatarUrl(person.avatar)} size="3.25rem" />
    </p>
    {#if tally.drawn > 0}
      <p class="quiet"><Words text={plural(tally.drawn, '{count} draw', '{count} draws')} /></p>
    {/if}
  </header>
  {#if next}
    {@render children?.()}
  {:else}
    <p class="panel status" role="status"><Words text={status} /></p>
    {#if declined}
      <a class="key primary" href="{base}/challenge#{declined.code}">{t('Start a new rivalry')}</a>
    {/if}
    <button class={['key', { primary: !endedBy }]} onclick={() => (isSending = true)}>
      {t('Send back')}
    </button>
  {/if}
  <RoundList {rivalry} />
  {#if !endedBy}<EndButton {rivalry} />{/if}
</StartFrame>

{#if isSending}<SendBackDialog {rivalry} close={() => (isSending = false)} />{/if}

<style>
  header,
  .status {
    text-align: center;
    overflow-wrap: anywhere;
  }
  h1 {
    font-size: 1.5rem;
  }
  .tally {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1rem;
    margin-top: 0.5rem;
    font-size: min(3.5rem, 15vw);
  }
</style>
