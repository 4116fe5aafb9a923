<script lang="ts">
  import { formatNumber, t } from '../../../locales/text';
  import Picture from '../../../ui/Picture.svelte';
  import type { Participant, Rival } from '../../game';

  let { me, points, rivals }: { me?: Participant; points: number; rivals: Rival[] } = $props();
</script>

<ul
  aria-label={t('Points')}
  translate="no"
  style="--name: {rivals.length > 2 ? '2.75rem' : '6rem'}"
>
  {#each me ? [{ ...me, id: '', score: points }, ...rivals] : rivals as { id, name, picture, score } (id)}
    <li class={{ me: id === '' }}>
      <Picture src={picture} size="1.125rem" />
      <span><bdi>{name}</bdi></span>
      <strong>{formatNumber(score)}</strong>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 0.75rem;
    font-size: 0.875rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.25rem;
  }
  span {
    max-width: var(--name);
    overflow: hidden;
    color: var(--quiet);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  strong {
    min-width: 2ch;
  }
  .me * {
    color: var(--accent);
  }
  .me span {
    text-decoration: underline;
  }
</style>
