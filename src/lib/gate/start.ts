import { flushSync, mount } from 'svelte';
import { gateHooks } from '../profiles/gate-hooks.svelte';
import { keepLoginLanguage } from '../profiles/language/login.svelte';
import { player } from '../profiles/player.svelte';
import { switchTo } from '../profiles/who-plays';
import type { Locks } from '../storage/profiles/locks';
import type { Profile } from '../storage/profiles/profile';
import { Gate } from './gate.svelte';
import GateView from './GateView.svelte';
import { pass } from './pass.svelte';

function enter(profile: Profile): void {
  switchTo(profile);
  keepLoginLanguage(profile);
}

const gate = new Gate({ pass, player, switchTo: enter });
mount(GateView, { target: document.body, props: { gate } });
gateHooks.holds = (profile, action) => gate.holds(profile, action);

const showTiles = (): void => void (gate.isChoosing = true);
const endTurn = (): void => pass.end();

export function showGate(locks: Locks): void {
  gate.locks = locks;
  gateHooks.showTiles = locks.device && showTiles;
  gateHooks.endTurn = locks.device && endTurn;
  flushSync();
}
