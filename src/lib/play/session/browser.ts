import { player } from '../../profiles/player.svelte';
import { storage } from '../../storage/device-storage';
import { readLocal, writeLocal } from '../../storage/local';
import { wakeAudio } from '../../ui/sound';
import type { HostDependencies } from './dependencies';
import { GameSaver } from './game-saver';
import { screenClock as clock } from './screen-clock';

/** Once only, since Firefox puts the question to the player. */
function askToPersist(): void {
  if (readLocal('askedToPersist')) return;
  writeLocal('askedToPersist', true);
  navigator.storage?.persist?.().catch(() => false);
}

function onVisibilityChange(call: () => void): void {
  document.addEventListener('visibilitychange', call);
}

/** One for the tab, so that an unsaved game outlives the page that it was played on. */
export const gameSaver = new GameSaver({
  player,
  storage,
  clock,
  page: { askToPersist, onVisibilityChange },
});

export const browserDependencies: HostDependencies = {
  player,
  storage,
  saver: gameSaver,
  clock,
  wakeAudio,
  adminSettings: () => readLocal('governed'),
};
