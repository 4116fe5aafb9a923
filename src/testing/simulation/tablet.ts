import 'fake-indexeddb/auto';
import { systemClock } from '../../lib/engine/clock';
import type { Random } from '../../lib/engine/random';
import { isActive } from '../../lib/storage/profiles/links';
import { caller } from '../../lib/sync/engine/api';
import { logOut } from '../../lib/sync/engine/linking';
import { Syncer } from '../../lib/sync/engine/syncer';
import { Device } from '../device';
import { TestClock } from '../rooms-clock';
import type { History } from './history';
import type { Host } from './host';

/** Longer than a device waits for any answer. */
const SLEEP = 120_000;

/** A shared device, and the person who has it just now. */
export class Tablet {
  readonly device: Device;
  /** Requests that the network has kept, and may yet deliver. */
  readonly strays: (() => Promise<unknown>)[] = [];
  /** It stands still, so a busy machine sets off no timeout. */
  readonly #clock = new TestClock();
  #skew = 0;

  constructor(
    private readonly host: Host,
    private readonly history: History,
    public player: string,
  ) {
    this.device = new Device(host.server.url, undefined, this.#clock);
  }

  async play(games: number): Promise<void> {
    for (let game = 0; game < games; game++) {
      await this.device.play(this.history.play(this.player, this.#skew));
    }
  }

  /** Logs in if the app would ask for it, and always agrees to take guest games along. */
  async attend(): Promise<void> {
    const { db, profileId } = this.device;
    if (!isActive(await db.links.get(profileId))) await this.switchTo(this.player);
  }

  async switchTo(player: string): Promise<void> {
    await this.device.logIn(await this.host.logIn(player));
    this.player = player;
  }

  /** Goes to any of the device's profiles, which needs no login. That player sets the clock right. */
  async passOn(random: Random): Promise<void> {
    const links = await this.device.db.links.toArray();
    if (links.length === 0) return;
    // Their ids are random, so the order of the table would differ from run to run.
    links.sort((a, b) => a.account.name.localeCompare(b.account.name));
    const { profileId, account } = random.pick(links);
    this.device.profileId = profileId;
    this.player = account.name;
    this.#skew = 0;
  }

  /** The id of a player's profile. Before its first login, that is the guest's. */
  async profileOf(player: string): Promise<string | undefined> {
    if (player === this.player) return this.device.profileId;
    return (await this.device.db.profiles.toArray()).find(({ name }) => name === player)?.id;
  }

  /** The revision at which this device shows a game under a player, if it does. */
  async revisionOf(player: string, id: string): Promise<number | undefined> {
    const { db } = this.device;
    const profileId = await this.profileOf(player);
    if (!profileId || !(await db.games.get([profileId, id]))) return undefined;
    return (await db.marks.get([profileId, id]))?.revision ?? 0;
  }

  logOut(): Promise<void> {
    return logOut(this.device.db, this.device.profileId);
  }

  /** Sets the calendar wrong by `skew`, and lets every timer run out, as a long sleep does. */
  skewClock(skew: number): void {
    this.#skew = skew;
    this.#clock.skip(SLEEP);
  }

  /** A second tab, which has taken the lock from a frozen first one. */
  syncInAnotherTab(): Promise<unknown[]> {
    const call = caller({ url: this.host.server.url, fetch, clock: systemClock });
    const { db } = this.device;
    return new Syncer({ db, call }).sync();
  }

  async deliverStrays(): Promise<void> {
    for (const deliver of this.strays.splice(0).reverse()) await deliver().catch(() => null);
  }
}
