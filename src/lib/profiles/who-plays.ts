import { gateHooks } from './gate-hooks.svelte';
import { player } from './player.svelte';
import type { Profile } from '../storage/profiles/profile';
import { swapInTab } from '../storage/profiles/tab';

/** Tells whether this is the first time since the launch that anyone wonders who is playing. */
export function settleWhoPlays(): boolean {
  // Read back, since a tab that cannot remember would ask again and again.
  return swapInTab('settled', 'true') === null && swapInTab('settled') !== null;
}

/** Where the profile has pictures or a PIN, the switch waits for those. */
export function switchTo(profile: Profile): void {
  settleWhoPlays();
  if (gateHooks.holds?.(profile)) return;
  swapInTab('player', profile.id);
  player.select(profile);
}
