-- The three columns of JSON that grow with a campaign are compressed. src/store/compression.hpp has the functions.

ALTER TABLE journal RENAME COLUMN body TO plain;
ALTER TABLE journal ADD COLUMN body BLOB NOT NULL DEFAULT x'';
UPDATE journal SET body = compressed(plain), plain = '';
ALTER TABLE journal DROP COLUMN plain;

ALTER TABLE sheets RENAME COLUMN receipt TO plain;
ALTER TABLE sheets ADD COLUMN receipt BLOB NOT NULL DEFAULT x'';
UPDATE sheets SET receipt = compressed(plain), plain = '';
ALTER TABLE sheets DROP COLUMN plain;

ALTER TABLE snapshots RENAME COLUMN state TO plain;
ALTER TABLE snapshots ADD COLUMN base INTEGER;    -- the entry whose snapshot it is compressed against, if any
ALTER TABLE snapshots ADD COLUMN state BLOB NOT NULL DEFAULT x'';
UPDATE snapshots SET state = compressed(plain), plain = '';
ALTER TABLE snapshots DROP COLUMN plain;

-- The campaigns that changed last, so that a server keeps its cached views of all the others. A row is added
-- for anything that a view is made from, and for a token that ends, whichever program writes it.
CREATE TABLE changes (
  id      INTEGER PRIMARY KEY,
  changed TEXT NOT NULL                           -- a campaign's id, which the row outlives, or "tokens"
) STRICT;

CREATE TRIGGER old_changes_go AFTER INSERT ON changes WHEN NEW.id % 256 = 0 BEGIN
  DELETE FROM changes WHERE id <= NEW.id - 768;
END;

CREATE TRIGGER campaign_changes AFTER UPDATE ON campaigns BEGIN
  INSERT INTO changes (changed) VALUES (NEW.id);
END;

CREATE TRIGGER deadline_changes AFTER UPDATE OF deadline ON turns BEGIN
  INSERT INTO changes (changed) VALUES (NEW.campaign);
END;

CREATE TRIGGER sheet_is_added AFTER INSERT ON sheets BEGIN
  INSERT INTO changes (changed) SELECT campaign FROM turns WHERE id = NEW.turn;
END;

CREATE TRIGGER sheet_changes AFTER UPDATE ON sheets BEGIN
  INSERT INTO changes (changed) SELECT campaign FROM turns WHERE id = NEW.turn;
END;

CREATE TRIGGER token_changes AFTER UPDATE OF hash, campaign, seat, partner ON tokens BEGIN
  INSERT INTO changes (changed) VALUES (OLD.campaign), ('tokens');
END;

CREATE TRIGGER token_ends AFTER DELETE ON tokens BEGIN
  INSERT INTO changes (changed) VALUES (OLD.campaign), ('tokens');
END;

-- The next use of a token must be seen to take the seat again.
CREATE TRIGGER seat_is_vacated AFTER UPDATE OF taken ON seats WHEN OLD.taken AND NOT NEW.taken BEGIN
  INSERT INTO changes (changed) VALUES (NEW.campaign), ('tokens');
END;

CREATE TRIGGER share_is_vacated AFTER UPDATE OF taken ON partners WHEN OLD.taken AND NOT NEW.taken BEGIN
  INSERT INTO changes (changed) VALUES (NEW.campaign), ('tokens');
END;
