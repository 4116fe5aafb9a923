// A row written to `credential_changes` is applied to its account, and is not kept. PocketBase
// hashes its password before it takes the write lock, which a batch on `users` would hold meanwhile.
// With `expected`, it fails if the account's credentials have changed since that revision was read.
const APPLY = `
  CREATE TRIGGER credential_changes_applied BEFORE INSERT ON credential_changes BEGIN
    SELECT RAISE(ABORT, 'The credentials have changed.') WHERE NOT EXISTS (
      SELECT 1 FROM users WHERE id = NEW.player AND (NOT NEW.checked OR revision = NEW.expected));
    UPDATE users SET
      revision = revision + 1,
      password = IIF(NEW.password = '', password, NEW.password),
      hasPassword = hasPassword OR NEW.password != '',
      recoveryHash = IIF(NEW.recoveryHash = '', recoveryHash, NEW.recoveryHash),
      tokenKey = IIF(NEW.logOut OR NEW.password != '', hex(randomblob(25)), tokenKey)
    WHERE id = NEW.player;
    SELECT RAISE(IGNORE);
  END;`;

migrate((app) => {
  const users = app.findCollectionByNameOrId('users');
  users.fields.add(new NumberField({ name: 'revision' }));
  app.save(users);

  app.save(
    new Collection({
      type: 'base',
      name: 'credential_changes',
      fields: [
        { name: 'player', type: 'text' },
        { name: 'checked', type: 'bool' },
        { name: 'expected', type: 'number' },
        { name: 'password', type: 'password', hidden: true },
        { name: 'recoveryHash', type: 'text' },
        { name: 'logOut', type: 'bool' },
      ],
    }),
  );
  app.db().newQuery(APPLY).execute();
});
