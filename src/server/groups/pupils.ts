// What a leader can do with the accounts that their group manages.
import * as calls from '../../lib/protocol/groups';
import { nameKey } from '../../lib/protocol/names';
import { changeCredentials, deleteUser } from '../accounts/credentials';
import { limitSignUps } from '../accounts/guard';
import { nameFields } from '../accounts/names';
import { accountWithId } from '../accounts/sessions';
import { explainName, newRecoveryCode, userWithId } from '../accounts/users';
import { Refused } from '../failure';
import { FairQueue } from '../fair-queue';
import type { Api } from '../http/api';
import { errorResponseOf, literal, type Write } from '../pocketbase/queries';
import type { Services } from '../services';
import { PAGE_BYTES, readPage } from '../sync/pages';
import { personRows, requireLeader, requirePupil, unknownMember, type PersonRow } from './access';
import { cardCodeAfter, newCardCode, printedCode } from './cards';
import { requireRoomInGroup, writeOrExplain } from './limits';
import { picturesOf } from './pictures';
import { newAlias, numberRepeats } from './pupil-names';

interface PupilCall {
  input: { groupId: string; pupilId: string };
  player: { account: { id: string } };
}

export function pupilIn({ player, name, avatar, cardCode }: PersonRow): calls.Pupil {
  return {
    id: player,
    name,
    avatar,
    cardCode: printedCode(cardCode),
    pictures: picturesOf(cardCode),
  };
}

/** For a write to a pupil whom another request has just deleted or handed over. */
function explainGone(error: unknown): never {
  throw errorResponseOf(error).status === 404 ? unknownMember() : error;
}

function change({ id }: PersonRow, body: object): Write {
  return { method: 'PATCH', collection: 'group_members', id, body };
}

export function registerPupils(api: Api, services: Services): void {
  const { database, limits, policy } = services;
  /** By leader. A page of games is large, and a password is hashed while other writes wait. */
  const costly = new FairQueue(1, 2);

  /** The pupil that the call names, if the caller leads its group. */
  async function managed({ input, player }: PupilCall): Promise<PersonRow> {
    await requireLeader(database, input.groupId, player.account.id);
    return requirePupil(database, input.groupId, input.pupilId);
  }

  async function requireFreeName(groupId: string, key: string): Promise<void> {
    const rows = await personRows(database, groupId);
    if (!rows.some((row) => row.nameKey === key)) return;
    throw new Refused('name-taken', 'name-taken-in-group', 'name');
  }

  api.handle(calls.addPupils, async ({ input, player: { account }, address, language }) => {
    const { groupId } = input;
    await requireLeader(database, groupId, account.id);
    const wanted = numberRepeats(input.names).map((name, index) => {
      return { name, nameKey: nameKey(name), avatar: input.avatars?.[index] ?? 'fox' };
    });
    const lackingIn = (rows: PersonRow[]): typeof wanted =>
      wanted.filter((pupil) => !rows.some((row) => row.nameKey === pupil.nameKey));

    const before = await personRows(database, groupId);
    const aliases = new Set(before.map(({ alias }) => alias));
    const writes = lackingIn(before).map((pupil): Write => {
      const body = {
        ...pupil,
        groupId,
        cardCode: newCardCode(),
        alias: newAlias(aliases, language),
      };
      return { method: 'POST', collection: 'new_pupils', body };
    });
    const add = (): Promise<void> =>
      writeOrExplain(database, writes, async () => {
        await requireLeader(database, groupId, account.id);
        const newcomers = lackingIn(await personRows(database, groupId)).length;
        await requireRoomInGroup(database, groupId, 'pupil', newcomers);
      });
    if (writes.length > 0) {
      await policy.requireOpenSignUp();
      await limitSignUps(limits, address, add, writes.length);
    }

    const after = await personRows(database, groupId);
    const pupils = wanted.map((pupil) => {
      const row = after.find((held) => held.nameKey === pupil.nameKey);
      if (!row) throw unknownMember();
      return pupilIn(row);
    });
    return { pupils };
  });

  api.handle(calls.renamePupil, async (call) => {
    const { groupId, pupilId, name } = call.input;
    const fields = { name, nameKey: nameKey(name) };
    await writeOrExplain(database, [change(await managed(call), fields)], async () => {
      await managed(call);
      await requireFreeName(groupId, fields.nameKey);
    });
    return { pupil: pupilIn(await requirePupil(database, groupId, pupilId)) };
  });

  api.handle(calls.renewCard, async (call) => {
    const pupil = await managed(call);
    const cardCode = cardCodeAfter(pupil.cardCode);
    const renewal = [change(pupil, { cardCode })];
    await changeCredentials(database, { id: pupil.player }, { logOut: true }, renewal).catch(
      explainGone,
    );
    return { pupil: pupilIn({ ...pupil, cardCode }) };
  });

  api.handle(calls.movePupil, async (call) => {
    const { toGroupId } = call.input;
    const leadsBoth = async (): Promise<PersonRow> => {
      const pupil = await managed(call);
      await requireLeader(database, toGroupId, call.player.account.id);
      return pupil;
    };
    const pupil = await leadsBoth();
    await writeOrExplain(database, [change(pupil, { groupId: toGroupId })], async () => {
      await leadsBoth();
      await requireFreeName(toGroupId, pupil.nameKey);
      await requireRoomInGroup(database, toGroupId, 'pupil');
    });
    return { pupil: pupilIn(pupil) };
  });

  api.handle(calls.handOverPupil, (call) =>
    costly.run(call.player.account.id, async () => {
      const { id, player } = await managed(call);
      await policy.requireOpenSignUp();
      const { name, password } = call.input;
      const { recoveryCode, recoveryHash } = newRecoveryCode();
      await changeCredentials(database, { id: player }, { password, recoveryHash }, [
        { method: 'DELETE', collection: 'group_members', id },
        {
          method: 'PATCH',
          collection: 'users',
          id: player,
          body: await nameFields(database, name),
        },
      ])
        .catch(explainName)
        .catch(explainGone);
      return { recoveryCode };
    }),
  );

  api.handle(calls.deletePupil, async (call) => {
    // Read first, so that its revision stops the deletion of a pupil who was just handed over.
    const user = await userWithId(database, call.input.pupilId);
    await managed(call);
    if (!user) throw unknownMember();
    await deleteUser(database, user);
    services.accountChanged();
    return { done: true } as const;
  });

  api.handle(calls.exportPupil, (call) =>
    costly.run(call.player.account.id, async () => {
      const { player } = await managed(call);
      const { id, name, avatar, preferences } = await accountWithId(database, player);
      const filter = `player = ${literal(id)} && seq > ${call.input.cursor}`;
      const { games, lastSeq, cutAt } = await database.use((pb) =>
        readPage(pb, filter, 'seq', PAGE_BYTES),
      );
      const cursor = Math.max(call.input.cursor, lastSeq);
      return {
        profile: { id, name, avatar, preferences },
        games,
        cursor,
        more: cutAt !== undefined,
      };
    }),
  );
}
