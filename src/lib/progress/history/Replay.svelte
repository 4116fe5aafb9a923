<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import friendPicture from 'virtual:picture/panda';
  import type { GameRecord } from '../../engine/record';
  import type { Game } from '../../games/game';
  import { t } from '../../locales/text';
  import Stage from '../../play/screens/Stage.svelte';
  import { player } from '../../profiles/player.svelte';
  import { avatarUrl } from '../../ui/avatars';
  import Icon from '../../ui/Icon.svelte';
  import ReplayControls from './ReplayControls.svelte';
  import { ReplaySession } from './replay-session.svelte';

  interface Props {
    game: Game;
    record: GameRecord;
    close: () => void;
  }
  let { game, record, close }: Props = $props();

  function start(): ReplaySession {
    const me = { name: t('You'), picture: avatarUrl(player.profile.avatar) };
    const { seated = {} } = game.opponents?.(record.settings, game.draft) ?? {};
    const rival = { name: t('Rival'), picture: friendPicture };
    return new ReplaySession(record, (seat) =>
      seat === record.seat ? me : (seated[seat] ?? rival),
    );
  }

  const session = untrack(start);

  onDestroy(() => session.stop());
</script>

<svelte:window onkeydown={(event) => event.key === 'Escape' && !event.repeat && close()} />

<Stage {game} {session}>
  {#snippet menu()}
    <button class="round" aria-label={t('Stop watching')} onclick={close}>
      <Icon name="cross" />
    </button>
  {/snippet}
  {#snippet footer()}<ReplayControls {session} duration={record.duration} />{/snippet}
</Stage>
