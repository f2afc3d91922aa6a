-- Who wrote each sentence of a story or a petition, so that erasing one of a seat's people leaves the others' words.
CREATE TABLE authors (
  campaign   TEXT NOT NULL REFERENCES campaigns,
  seat       TEXT NOT NULL,
  work       TEXT NOT NULL,                       -- a story's battle, or "petition/" and a hash of its words
  sentence   TEXT NOT NULL,                       -- its hash
  generation INTEGER NOT NULL,                    -- with partner, who in the seat wrote it
  partner    INTEGER NOT NULL,
  PRIMARY KEY (campaign, seat, work, sentence)
) STRICT, WITHOUT ROWID;

ALTER TABLE stories DROP COLUMN generation;
ALTER TABLE stories DROP COLUMN partner;
