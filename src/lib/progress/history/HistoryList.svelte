<script lang="ts">
  import trophy from 'virtual:picture/trophy';
  import type { Origin } from '../../engine/record';
  import { infoFor } from '../../games/catalog';
  import { dayOf } from '../../locales/format';
  import { inContext, plural, t } from '../../locales/text';
  import Picture from '../../ui/Picture.svelte';
  import { timeName } from '../dates';
  import { labelOf } from '../filter';
  import type { Entry, Setting } from './history-cache';

  const FIRST_SHOWN = 6;
  const MORE = 50;
  const ORIGIN_NAMES: Record<Origin, string> = $derived({
    fresh: '',
    challenge: inContext('kind of game', 'challenge'),
    daily: inContext('kind of game', 'daily'),
    live: inContext('kind of game', 'live'),
    imported: inContext('kind of game', 'imported'),
  });

  interface Props {
    entries: Entry[];
    settings: Setting[];
    bests: Set<Entry>;
    open: (id: string) => void;
  }
  let { entries, settings, bests, open }: Props = $props();

  let count = $state(FIRST_SHOWN);
  const shown = $derived(entries.slice(-count).reverse());

  function noteOn({ origin, ending }: Entry): string {
    return ending === 'abandoned' ? inContext('kind of game', 'left') : ORIGIN_NAMES[origin];
  }
</script>

<section id="history" class="panel" aria-label={t('History')} tabindex="-1">
  <h2>
    {t('History')}
    <small class="quiet">
      {entries.length > 0 ? plural(entries.length, '{count} game', '{count} games') : ''}
    </small>
  </h2>
  <ol data-testid="history">
    {#each shown as entry (entry.id)}
      {const setting = $derived(settings[entry.setting])}
      {const info = $derived(setting.id ? infoFor(setting.game) : undefined)}
      {const score = $derived(info?.format(entry))}
      <li>
        <button onclick={() => open(entry.id)}>
          {#if info}<Picture src={info.picture} size="1.75rem" />{/if}
          <span class="what">
            <span>
              <strong>{info?.title ?? t('A new game')}</strong>
              {#if noteOn(entry)}<em>{noteOn(entry)}</em>{/if}
              {#if entry.isLate}<em>{inContext('kind of game', 'played late')}</em>{/if}
            </span>
            <small class="quiet">
              {t('{day} {time} · {setting}', {
                day: dayOf(entry),
                time: timeName(entry),
                setting: labelOf(setting),
              })}
            </small>
          </span>
          {#if bests.has(entry)}<Picture
              src={trophy}
              size="1.125rem"
              alt={t('Personal best')}
            />{/if}
          <span class="score">
            <strong style="color: {info?.colour}">{score?.value}</strong>
            <small class="quiet">{score?.unit}</small>
          </span>
        </button>
      </li>
    {/each}
  </ol>
  {#if entries.length === 0}
    <p class="quiet">
      {t('Every game that you play will be here, to look through and watch again.')}
    </p>
  {:else if count < entries.length}
    <button class="link" onclick={() => (count += MORE)}>{t('Show more')}</button>
  {/if}
</section>

<style>
  h2 {
    margin-bottom: 0.375rem;
  }
  li + li,
  .link {
    border-top: 1px solid var(--key);
  }
  button {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    width: 100%;
    min-height: 3.25rem;
    text-align: start;
  }
  .what,
  .score {
    display: grid;
    line-height: 1.2;
  }
  .what {
    flex: 1;
    min-width: 0;
    padding-block: 0.25rem;
    overflow-wrap: anywhere;
  }
  em {
    padding: 0 0.375rem;
    border-radius: 0.375rem;
    background: var(--key);
    font-size: 0.75rem;
    font-style: normal;
  }
  .score {
    text-align: end;
  }
  .score strong {
    font-size: 1.125rem;
  }
  .link {
    justify-content: center;
    margin-bottom: -0.75rem;
  }
</style>
