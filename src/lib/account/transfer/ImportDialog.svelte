<script lang="ts">
  import { ALL_INFOS } from '../../games/catalog';
  import { dayOf } from '../../locales/format';
  import Sentence from '../../locales/Sentence.svelte';
  import { formatNumber, plural, t } from '../../locales/text';
  import { player } from '../../profiles/player.svelte';
  import { isNameless, shownName } from '../../storage/profiles/profile';
  import type { Answer } from '../../storage/transfer/import';
  import type { Inspection } from '../../storage/transfer/inspect';
  import { avatarUrl } from '../../ui/avatars';
  import Dialog from '../../ui/Dialog.svelte';
  import Picture from '../../ui/Picture.svelte';
  import Switch from '../../ui/fields/Switch.svelte';

  interface Props {
    inspection: Inspection;
    onanswer: (answer: Answer) => void;
    oncancel: () => void;
  }
  let { inspection, onanswer, oncancel }: Props = $props();
  const { header, newGames, originals, removed, paused, perGame, span, isSameAccount } =
    $derived(inspection);
  const days = $derived([...new Set(span?.map(dayOf))]);
  let restoresRemoved = $state(false);

  const answer = (isOwn: boolean): void => onanswer({ isOwn, restoresRemoved });
</script>

<Dialog title={isSameAccount ? t('Add your games?') : t('Did you play these games?')} {oncancel}>
  <section class="panel stack" aria-label={t('In the file')}>
    <header>
      <Picture src={avatarUrl(header.profile.avatar)} size="2.25rem" />
      <strong><bdi translate="no">{shownName(header.profile)}</bdi></strong>
      <span class="quiet">{days.join(' – ')}</span>
    </header>
    <ul>
      {#each ALL_INFOS.filter(({ id }) => perGame.has(id)) as { id, title } (id)}
        <li><span class="quiet">{title}</span> {formatNumber(perGame.get(id) ?? 0)}</li>
      {/each}
      {#if paused > 0}<li><span class="quiet">{t('Paused')}</span> {formatNumber(paused)}</li>{/if}
      {#if inspection.hasRivalries}<li class="quiet">{t('Rivals')}</li>{/if}
    </ul>
  </section>
  {#if newGames + originals + paused > 0}
    <p>
      {#if newGames + paused > 0}
        <Sentence
          text={plural(
            newGames + paused,
            '{count} game is new to <b>{name}</b>.',
            '{count} games are new to <b>{name}</b>.',
          )}
          parts={{ name: shownName(player.profile) }}
        />
      {/if}
      {#if originals > 0}
        {plural(
          originals,
          '{count} game is here unranked, and can be ranked.',
          '{count} games are here unranked, and can be ranked.',
        )}
      {/if}
      {#if isNameless(player.profile) && !isNameless(header.profile)}
        {t('If you played them, this profile takes the file’s name and settings too.')}
      {/if}
    </p>
  {/if}
  {#if removed > 0}
    <Switch
      label={plural(removed, 'Bring back {count} removed game', 'Bring back {count} removed games')}
      bind:checked={restoresRemoved}
    />
  {/if}
  {#if isSameAccount}
    <button class="key primary" onclick={() => answer(true)}>{t('Add them')}</button>
  {:else}
    <button class="key primary" onclick={() => answer(true)}>{t('Yes, they are mine')}</button>
    {#if newGames + removed > 0}
      <button class="key" onclick={() => answer(false)}>{t('No, add them unranked')}</button>
    {/if}
  {/if}
  <button class="key" onclick={oncancel}>{t('Cancel')}</button>
</Dialog>

<style>
  section {
    gap: 0.375rem;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.5rem;
  }
  header strong {
    flex: auto;
    font-size: 1.125rem;
  }
  header span,
  ul {
    font-size: 0.875rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7rem, 1fr));
    gap: 0 1.25rem;
  }
  li {
    display: flex;
    justify-content: space-between;
    gap: 0.5rem;
  }
</style>
