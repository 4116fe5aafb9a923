import { player } from './player.svelte';
import type { Profile } from './profile';
import { swapInTab } from './tab';

/** Tells whether this is the first time since the launch that anyone wonders who is playing. */
export function settleWhoPlays(): boolean {
  // Read back, since a tab that cannot remember would ask again and again.
  return swapInTab('settled', 'true') === null && swapInTab('settled') !== null;
}

export function switchTo(profile: Profile): void {
  settleWhoPlays();
  swapInTab('player', profile.id);
  player.select(profile);
}

/** Switches to the profile with this name, which is made if need be. False if it cannot be saved. */
export async function playAs(name: string, isGuest = false): Promise<boolean> {
  const profile = await player.write(async ({ db }) => {
    const { findOrCreateProfile } = await import('./choose-profile');
    return db.withRetry(() => findOrCreateProfile(db, name, isGuest));
  });
  if (profile) switchTo(profile);
  return profile !== null;
}
