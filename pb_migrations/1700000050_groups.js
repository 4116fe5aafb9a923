// Families and classes. Triggers keep their limits and remove what belongs to them, in the write
// itself, so that requests sent at once cannot pass a limit together or leave a pupil behind.

const text = (name) => ({ name, type: 'text' });

const COLLECTIONS = [
  { name: 'groups', fields: [text('name'), text('kind'), { name: 'boards', type: 'bool' }] },
  {
    // Only a pupil has a name and a card here. Its name in `users` is an alias.
    name: 'group_members',
    fields: ['groupId', 'player', 'role', 'name', 'nameKey', 'cardCode'].map(text),
    indexes: [
      'CREATE UNIQUE INDEX group_members_by_group ON group_members (groupId, player)',
      'CREATE INDEX group_members_by_player ON group_members (player, role)',
      'CREATE INDEX group_members_by_card ON group_members (cardCode)',
      "CREATE UNIQUE INDEX group_members_one_card ON group_members (cardCode) WHERE role = 'pupil'",
      "CREATE UNIQUE INDEX group_members_one_name ON group_members (groupId, nameKey) WHERE role = 'pupil'",
    ],
  },
  {
    name: 'group_links',
    fields: [...['groupId', 'kind', 'code'].map(text), { name: 'createdAt', type: 'number' }],
    indexes: [
      'CREATE UNIQUE INDEX group_links_by_code ON group_links (code)',
      'CREATE INDEX group_links_by_group ON group_links (groupId)',
    ],
  },
  {
    // Always empty. A row written here makes an account without hashing a password for it.
    name: 'new_pupils',
    fields: ['groupId', 'name', 'nameKey', 'cardCode', 'alias', 'avatar'].map(text),
  },
  // Always empty. A row written here joins a group, and spends a leader's link.
  { name: 'link_uses', fields: ['code', 'player'].map(text) },
];

const VIEWS = {
  group_people: `
    SELECT m.id, m.groupId, m.player, m.role, m.nameKey, m.cardCode, u.avatar,
      CAST(IIF(m.role = 'pupil', m.name, u.name) AS TEXT) AS name, u.name AS alias
    FROM group_members m CROSS JOIN users u ON u.id = m.player`,
  memberships: `
    SELECT m.id, m.groupId, m.player, m.role, g.name, g.kind, g.boards,
      CAST((SELECT COUNT(*) FROM group_members WHERE groupId = g.id AND role = 'pupil') AS INT)
        AS pupils,
      CAST((SELECT COUNT(*) FROM group_members WHERE groupId = g.id AND role = 'leader') AS INT)
        AS leaders
    FROM group_members m CROSS JOIN groups g ON g.id = m.groupId`,
};

const PUPIL_NAME = `
  CAST(COALESCE((SELECT name FROM group_members WHERE player = u.id AND role = 'pupil'), '') AS TEXT)
    AS pupilName,`;

// Leaders are counted apart from the others, both in a group and for an account.
const countLike = (column) => `(
  SELECT COUNT(*) FROM group_members
  WHERE ${column} = NEW.${column} AND (role = 'leader') = (NEW.role = 'leader'))`;

const CHECK_MEMBER = `
  SELECT RAISE(ABORT, 'The group or the account is gone.')
  WHERE NOT EXISTS (SELECT 1 FROM groups WHERE id = NEW.groupId)
    OR NOT EXISTS (SELECT 1 FROM users WHERE id = NEW.player);
  SELECT RAISE(ABORT, 'The group is full.')
  WHERE ${countLike('groupId')} > IIF(NEW.role = 'leader', 20, 200);
  SELECT RAISE(ABORT, 'The account has too many groups.') WHERE ${countLike('player')} > 50;`;

const hasOtherLeader = (groupId, player) => `EXISTS (
  SELECT 1 FROM group_members other
  WHERE other.groupId = ${groupId} AND other.role = 'leader' AND other.player != ${player})`;

const PUPILS = "SELECT player FROM group_members WHERE groupId = OLD.id AND role = 'pupil'";

const TRIGGERS = `
  CREATE TRIGGER group_members_added AFTER INSERT ON group_members BEGIN ${CHECK_MEMBER} END;

  CREATE TRIGGER group_members_moved AFTER UPDATE OF groupId, role ON group_members
  WHEN NEW.groupId != OLD.groupId OR NEW.role != OLD.role BEGIN ${CHECK_MEMBER} END;

  CREATE TRIGGER group_leaders_removed AFTER DELETE ON group_members WHEN OLD.role = 'leader' BEGIN
    SELECT RAISE(ABORT, 'A group needs a leader.')
    WHERE EXISTS (SELECT 1 FROM groups WHERE id = OLD.groupId)
      AND NOT ${hasOtherLeader('OLD.groupId', 'OLD.player')};
    -- Every leader has seen these links, and could come back by one.
    DELETE FROM group_links WHERE groupId = OLD.groupId AND kind = 'leader';
  END;

  CREATE TRIGGER group_links_added AFTER INSERT ON group_links BEGIN
    SELECT RAISE(ABORT, 'The group is gone, or has too many links.')
    WHERE NOT EXISTS (SELECT 1 FROM groups WHERE id = NEW.groupId)
      OR (SELECT COUNT(*) FROM group_links WHERE groupId = NEW.groupId) > 20;
  END;

  CREATE TRIGGER new_pupils_added BEFORE INSERT ON new_pupils BEGIN
    SELECT RAISE(IGNORE) FROM group_members
    WHERE groupId = NEW.groupId AND nameKey = NEW.nameKey AND role = 'pupil';
    -- No name finds this key, and no password fits this hash.
    INSERT INTO users (id, name, nameKey, avatar, password, tokenKey)
    VALUES (NEW.id, NEW.alias, '#' || hex(randomblob(12)), NEW.avatar, '!', hex(randomblob(25)));
    INSERT INTO group_members (id, groupId, player, role, name, nameKey, cardCode)
    VALUES (NEW.id, NEW.groupId, NEW.id, 'pupil', NEW.name, NEW.nameKey, NEW.cardCode);
    SELECT RAISE(IGNORE);
  END;

  CREATE TRIGGER link_uses_applied BEFORE INSERT ON link_uses BEGIN
    SELECT RAISE(IGNORE) FROM group_links l JOIN group_members m ON m.groupId = l.groupId
    WHERE l.code = NEW.code AND m.player = NEW.player AND m.role IN ('leader', l.kind);
    INSERT INTO group_members (id, groupId, player, role)
    SELECT NEW.id, groupId, NEW.player, kind FROM group_links WHERE code = NEW.code
    ON CONFLICT (groupId, player) DO UPDATE SET role = excluded.role;
    DELETE FROM group_links WHERE code = NEW.code AND kind = 'leader';
    SELECT RAISE(IGNORE);
  END;

  CREATE TRIGGER groups_deleted AFTER DELETE ON groups BEGIN
    -- PocketBase cascades only from a row that it deletes itself.
    DELETE FROM preferences WHERE player IN (${PUPILS});
    DELETE FROM users WHERE id IN (${PUPILS});
    DELETE FROM group_members WHERE groupId = OLD.id;
    DELETE FROM group_links WHERE groupId = OLD.id;
  END;

  CREATE TRIGGER group_people_deleted AFTER DELETE ON users BEGIN
    DELETE FROM groups WHERE id IN (
      SELECT own.groupId FROM group_members own
      WHERE own.player = OLD.id AND own.role = 'leader'
        AND NOT ${hasOtherLeader('own.groupId', 'OLD.id')});
    DELETE FROM group_members WHERE player = OLD.id;
  END;`;

migrate((app) => {
  for (const collection of COLLECTIONS) app.save(new Collection({ type: 'base', ...collection }));
  for (const [name, viewQuery] of Object.entries(VIEWS)) {
    app.save(new Collection({ type: 'view', name, viewQuery }));
  }
  const accounts = app.findCollectionByNameOrId('accounts');
  accounts.viewQuery = accounts.viewQuery.replace('u.avatar,', `u.avatar, ${PUPIL_NAME}`);
  app.save(accounts);
  app.db().newQuery(TRIGGERS).execute();
});
