-- What the sides of a battle have written of it. It is outside the journal, so it can be edited and erased.
CREATE TABLE stories (
  campaign   TEXT NOT NULL REFERENCES campaigns,
  battle     TEXT NOT NULL,                       -- a hash of its id and its field: a rewind can give the id to another
  seat       TEXT NOT NULL,
  generation INTEGER NOT NULL,                    -- with partner, who in the seat wrote it last
  partner    INTEGER NOT NULL,
  revision   INTEGER NOT NULL,
  taken_down INTEGER NOT NULL,                    -- by the coordinator
  text       TEXT NOT NULL,
  PRIMARY KEY (campaign, battle, seat)
) STRICT;

CREATE TABLE photographs (
  campaign   TEXT NOT NULL REFERENCES campaigns,
  name       TEXT NOT NULL,                       -- a hash of its story and its bytes
  battle     TEXT NOT NULL,
  seat       TEXT NOT NULL,
  generation INTEGER NOT NULL,                    -- with partner, who in the seat sent it
  partner    INTEGER NOT NULL,
  width      INTEGER NOT NULL,
  height     INTEGER NOT NULL,
  is_png     INTEGER NOT NULL,
  bytes      BLOB NOT NULL,
  PRIMARY KEY (campaign, name)
) STRICT;

-- The chronicles that are published.
CREATE TABLE chronicles (
  campaign TEXT PRIMARY KEY REFERENCES campaigns,
  link     TEXT NOT NULL                          -- the part of its address that cannot be guessed
) STRICT;
