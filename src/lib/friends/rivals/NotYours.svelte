<script lang="ts">
  import { base } from '$app/paths';
  import { t } from '../../locales/text';
  import { player } from '../../profiles/player.svelte';
  import PlayerSwitch from '../../profiles/PlayerSwitch.svelte';
  import { shownName } from '../../storage/profiles/profile';
  import Page from '../../ui/Page.svelte';
  import Words from '../../ui/Words.svelte';
  import type { Addressee } from './actions';

  /** A rivalry's link or page, opened by someone whom it does not name. */
  interface Props {
    addressee: Addressee;
    /** The link's game, as an ordinary challenge. */
    code?: string;
  }
  let { addressee, code }: Props = $props();

  const text = $derived.by(() => {
    if (addressee === 'rival') return t('This is your own link. Send it to your rival.');
    if (typeof addressee === 'object') {
      const name = shownName(addressee, player.profiles);
      return t('This link is for {name}. Change the player to open it.', { name });
    }
    return t(
      'This rivalry belongs to other players. If it is yours, open the link where you usually play.',
    );
  });
</script>

<Page title={t('Rivals')}>
  <p class="panel"><Words {text} /></p>
  <PlayerSwitch />
  {#if addressee === 'stranger' && code}
    <a class="key primary" href="{base}/challenge#{code}">{t('Play this game')}</a>
  {/if}
  <a class="key" href="{base}/">{t('Pick a game')}</a>
</Page>
