// The sentence for each `reason` of the API, of rooms and of the schemas in `protocol`. The server
// sends it in English, and the app words the reason again in the player's language.
import type { RecordProblem } from '../engine/verify';
import { describeInputProblem, INPUT_PROBLEMS } from './input-problems';
import { readReason, wordReason, type Figures, type Reasoned, type Wordings } from './reasons';
import { describeRecordProblem } from './record-problems';
import { plural, t } from './text';

function recordProblem(problem: RecordProblem): Wordings[string] {
  return ({ path }) => describeRecordProblem({ ...problem, path: path as string | undefined });
}

const FAILURES = {
  ...INPUT_PROBLEMS,

  // Any request
  'invalid-body': () => t('This request is not valid: check its body.'),
  'invalid-field': (figures) => t('This request is not valid: check “{field}”.', figures),
  'unreadable-request': () => t('This request could not be read.'),
  'request-too-large': () => t('That is too much to send at once.'),
  'unknown-address': () => t('There is nothing at this address.'),
  'admin-only': () => t('Only an admin can do that.'),
  'too-many-requests': () => t('Too many requests at once. Try again in a moment.'),
  'too-many-large-requests': () =>
    t('That is a lot at once. The rest can be sent in a few minutes.'),
  'caller-left': () => t('The caller left before its turn.'),
  'database-down': () => t('The server cannot reach its database. Try again in a moment.'),
  'server-fault': () => t('The server could not finish that. Try again in a moment.'),

  // Names
  'name-missing': () => t('Type a name.'),
  'name-too-long': ({ count }) =>
    plural(
      Number(count),
      'A name can have up to {count} character.',
      'A name can have up to {count} characters.',
    ),
  'name-signs': () => t('A name can have letters, digits, spaces, and _ - or .'),
  'name-without-letter': () => t('A name needs at least one letter or digit.'),
  'name-mixed-alphabets': () => t('Write the name with letters from one alphabet.'),
  'name-too-many-marks': () => t('That name has too many marks on one letter.'),
  'name-obscene': () => t('That name is not allowed here. Choose another.'),
  'name-taken': () => t('That name is taken. Choose another.'),
  'avatar-missing': () => t('Choose an avatar.'),

  // Accounts
  'password-missing': () => t('Type your password.'),
  'password-too-long': () => t('That password is too long. Choose a shorter one.'),
  'password-too-short': ({ count }) =>
    plural(
      Number(count),
      'A password needs at least {count} character.',
      'A password needs at least {count} characters.',
    ),
  'wrong-password': () => t('That is not your password.'),
  'wrong-login': () => t('That name and password do not match.'),
  'recovery-code-missing': () => t('Type your recovery code.'),
  'recovery-code-too-long': () => t('That is too long for a recovery code.'),
  'wrong-recovery-code': () => t('That name and recovery code do not match.'),
  'preference-name': () => t('That is not the name of a preference.'),
  'preference-too-large': () => t('That preference is too large to sync.'),
  'too-many-preferences': ({ count }) =>
    plural(
      Number(count),
      'An account holds up to {count} preference.',
      'An account holds up to {count} preferences.',
    ),
  'too-many-sign-ups': () => t('Too many accounts were made from here. Try again in an hour.'),
  'too-many-edits': () => t('Too many changes at once. Wait a minute, then try again.'),
  'too-many-guesses': () => t('Too many tries. Wait 15 minutes, then try again.'),
  'sign-up-closed': () => t('This server is not taking new accounts.'),
  'login-not-confirmed': () => t('That login was not confirmed. Try it again.'),
  'unknown-provider': () => t('This server does not offer that login.'),
  'account-changed': () => t('The account was changed at the same moment. Try again.'),
  'account-gone': () => t('This account no longer exists on the server.'),
  'token-expired': () => t('Log in again to go on syncing.'),

  // Sync and leaderboards
  'batch-too-large': ({ count }) =>
    plural(
      Number(count),
      'Send up to {count} game at a time.',
      'Send up to {count} games at a time.',
    ),
  'too-many-uploads': () => t('That is too many games for one hour. The rest will sync later.'),
  'account-full': () => t('This account is full. New games stay on this device.'),
  'not-a-record': () => t('This is not a valid game record.'),
  'record-newer': recordProblem({ fault: 'newer', code: 'newer' }),
  'record-bad-field': recordProblem({ fault: 'shape', code: 'bad-field' }),
  'record-bad-settings': recordProblem({ fault: 'shape', code: 'bad-settings' }),
  'record-wrong-result': recordProblem({ fault: 'replay', code: 'wrong-result' }),
  'record-too-large': (figures) => t('This game is larger than {megabytes} MB.', figures),
  'too-many-streams': () => t('Too many boards are open here.'),
  'unknown-topic': () => t('Only boards can be followed.'),
  'stream-closed': () => t('That stream has closed. Open a new one.'),

  // Families and classes
  'unknown-group': () => t('That group is gone, or you are not in it.'),
  'leaders-only': () => t('Only a leader of the group can do that.'),
  'members-only': () =>
    t('This race is only for one family or class. If it is yours, log in to join.'),
  'unknown-facts': () => t('A race needs facts such as 7×8, whose answers are whole numbers.'),
  'not-for-pupils': () => t('A pupil cannot do that. Ask your parent or teacher.'),
  'unknown-member': () => t('That player is no longer in this group.'),
  'name-taken-in-group': () => t('Another pupil in that group has this name. Change one of them.'),
  'last-leader': () => t('A group needs a leader. Invite another first, or delete the group.'),
  'wrong-card': () => t('That code is not on any card. Check it, or ask for a new card.'),
  'wrong-pictures': () => t('Those are not your pictures. Look at your card, and try again.'),
  'too-many-pictures': () => t('Too many wrong tries. Wait, or ask your parent or teacher.'),
  'unknown-link': () => t('That link no longer works. Ask for a new one.'),
  'work-ends-first': () => t('The last day cannot come before the first.'),
  'work-long-past': () => t('Those days are long past. Choose later ones.'),
  'work-without-stages': () => t('Choose at least one stage from the list.'),
  'work-for-nobody': () => t('Choose who the work is for.'),
  'work-too-long': ({ count }) =>
    plural(Number(count), 'Work can last up to {count} day.', 'Work can last up to {count} days.'),
  'too-much-work': ({ count }) =>
    plural(
      Number(count),
      'A group can have up to {count} piece of work. Remove one first.',
      'A group can have up to {count} pieces of work. Remove one first.',
    ),
  'group-full': ({ count }) =>
    plural(
      Number(count),
      'A group holds up to {count} member.',
      'A group holds up to {count} members.',
    ),
  'too-many-leaders': ({ count }) =>
    plural(
      Number(count),
      'A group can have up to {count} leader.',
      'A group can have up to {count} leaders.',
    ),
  'too-many-groups-led': ({ count }) =>
    plural(
      Number(count),
      'You can lead up to {count} group.',
      'You can lead up to {count} groups.',
    ),
  'too-many-groups-joined': ({ count }) =>
    plural(
      Number(count),
      'You can join up to {count} group.',
      'You can join up to {count} groups.',
    ),
  'too-many-links': ({ count }) =>
    plural(
      Number(count),
      'A group can have up to {count} link. Withdraw one first.',
      'A group can have up to {count} links. Withdraw one first.',
    ),

  // Admins
  'number-missing': () => t('Type a number.'),
  'number-off-step': (figures) =>
    t('Choose a number from {least} to {most}, in steps of {step}.', figures),
  'unknown-setting': () => t('That game has no such setting.'),
  'sign-up-closed-by-operator': () => t('Sign-up is closed by SIGN_UP in the server’s settings.'),
  'password-of-admin': () => t('An admin’s password cannot be reset from here.'),
  'unknown-player': () => t('No player has that name.'),
  'unknown-guest': () => t('No guest has raced under that name.'),
  'not-a-score': () => t('That is not a score.'),
  'unknown-score': () => t('That score is no longer on the server.'),
  'unknown-race': () => t('That race is no longer on the server.'),

  // Making and joining a room
  'room-code-missing': () => t('Give the room’s code, which has 8 digits.'),
  'room-not-found': () => t('Room not found'),
  'room-ended': () => t('That room has ended. Ask for a new code, or start your own.'),
  'room-unreachable': () => t('That room cannot be reached just now. Try again in a moment.'),
  'room-full': () => t('That room is full.'),
  'room-needs-update': () =>
    t('This room needs a newer Pocketwits. Update the app, then join again.'),
  'name-taken-in-room': () => t('That name is taken in this room. Choose another.'),
  'blocked-from-room': () => t('The room’s creator has closed this room to you.'),
  'big-screen-cannot-play': () => t('A big screen cannot play. Join under your own name.'),
  'not-a-live-game': () => t('That game cannot be played in a room.'),
  'log-in-to-list': () => t('Log in to list a room.'),
  'log-in-to-see-rooms': () => t('Log in to see open rooms.'),
  'listing-unavailable': () => t('Rooms cannot be listed just now. Make a private one.'),
  'server-restarting': () => t('The server is restarting. Try again in a moment.'),
  'server-full': () => t('The server is full just now. Try again in a few minutes.'),
  'too-many-wrong-codes': () => t('Too many wrong codes were tried. Wait a minute.'),
  'too-many-new-rooms': () => t('Too many rooms were made from here. Wait a few minutes.'),
  'too-many-rooms': () => t('Too many rooms are open from here. Try again in a few minutes.'),
  'too-many-players': () =>
    t('Too many players are in rooms from here. Try again in a few minutes.'),
  'too-many-seats': () => t('Too many seats are taken from here. Try again in a few minutes.'),
  'too-many-collections': () => t('Too many games were asked for from here. Wait a minute.'),

  // In a room
  'unknown-event': () => t('There is no such event.'),
  'creator-only': () => t('Only the room’s creator can do that.'),
  'not-seated': () => t('Join the room first.'),
  'only-watching': () => t('You are only watching.'),
  'player-not-in-room': () => t('There is no such player here.'),
  'not-ready': () => t('Not everyone is ready yet.'),
  'too-few-players': () => t('This game needs another player.'),
  'too-few-teams': () => t('A race of teams needs players in two teams.'),
  'unknown-team': () => t('This room has no such team.'),
  'unknown-race-level': () => t('This room has no such level.'),
  'race-options-only': () => t('Only a Math Race room has these choices.'),
  'player-needs-update': (figures) =>
    t(
      '{name} needs a newer Pocketwits for these choices. Ask them to update, or remove them.',
      figures,
    ),
  'not-started': () => t('The game has not started yet.'),
  'already-started': () => t('That game has already started.'),
  'game-over': () => t('The game is over.'),
  'answer-not-a-number': () => t('An answer is a number, or a string of one.'),
  'answer-too-soon': () => t('Wait a moment before the next answer.'),
  'too-many-inputs': () => t('Too many moves were sent from here. Wait for the next game.'),
  'too-many-messages': () => t('Too many messages at once. Slow down.'),
  'removed-from-room': () => t('The room’s creator removed you.'),
  'seat-replaced': () => t('You joined this room somewhere else, so your seat is there now.'),
  'message-fault': () => t('The server could not do that. Try again.'),
  'room-fault': () => t('That room could not do that. Try again.'),
} satisfies Wordings;

export type FailureReason = keyof typeof FAILURES;

/** A reason with its sentence. One that no table knows is only a sentence. */
export interface Explanation extends Reasoned {
  message: string;
}

export function explain(reason: FailureReason, figures?: Figures): Explanation {
  return { message: FAILURES[reason](figures ?? {}), reason, ...(figures && { figures }) };
}

/** For an issue that a schema has found. */
export function explainIssue({ message }: { message: string }): Explanation {
  const reasoned = readReason(message);
  const sentence = wordReason(FAILURES, reasoned);
  return sentence ? { message: sentence, ...reasoned } : { message };
}

/** What a form shows for an issue that a schema has found. */
export function issueText({ message }: { message: string }): string {
  return wordReason(FAILURES, readReason(message)) ?? describeInputProblem(message);
}

/** What a screen shows for a failed request or a room's error. An older server sends no reason. */
export function failureText(failure: Reasoned & ({ error: string } | { message: string })): string {
  return wordReason(FAILURES, failure) ?? ('error' in failure ? failure.error : failure.message);
}
