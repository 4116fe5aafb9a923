/** They have passwords, and stand on the public leaderboards. */
export const ACCOUNTS = ['Ada', 'Ben'];
/** They log in by card. */
export const PUPILS = ['Cleo', 'Dara'];
export const PLAYERS = [...ACCOUNTS, ...PUPILS];

/** The account that joins the pupils' class. The other is in no group. */
export const MEMBER = 'Ada';
export const IN_CLASS = [MEMBER, ...PUPILS];
