-- The rule packs that are being made in the designer.
CREATE TABLE pack_drafts (
  id        TEXT PRIMARY KEY,
  name      TEXT NOT NULL,
  revision  INTEGER NOT NULL,
  last_save TEXT NOT NULL,                        -- the browser's name for it, so that it can be sent again
  saved_at  INTEGER NOT NULL,
  binned    INTEGER NOT NULL
) STRICT;

CREATE TABLE pack_draft_files (
  draft TEXT NOT NULL REFERENCES pack_drafts ON DELETE CASCADE,
  name  TEXT NOT NULL,
  bytes BLOB NOT NULL,
  UNIQUE (draft, name)
) STRICT;

-- The last few that were uploaded, so that Undo can bring one back.
CREATE TABLE pack_draft_pictures (
  draft TEXT NOT NULL REFERENCES pack_drafts ON DELETE CASCADE,
  hash  TEXT NOT NULL,
  bytes BLOB NOT NULL,
  UNIQUE (draft, hash)
) STRICT;
