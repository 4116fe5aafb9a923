// Set work, and what a group's report reads. No trigger here runs when a game is stored.

const text = (name) => ({ name, type: 'text' });
const number = (name) => ({ name, type: 'number' });
const json = (name) => ({ name, type: 'json', maxSize: 5000000 });

const COLLECTIONS = [
  {
    // `memberIds` is null for the whole group.
    name: 'assignments',
    fields: [text('groupId'), number('setAt'), json('memberIds'), json('work')],
    indexes: ['CREATE INDEX assignments_by_group ON assignments (groupId)'],
  },
  {
    // Its id is the player's. The large columns come last, where SQLite need not read them.
    name: 'member_summaries',
    fields: [json('stamp'), json('figures'), json('days'), json('summary')],
  },
  // Its id is the player's. It is apart from the summary, since PocketBase writes a row whole.
  { name: 'member_syncs', fields: [number('syncedAt')] },
];

const isFor = (player) => `EXISTS (SELECT 1 FROM json_each(memberIds) WHERE value = ${player})`;
const IS_FOR_ALL = "COALESCE(json_type(memberIds), 'null') = 'null'";

const VIEWS = {
  member_figures: `
    SELECT m.id, m.groupId, m.player, y.syncedAt, s.stamp, s.figures,
      CAST(COALESCE(l.games || '-' || l.weight, '0-0') AS TEXT) AS digest,
      CAST(COALESCE(l.marks || '-' || l.marksWeight, '0-0') AS TEXT) AS marksDigest
    FROM group_members m LEFT JOIN ledgers l ON l.id = m.player
      LEFT JOIN member_summaries s ON s.id = m.player LEFT JOIN member_syncs y ON y.id = m.player
    WHERE m.role != 'leader'`,
  member_days: `
    SELECT m.id, m.groupId, m.player, s.days
    FROM group_members m CROSS JOIN member_summaries s ON s.id = m.player`,
  member_work: `
    SELECT m.id, m.groupId, m.player, m.role, g.name, g.kind, g.boards, y.syncedAt, s.stamp, (
      SELECT json_group_array(json(work) ORDER BY setAt DESC) FROM assignments
      WHERE groupId = m.groupId AND m.role != 'leader' AND (${IS_FOR_ALL} OR ${isFor('m.player')})
    ) AS work
    FROM group_members m CROSS JOIN groups g ON g.id = m.groupId
      LEFT JOIN member_summaries s ON s.id = m.player LEFT JOIN member_syncs y ON y.id = m.player`,
  game_times: 'SELECT id, player, gameId, seq, startedAt, bytes FROM games WHERE NOT removed',
};

const IN_GROUP = `
  CAST(EXISTS (SELECT 1 FROM group_members WHERE player = u.id) AS BOOL) AS isInGroup,`;

const placesOf = (player) => `
  SELECT 1 FROM group_members WHERE player = ${player} AND role != 'leader'`;

const CHECK_ASSIGNMENT = `
  SELECT RAISE(ABORT, 'The group or a member is gone, or the group has too much work.')
  WHERE NOT EXISTS (SELECT 1 FROM groups WHERE id = NEW.groupId)
    OR (SELECT COUNT(*) FROM assignments WHERE groupId = NEW.groupId) > 50
    OR EXISTS (
      SELECT 1 FROM json_each(NEW.memberIds) named
      WHERE named.value IS NOT NULL
        AND NOT EXISTS (${placesOf('named.value')} AND groupId = NEW.groupId));`;

const FORGET_MEMBER = `
  UPDATE assignments
  SET memberIds = (SELECT json_group_array(value) FROM json_each(memberIds) WHERE value != OLD.player)
  WHERE groupId = OLD.groupId AND ${isFor('OLD.player')};
  DELETE FROM assignments WHERE groupId = OLD.groupId AND memberIds = '[]';
  DELETE FROM member_summaries WHERE id = OLD.player AND NOT EXISTS (${placesOf('OLD.player')});
  DELETE FROM member_syncs WHERE id = OLD.player AND NOT EXISTS (${placesOf('OLD.player')});`;

/** A write that was under way when its player left must not bring their data back. */
const membersOnly = (table) => `
  CREATE TRIGGER ${table}_guarded BEFORE INSERT ON ${table}
  WHEN NOT EXISTS (${placesOf('NEW.id')}) BEGIN SELECT RAISE(IGNORE); END;`;

const TRIGGERS = `
  CREATE TRIGGER assignments_added AFTER INSERT ON assignments BEGIN ${CHECK_ASSIGNMENT} END;

  CREATE TRIGGER assignments_replaced AFTER UPDATE OF setAt ON assignments
  BEGIN ${CHECK_ASSIGNMENT} END;

  CREATE TRIGGER group_work_deleted AFTER DELETE ON groups BEGIN
    DELETE FROM assignments WHERE groupId = OLD.id;
  END;

  CREATE TRIGGER member_left AFTER DELETE ON group_members BEGIN ${FORGET_MEMBER} END;

  CREATE TRIGGER member_moved AFTER UPDATE OF groupId, role ON group_members
  WHEN NEW.groupId != OLD.groupId OR NEW.role != OLD.role BEGIN ${FORGET_MEMBER} END;

  ${membersOnly('member_summaries')}
  ${membersOnly('member_syncs')}`;

migrate((app) => {
  for (const collection of COLLECTIONS) app.save(new Collection({ type: 'base', ...collection }));
  for (const [name, viewQuery] of Object.entries(VIEWS)) {
    app.save(new Collection({ type: 'view', name, viewQuery }));
  }
  const accounts = app.findCollectionByNameOrId('accounts');
  accounts.viewQuery = accounts.viewQuery.replace('u.avatar,', `u.avatar, ${IN_GROUP}`);
  app.save(accounts);
  app.db().newQuery(TRIGGERS).execute();
});
