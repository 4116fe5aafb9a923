<script lang="ts">
  import { base } from '$app/paths';
  import { page } from '$app/state';
  import { inContext, t } from '../locales/text';

  /** Each `icon` is a path in a square of 24. */
  const PLACES = $derived([
    { path: '/', label: inContext('tab', 'Play'), icon: 'M7 4.5v15l12-7.5z' },
    {
      path: '/learn',
      label: inContext('tab', 'Learn'),
      icon: 'M12 3.5l2.6 5.6 6.1.7-4.5 4.2 1.2 6-5.4-3-5.4 3 1.2-6-4.5-4.2 6.1-.7z',
    },
    {
      path: '/lobby',
      label: inContext('tab', 'Together'),
      icon: 'M9 11a3.3 3.3 0 1 0 0-6.6A3.3 3.3 0 0 0 9 11zm-6 8.5a6 5 0 0 1 12 0zM16 4.7a3.2 3.2 0 0 1 0 6m2.5 4.3q2.5 1.5 2.5 4.5',
    },
    {
      path: '/leaderboards',
      label: inContext('tab', 'Boards'),
      icon: 'M7.5 4h9v6a4.5 4.5 0 01-9 0zm0 2H4q0 5 3.7 5m8.8-5H20q0 5-3.7 5M12 14.5V20m-4 0h8',
    },
    { path: '/progress', label: inContext('tab', 'Progress'), icon: 'M6 20v-6m6 6V4m6 16V9' },
  ]);

  /** The pages of groups are reached from Together. */
  function currentOf(path: string): 'page' | 'true' | undefined {
    if (page.route.id === path) return 'page';
    return path === '/lobby' && page.route.id?.startsWith('/group') ? 'true' : undefined;
  }
</script>

<nav aria-label={t('Main')}>
  {#each PLACES as { path, label, icon } (path)}
    <a href={base + path} aria-current={currentOf(path)}>
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d={icon} /></svg>{label}
    </a>
  {/each}
</nav>

<style>
  nav {
    position: sticky;
    inset-block-end: 0;
    z-index: 2;
    display: flex;
    justify-content: center;
    padding-bottom: env(safe-area-inset-bottom);
    background: #181b3c;
  }
  a {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.125rem;
    min-width: 44px;
    max-width: 9rem;
    min-height: 3.5rem;
    outline-offset: -4px;
    color: var(--quiet);
    /* Five words must fit side by side, however large the default font. */
    font-size: min(0.8125rem, 3.6vw);
    font-weight: 800;
    line-height: 1.15;
    text-align: center;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  svg {
    flex: none;
    width: 1.5rem;
    height: 1.5rem;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  [aria-current] {
    color: var(--yellow);
  }
  [aria-current] svg {
    fill: currentColor;
    stroke-width: 2.6;
  }
  @media (forced-colors: active) {
    [aria-current] {
      text-decoration: underline;
    }
  }
  @media (max-height: 24rem) {
    a {
      min-height: 2.75rem;
    }
    svg {
      width: 1.125rem;
      height: 1.125rem;
    }
  }
  @media (min-width: 48rem) and (min-height: 32rem) {
    nav {
      position: static;
      width: min(44rem, 100% - 3rem);
      margin: 1rem auto 0;
      padding: 0.25rem;
      border-radius: 2rem;
    }
    a {
      flex-direction: row;
      gap: 0.5rem;
      max-width: none;
      min-height: 3rem;
      border-radius: 1.5rem;
      font-size: 1rem;
    }
    [aria-current] {
      background: var(--surface);
    }
  }
  @media print {
    nav {
      display: none;
    }
  }
</style>
