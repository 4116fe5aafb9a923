// The checks between a stranger's request and a room, the same over HTTP and over a socket.
import { createHash } from 'node:crypto';
import type * as v from 'valibot';
import type { Settings } from '../../../lib/engine/record';
import { LIVE_GAMES, liveGameFor } from '../../../lib/games/live-games';
import type { LiveGame } from '../../../lib/games/live-game';
import type { Account } from '../../../lib/protocol/account';
import type { openGroupRace } from '../../../lib/protocol/group-races';
import type { createRoom, Received } from '../../../lib/protocol/rooms';
import { forGroup } from '../../../lib/protocol/rooms-options';
import { refusePupil } from '../../accounts/guard';
import { checkName } from '../../accounts/names';
import { Refused } from '../../failure';
import { personRow, requireLeader } from '../../groups/access';
import type { Services } from '../../services';
import { AccountChecks } from './account-checks';
import { within } from '../timer';
import type {
  ConnectionId,
  Founder,
  Join,
  Reply,
  RoomMessage,
  Rooms,
  RoomSetup,
  Visitor,
} from '../messages';
import { checkedOptions, checkedSettings } from '../options';
import { requirePlayerName } from '../refusals';

const MINUTE = 60_000;
// For one address, which may be a school of 1,000. A right code counts while it is being tried.
export const ROOMS_IN_TEN_MINUTES = 4000;
export const WRONG_CODES_A_MINUTE = 3000;
export const COLLECTIONS_A_MINUTE = 12_000;
/** Making a room and taking its seat each check the token, and together may take 3 s. */
const TOKEN_TIMEOUT = 1200;
/** A room cannot be listed without its account, so this waits for as long as it may. */
const LISTING_TIMEOUT = 2800;
/** After this, a group's room takes back only those who hold a seat, and others try again. */
const MEMBER_TIMEOUT = 2800;

type JoinRequest = Omit<Received<'join-room'>, 'roomId'>;
type Creation = v.InferOutput<typeof createRoom.input>;
type GroupCreation = v.InferOutput<typeof openGroupRace.input>;

function tooManyCodes(): Refused {
  return new Refused('too-many', 'too-many-wrong-codes');
}

function seatOf({ id, name, listed, hidden }: Account): Pick<Visitor, 'name' | 'account'> {
  return { name, account: { id, isPublic: listed && !hidden } };
}

/** Someone whose token could not be checked in time is a guest. */
function visitorOf(
  request: JoinRequest,
  account: Account | null | undefined,
  from: string,
): Visitor {
  const { username, key, keepsRecord, avatar = 'fox', utcOffset = 0 } = request;
  const address = createHash('sha256').update(from).digest('base64url').slice(0, 16);
  const visitor = { key, keepsRecord, avatar, utcOffset, address };
  if (account) return { ...visitor, ...seatOf(account) };
  const checked = checkName(username);
  if ('problem' in checked) throw new Refused('bad-input', checked.problem, 'username');
  return { ...visitor, name: checked.name };
}

export class RoomAdmission {
  readonly #accounts: AccountChecks;

  constructor(
    private readonly rooms: Rooms,
    private readonly services: Services,
  ) {
    this.#accounts = new AccountChecks(services);
  }

  async create(request: Creation, address: string): Promise<string> {
    const { game = LIVE_GAMES[0].rules.id, listed, countGuests, watching } = request;
    const live = liveGameFor(game);
    if (!live) throw new Refused('bad-input', 'not-a-live-game', 'game');
    const settings = this.#settingsFor(live, request.settings);
    const options = checkedOptions(live, request.options);
    if (options && !request.key) throw new Refused('needs-update', 'room-needs-update');
    const timeout = listed ? LISTING_TIMEOUT : TOKEN_TIMEOUT;
    const account = await within(this.services.clock, timeout, this.#accounts.check(request.token));
    const visitor = visitorOf(request, account, address);
    if (visitor.key && !watching) requirePlayerName(visitor.name);
    if (listed && account === null) throw new Refused('forbidden', 'log-in-to-list');
    if (listed && account) refusePupil(account);
    if (listed && !account) {
      throw new Refused('unavailable', 'listing-unavailable');
    }
    const setup = { game, settings, options, listed, countGuests };
    return this.#open(setup, { ...visitor, watching }, address);
  }

  async createForGroup(request: GroupCreation, leader: Account, address: string): Promise<string> {
    const { groupId, key, utcOffset, watching } = request;
    await requireLeader(this.services.database, groupId, leader.id);
    const { name: username, avatar } = leader;
    const visitor = visitorOf({ username, avatar, key, utcOffset }, leader, address);
    if (!watching) requirePlayerName(visitor.name);
    const [race] = LIVE_GAMES;
    const settings = this.#settingsFor(race, {});
    const options = checkedOptions(race, forGroup(request.options));
    const setup = { game: race.rules.id, settings, options, groupId, listed: false };
    return this.#open(setup, { ...visitor, watching }, address);
  }

  /** Past the limit of wrong codes, those who hold a seat can still return to it. */
  async join(
    request: Received<'join-room'>,
    from: ConnectionId | null,
    address: string,
  ): Promise<Reply> {
    const { roomId, versions } = request;
    const checking = this.#accounts.check(request.token);
    const account = await within(this.services.clock, TOKEN_TIMEOUT, checking);
    const visitor = visitorOf(request, account, address);
    const reply = await this.#tryCode(address, async (onlyReturning) => {
      const join: Join = { type: 'join', from, visitor, versions, onlyReturning };
      const first = await this.rooms.deliver(roomId, join);
      const asMember = first.groupId && (await this.#asMember(join, first.groupId, checking));
      return asMember ? this.rooms.deliver(roomId, asMember) : first;
    });
    if (account === undefined && from !== null && !reply.refusal) {
      // If the room cannot be reached by then, the seat stays a guest's.
      this.#identifyLater(roomId, from, checking).catch(() => undefined);
    }
    return reply;
  }

  /** For a sender with no seat in that room, to whom the answer tells whether it exists. */
  deliverWithoutSeat(roomId: string, message: RoomMessage, address: string): Promise<Reply> {
    return this.#tryCode(address, async (isPastLimit) => {
      if (isPastLimit) throw tooManyCodes();
      return this.rooms.deliver(roomId, message);
    });
  }

  /** Null also while PocketBase is down, when everyone plays as a guest. */
  async accountFor(token: string | undefined): Promise<Account | null> {
    return (await this.#accounts.check(token)) ?? null;
  }

  async allowCollecting(address: string): Promise<void> {
    if (await this.services.limits.take(`collect:${address}`, COLLECTIONS_A_MINUTE, MINUTE)) return;
    throw new Refused('too-many', 'too-many-collections');
  }

  async #open(setup: RoomSetup, founder: Founder, address: string): Promise<string> {
    if (!(await this.services.limits.take(`rooms:${address}`, ROOMS_IN_TEN_MINUTES, 10 * MINUTE))) {
      throw new Refused('too-many', 'too-many-new-rooms');
    }
    return this.rooms.open(setup, [founder]);
  }

  /** The same join for a group's room, or null for someone who is not in that group. */
  async #asMember(
    join: Join,
    groupId: string,
    checking: Promise<Account | null | undefined>,
  ): Promise<Join | null> {
    const { clock, database } = this.services;
    const finding = checking.then(async (account) => {
      if (!account) return account;
      const row = await personRow(database, groupId, account.id);
      const visitor = { ...join.visitor, ...seatOf(account) };
      return row ? { ...join, visitor, nameInGroup: row.name } : null;
    });
    const found = await within(clock, MEMBER_TIMEOUT, finding).catch(() => undefined);
    return found === undefined ? { ...join, nameInGroup: null } : found;
  }

  async #tryCode(
    address: string,
    attempt: (isPastLimit: boolean) => Promise<Reply>,
  ): Promise<Reply> {
    const { limits } = this.services;
    const key = `room-codes:${address}`;
    const isAllowed = await limits.take(key, WRONG_CODES_A_MINUTE, MINUTE);
    const reply = await attempt(!isAllowed);
    const isWrong = reply.refusal?.code === 'not-found';
    if (isWrong && !isAllowed) throw tooManyCodes();
    if (!isWrong && isAllowed) await limits.giveBack(key);
    return reply;
  }

  async #identifyLater(
    roomId: string,
    from: ConnectionId,
    checking: Promise<Account | null | undefined>,
  ): Promise<void> {
    const account = await checking;
    if (account) await this.rooms.deliver(roomId, { type: 'identified', from, ...seatOf(account) });
  }

  /** By the newest version, which knows every setting. */
  #settingsFor(live: LiveGame, chosen: Settings | undefined): Settings {
    const { rules, draft, fixed } = live;
    const wanted = { ...draft, ...chosen, ...fixed, ...this.services.adminSettings()[rules.id] };
    return checkedSettings(live, wanted);
  }
}
