-- Where notices are posted: the club's channel, and each person's private hook.
CREATE TABLE chat_hooks (
  id       INTEGER PRIMARY KEY AUTOINCREMENT,
  campaign TEXT NOT NULL REFERENCES campaigns,
  seat     TEXT NOT NULL,                         -- "spectator" for the club's channel
  partner  INTEGER NOT NULL,
  service  INTEGER NOT NULL,                      -- 0 Discord, 1 Slack, 2 ntfy
  url      BLOB NOT NULL,                         -- a secret; not TEXT, which an erasure would search for names
  state    INTEGER NOT NULL DEFAULT 0,            -- 0 untried, 1 testing, 2 working, 3 delayed, 4 refused, 5 dead
  reason   TEXT NOT NULL DEFAULT '',
  sent_at  INTEGER,
  UNIQUE (campaign, seat, partner)
) STRICT;

-- A notice with a hook goes to that, and is no mail. It has no seat or recipient, and is deleted once it is sent.
ALTER TABLE outbox ADD COLUMN hook INTEGER REFERENCES chat_hooks ON DELETE CASCADE;
CREATE INDEX outbox_of_hook ON outbox (hook) WHERE hook IS NOT NULL;
