-- Those who share a seat, or the desk, with its first holder, who is in seats and has the number 0.
CREATE TABLE partners (
  campaign    TEXT NOT NULL,
  seat        TEXT NOT NULL,
  number      INTEGER NOT NULL CHECK (number > 0), -- never used again, as an invitation is made from it
  name        TEXT,
  address     TEXT,
  taken       INTEGER NOT NULL DEFAULT 0,
  last_letter INTEGER NOT NULL DEFAULT 0,         -- as in successions
  left_in     INTEGER,                            -- the seat's generation, once they have left it
  PRIMARY KEY (campaign, seat, number),
  FOREIGN KEY (campaign, seat) REFERENCES seats
) STRICT, WITHOUT ROWID;
CREATE INDEX partners_by_address ON partners (lower(address));

-- Everyone who holds a seat now.
CREATE VIEW people AS
  SELECT campaign, seat, address, generation, name, taken, 0 AS partner FROM seats
  UNION ALL
  SELECT campaign, seat, p.address, generation, p.name, p.taken, number
  FROM partners p JOIN seats USING (campaign, seat) WHERE left_in IS NULL;

ALTER TABLE tokens ADD COLUMN partner INTEGER NOT NULL DEFAULT 0;
ALTER TABLE browsers ADD COLUMN partner INTEGER NOT NULL DEFAULT 0;

-- The letters that each person has yet to see on the page.
CREATE TABLE unread_letters (
  campaign TEXT NOT NULL REFERENCES campaigns,
  seat     TEXT NOT NULL,
  partner  INTEGER NOT NULL,
  letter   INTEGER NOT NULL,                      -- its number
  PRIMARY KEY (campaign, seat, partner, letter)
) STRICT, WITHOUT ROWID;
