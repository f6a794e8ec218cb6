CREATE TABLE server (
    seed TEXT NOT NULL -- keys the dice of timers, so that players cannot work them out
);
INSERT INTO server VALUES (lower(hex(randomblob(16))));

-- The state of the game. A record with a timer carries its due time, so the two cannot disagree.
CREATE TABLE records (
    key TEXT NOT NULL,
    kind TEXT NOT NULL,
    body TEXT NOT NULL,
    revision INTEGER NOT NULL,
    due INTEGER,
    PRIMARY KEY (key, kind)
) WITHOUT ROWID;
CREATE INDEX records_by_due ON records (due) WHERE due IS NOT NULL;

CREATE TABLE journal (
    sequence INTEGER PRIMARY KEY,
    once TEXT UNIQUE, -- the interaction or button press, which cannot then be applied again
    at INTEGER NOT NULL,
    message INTEGER, -- the Discord message that showed it
    body TEXT NOT NULL
);

-- Every change to XP, coin and items. Unlike the journal's, its lines do not go with age.
CREATE TABLE ledger (
    number INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    user INTEGER NOT NULL,
    scene TEXT NOT NULL,
    account TEXT NOT NULL,
    name TEXT NOT NULL,
    owner INTEGER,
    kind TEXT NOT NULL,
    item TEXT NOT NULL,
    change INTEGER NOT NULL,
    balance INTEGER NOT NULL,
    why TEXT NOT NULL
);
CREATE INDEX ledger_by_account ON ledger (account);
CREATE INDEX ledger_by_owner ON ledger (owner);

-- What each character and stash has now, so that totals read neither the ledger nor every record.
CREATE TABLE accounts (
    account TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    owner INTEGER,
    level INTEGER NOT NULL,
    xp INTEGER NOT NULL,
    copper INTEGER NOT NULL,
    items INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY,
    nonce TEXT NOT NULL DEFAULT (lower(hex(randomblob(12)))),
    channel INTEGER NOT NULL,
    entry INTEGER NOT NULL,
    edits INTEGER NOT NULL, -- whether it changes that entry's message, or is that message
    card TEXT NOT NULL
);

CREATE TABLE files (
    id TEXT PRIMARY KEY, -- a hash of the data
    data BLOB NOT NULL
);

-- Until when a file is kept whether or not anything names it. It is a table of its own because
-- changing one column writes the whole row again.
CREATE TABLE file_leases (
    id TEXT PRIMARY KEY,
    until INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TRIGGER end_lease AFTER DELETE ON files BEGIN
    DELETE FROM file_leases WHERE id = OLD.id;
END;

-- A decision is one INSERT of several rows into this view. One statement is one transaction and,
-- which costs more than the sync does, one trip to the database's thread.
CREATE VIEW writes (what, a, b, c, d, e) AS SELECT NULL, NULL, NULL, NULL, NULL, NULL WHERE 0;

CREATE TRIGGER write_record INSTEAD OF INSERT ON writes WHEN NEW.what = 'record' BEGIN
    INSERT INTO records (key, kind, body, revision, due) VALUES (NEW.a, NEW.b, NEW.c, NEW.d, NEW.e)
    ON CONFLICT (key, kind) DO UPDATE SET body = NEW.c, revision = NEW.d, due = NEW.e;
END;

CREATE TRIGGER write_deletion INSTEAD OF INSERT ON writes WHEN NEW.what = 'deletion' BEGIN
    DELETE FROM records WHERE key = NEW.a AND kind = NEW.b;
END;

CREATE TRIGGER write_entry INSTEAD OF INSERT ON writes WHEN NEW.what = 'entry' BEGIN
    INSERT INTO journal (sequence, once, at, body) VALUES (NEW.a, NEW.b, NEW.c, NEW.d);
END;

CREATE TRIGGER write_message INSTEAD OF INSERT ON writes WHEN NEW.what = 'message' BEGIN
    UPDATE journal SET message = NEW.b WHERE sequence = NEW.a;
END;

CREATE TRIGGER write_post INSTEAD OF INSERT ON writes WHEN NEW.what = 'post' BEGIN
    INSERT INTO outbox (channel, entry, edits, card) VALUES (NEW.a, NEW.b, NEW.c, NEW.d);
    DELETE FROM outbox WHERE id <= last_insert_rowid() - 2000; -- nobody would read a longer backlog
END;

-- Puts the game of family `a` out of sight and brings back that of `b`. `c` lists the kinds that stay.
CREATE TRIGGER write_swap INSTEAD OF INSERT ON writes WHEN NEW.what = 'swap' BEGIN
    UPDATE records SET kind = NEW.a || '/' || kind
    WHERE NOT instr(kind, '/') AND kind NOT IN (SELECT value FROM json_each(NEW.c));
    UPDATE records SET kind = substr(kind, length(NEW.b) + 2) WHERE instr(kind, NEW.b || '/') = 1;
END;

-- `a`, `b` and `c` are JSON arrays: new lines, accounts that changed, and those that closed.
CREATE TRIGGER write_booking INSTEAD OF INSERT ON writes WHEN NEW.what = 'booking' BEGIN
    INSERT INTO ledger SELECT NULL,
        json_extract(value, '$[0]'), json_extract(value, '$[1]'), json_extract(value, '$[2]'),
        json_extract(value, '$[3]'), json_extract(value, '$[4]'), json_extract(value, '$[5]'),
        json_extract(value, '$[6]'), json_extract(value, '$[7]'), json_extract(value, '$[8]'),
        json_extract(value, '$[9]'), json_extract(value, '$[10]')
    FROM json_each(NEW.a);
    REPLACE INTO accounts SELECT
        json_extract(value, '$[0]'), json_extract(value, '$[1]'), json_extract(value, '$[2]'),
        json_extract(value, '$[3]'), json_extract(value, '$[4]'), json_extract(value, '$[5]'),
        json_extract(value, '$[6]')
    FROM json_each(NEW.b);
    DELETE FROM accounts WHERE account IN (SELECT value FROM json_each(NEW.c));
END;

-- Drops up to `b` of the oldest entries, if they are from before time `a`.
CREATE TRIGGER compact INSTEAD OF INSERT ON writes WHEN NEW.what = 'compaction' BEGIN
    DELETE FROM journal WHERE at < NEW.a AND sequence < (SELECT min(sequence) FROM journal) + NEW.b;
END;

-- For recaps. An entry without events, such as a note's, has no place in one.
CREATE INDEX journal_by_scene ON journal (json_extract(body, '$.scene'))
WHERE json_extract(body, '$.events') IS NOT NULL;

-- The index of notes. Only the triggers below write it, in the statement that writes the record.
CREATE TABLE notes (
    id INTEGER PRIMARY KEY, -- its row in note_words
    label TEXT NOT NULL UNIQUE,
    secret INTEGER NOT NULL,
    closed INTEGER NOT NULL,
    creature TEXT
);
CREATE VIRTUAL TABLE note_words USING fts5 (
    title, text, about, tokenize = 'unicode61 remove_diacritics 2', columnsize = 0
);

CREATE VIEW note_changes (label, body) AS SELECT NULL, NULL WHERE 0;

CREATE TRIGGER index_note INSTEAD OF INSERT ON note_changes BEGIN
    INSERT INTO notes (label, secret, closed, creature) VALUES (
        NEW.label,
        json_extract(NEW.body, '$.secret') IS 1,
        json_extract(NEW.body, '$.closed') IS 1,
        json_extract(NEW.body, '$.about.id')
    ) ON CONFLICT (label) DO UPDATE SET closed = excluded.closed, creature = excluded.creature;
    DELETE FROM note_words WHERE rowid = (SELECT id FROM notes WHERE label = NEW.label);
    INSERT INTO note_words (rowid, title, text, about) SELECT
        id,
        json_extract(NEW.body, '$.title'),
        json_extract(NEW.body, '$.text'),
        printf('%s %s', json_extract(NEW.body, '$.about.name'), json_extract(NEW.body, '$.condition'))
    FROM notes WHERE label = NEW.label;
END;

CREATE TRIGGER note_added AFTER INSERT ON records WHEN NEW.kind = 'Note' BEGIN
    INSERT INTO note_changes VALUES (json_extract(NEW.body, '$.label'), NEW.body);
END;

CREATE TRIGGER note_edited AFTER UPDATE ON records WHEN NEW.kind = 'Note' BEGIN
    INSERT INTO note_changes VALUES (json_extract(NEW.body, '$.label'), NEW.body);
END;

CREATE TRIGGER note_deleted AFTER DELETE ON records WHEN OLD.kind = 'Note' BEGIN
    DELETE FROM note_words
    WHERE rowid = (SELECT id FROM notes WHERE label = json_extract(OLD.body, '$.label'));
    DELETE FROM notes WHERE label = json_extract(OLD.body, '$.label');
END;
