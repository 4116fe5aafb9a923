import type { Clock } from '../engine/clock';
import { explain } from '../locales/failures';
import { t } from '../locales/text';
import type { AccountSession } from '../protocol/account';
import type { InputOf } from '../protocol/endpoint';
import { logInByPictures } from '../protocol/group-logins';
import { WRONG_TRIES } from '../protocol/pictures';
import type { DeviceDatabase } from '../storage/database';
import { isActive } from '../storage/profiles/links';
import type { Profile } from '../storage/profiles/profile';
import { keepSecret, noteWrongTries, trySecret } from '../storage/profiles/secrets';
import { CallFailure, failedWith, type Call } from '../sync/engine/api';
import { openSession } from '../sync/engine/linking';

/** How long a pupil whom the device knows waits for a server that says nothing. */
const PATIENCE = 4000;
/** No profile has this id, so a login takes no guest's games along. */
const NOBODY = '';

interface Dependencies {
  db: DeviceDatabase;
  call: Call;
  clock: Clock;
  now: () => number;
}

type Attempt = InputOf<typeof logInByPictures>;

function withinPatience<T>(clock: Clock, answer: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const cancel = clock.after(PATIENCE, () => reject(new CallFailure('no-answer')));
    answer.then(resolve, reject).finally(cancel);
  });
}

async function enterOffline(
  { db, now }: Dependencies,
  known: Profile | undefined,
  secret: string,
): Promise<Profile> {
  const verdict = known && (await trySecret(db, 'pictures', known.id, secret, now()));
  if (known && verdict === 'right') return known;
  if (verdict === 'wrong') throw new CallFailure('wrong-code', explain('wrong-pictures').message);
  if (verdict === 'wait') throw new CallFailure('too-many', explain('too-many-pictures').message);
  throw new CallFailure(
    'no-answer',
    t('Your first login here needs the internet. Try again when this device is online.'),
  );
}

/**
 * Gives the pupil's profile, or rejects with a sentence for the pupil. The server decides while it
 * can be reached, so a new card or a lifted wait counts at once.
 */
export async function enterByPictures(
  dependencies: Dependencies,
  attempt: Attempt,
): Promise<Profile> {
  const { db, call, clock, now } = dependencies;
  const secret = attempt.pictures.join();
  const bound = await db.profiles.get({ accountId: attempt.pupilId });
  const known = bound && isActive(await db.links.get(bound.id)) ? bound : undefined;
  let session: AccountSession;
  try {
    const answer = call(logInByPictures, attempt);
    session = await (known ? withinPatience(clock, answer) : answer);
  } catch (error) {
    if (failedWith(error, 'no-answer', 'foreign', 'unavailable')) {
      return enterOffline(dependencies, known, secret);
    }
    // Counted here too, so that cutting the network gives no more tries.
    if (known && failedWith(error, 'wrong-code', 'too-many') && error.field === 'pictures') {
      const tries = error.code === 'too-many' ? WRONG_TRIES[0].most : 1;
      await noteWrongTries(db, 'pictures', known.id, Array<number>(tries).fill(now()));
    }
    throw error;
  }
  const profile = await openSession(db, NOBODY, session, false);
  await keepSecret(db, 'pictures', profile.id, secret);
  return profile;
}
