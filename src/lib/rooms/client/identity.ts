import { randomId, utcOffsetAt } from '../../engine/new-log';
import { stream } from '../../engine/random';
import { nameKey } from '../../protocol/names';
import type { Sent } from '../../protocol/rooms';
import type { readLocal, writeLocal } from '../../storage/local';
import { isNameless, type Profile } from '../../storage/profiles/profile';
import type { swapInTab } from '../../storage/profiles/tab';
import { FREE_AVATARS } from '../../ui/avatar-list';

/** The name under which someone asks for a seat. */
export interface SeatRequest {
  name: string;
  /** Leaves the profile's account out of it. */
  asGuest: boolean;
}

/** Who sits in this tab's seat. It stays the same when the device changes its player. */
export interface Occupant {
  profileId: string;
  key: string;
  request: SeatRequest;
  credentials: Promise<Credentials>;
}

type Credentials = Omit<Sent<'join-room'>, 'roomId'>;

interface RememberedSeat extends SeatRequest {
  roomId: string;
  profileId: string;
}

interface IdentityDependencies {
  player: { readonly profile: Profile; token(): Promise<string | undefined> };
  readLocal: typeof readLocal;
  writeLocal: typeof writeLocal;
  swapInTab: typeof swapInTab;
}

const firstWord = (name: string): string => nameKey(name.trim().split(/\s/)[0]);

/** Who this tab is in rooms, and what it must remember of that through a reload. */
export class RoomIdentity {
  // Where storage is denied, these copies last until a reload.
  readonly #keysByProfile = new Map<string, string>();
  #seat: RememberedSeat | null = null;

  constructor(private readonly dependencies: IdentityDependencies) {}

  /** Notes this tab's seat, so that a reload returns to it with no question asked. */
  rememberSeat(roomId: string, { request, profileId }: Occupant): void {
    this.#seat = { ...request, roomId, profileId };
    this.dependencies.swapInTab('seat', JSON.stringify(this.#seat));
  }

  recallSeat(roomId: string): SeatRequest | null {
    const { player, swapInTab } = this.dependencies;
    const seat = this.#seat ?? (JSON.parse(swapInTab('seat') ?? 'null') as RememberedSeat | null);
    return seat?.roomId === roomId && seat.profileId === player.profile.id ? seat : null;
  }

  suggestedName(): string {
    const { player, readLocal } = this.dependencies;
    const { profile } = player;
    // What they typed before they became a pupil may be their whole name.
    if (profile.alias) return profile.name;
    return (
      readLocal<string>(`room-name.${profile.id}`) ?? (isNameless(profile) ? '' : profile.name)
    );
  }

  rememberName(name: string): void {
    const { player, writeLocal } = this.dependencies;
    writeLocal(`room-name.${player.profile.id}`, name);
  }

  /** For a name that the device's player has typed. Any but their account's makes them a guest. */
  requestFor(name: string): SeatRequest {
    const { profile } = this.dependencies.player;
    const asGuest = !profile.loggedIn || (name !== profile.name && name !== profile.alias);
    if (asGuest) this.rememberName(name);
    return { name, asGuest };
  }

  /** The device's player of this moment. */
  occupantFor(asked: SeatRequest): Occupant {
    const { id: profileId, name, alias } = this.dependencies.player.profile;
    // A room shows a pupil's alias, and must do so even where it cannot check their token.
    const isOwnName = alias && firstWord(asked.name) === firstWord(name);
    const request = isOwnName ? { ...asked, name: alias } : asked;
    const key = this.#seatKey(profileId);
    return { profileId, key, request, credentials: this.#credentialsFor(request, key) };
  }

  /** Whether this tab has moved on from that result, which a reload must then not bring back. */
  hasClosedResult(match: string): boolean {
    return this.dependencies.swapInTab('closed-result') === match;
  }

  closeResult(match: string): void {
    this.dependencies.swapInTab('closed-result', match);
  }

  #seatKey(profileId: string): string {
    const { readLocal, writeLocal } = this.dependencies;
    const stored = readLocal<string>(`room-key.${profileId}`);
    const key = stored ?? this.#keysByProfile.get(profileId) ?? randomId(24);
    this.#keysByProfile.set(profileId, key);
    writeLocal(`room-key.${profileId}`, key);
    return key;
  }

  async #credentialsFor({ name, asGuest }: SeatRequest, key: string): Promise<Credentials> {
    const { player } = this.dependencies;
    const { profile } = player;
    // Else a class of new players would all be foxes.
    const avatar = isNameless(profile) ? stream(name, 'avatar').pick(FREE_AVATARS) : profile.avatar;
    const token = profile.loggedIn && !asGuest ? await player.token() : undefined;
    const utcOffset = utcOffsetAt(new Date());
    return { username: name, key, token, avatar, utcOffset, keepsRecord: true };
  }
}
