<script lang="ts" module>
  import flag from 'virtual:picture/chequered-flag';
  import { CATALOG } from '../games/catalog';
  import type { Option } from '../games/option';
  import { t } from '../locales/text';

  export const RACES = 'races';

  /** A game's leaderboards, or the totals of live races. */
  interface Group {
    title: string;
    picture: string;
    colour: string;
    options: Option<string>[];
  }

  function listGroups(): Group[] {
    return [
      ...CATALOG.map(({ id, title, picture, colour, boards }) => ({
        title,
        picture,
        colour,
        options: boards.map((each) => ({ value: `${id}/${each.id}`, label: each.label })),
      })),
      {
        title: t('Live races'),
        picture: flag,
        colour: '#3ddc84',
        options: [{ value: RACES, label: '' }],
      },
    ].filter(({ options }) => options.length > 0);
  }

  export function firstLeaderboard(): string {
    return listGroups()[0].options[0].value;
  }

  export function groupOf(leaderboard: string | null, groups = listGroups()): Group | undefined {
    return groups.find(({ options }) => options.some(({ value }) => value === leaderboard));
  }
</script>

<script lang="ts">
  import Picture from '../ui/Picture.svelte';
  import Select from '../ui/fields/Select.svelte';

  let { leaderboard = $bindable() }: { leaderboard: string } = $props();
  const name = $props.id();
  const groups = listGroups();
  const chosen = $derived(groupOf(leaderboard, groups) ?? groups[0]);
</script>

<div class="stack">
  <div class="games" role="radiogroup" aria-label={t('Game')}>
    {#each groups as group (group)}
      <label style="--accent: {group.colour}">
        <input
          class="over-label"
          type="radio"
          {name}
          checked={group === chosen}
          onchange={() => (leaderboard = group.options[0].value)}
        />
        <Picture src={group.picture} size="1.75rem" />
        <span>{group.title}</span>
      </label>
    {/each}
  </div>
  {#if chosen.options.length > 1}
    {#key chosen}<Select
        label={chosen.title}
        options={chosen.options}
        bind:value={leaderboard}
      />{/key}
  {/if}
</div>

<style>
  .games {
    display: flex;
    gap: 0.375rem;
  }
  label {
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 0.75rem;
    min-height: 3rem;
    border-radius: 0.875rem;
    background: var(--surface);
    font-weight: 900;
  }
  label:has(:checked) {
    background: color-mix(in srgb, var(--accent) 22%, var(--surface));
  }
  input {
    z-index: 1;
  }
  input:checked {
    border: 3px solid var(--accent);
  }
  @media (max-width: 47.99rem) {
    span {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
      white-space: nowrap;
    }
  }
  @media (min-width: 38rem) and (max-width: 47.99rem) {
    .games {
      display: grid;
      grid-template-columns: repeat(3, 1fr);
    }
  }
  @media (min-width: 48rem) {
    .games {
      flex-direction: column;
    }
    label {
      justify-content: start;
      padding-inline: 1rem;
    }
  }
</style>
