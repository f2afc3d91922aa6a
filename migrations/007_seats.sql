-- Where the letters of a seat's present holder begin. A seat with no row has not changed hands, or did so before
-- this was noted, and then the journal's time serves.
CREATE TABLE successions (
  campaign    TEXT NOT NULL REFERENCES campaigns,
  seat        TEXT NOT NULL,
  last_letter INTEGER NOT NULL,                   -- the number of the campaign's last before the holder came
  PRIMARY KEY (campaign, seat)
) STRICT, WITHOUT ROWID;

-- 0 if it was handed out, 1 if it went by mail, and 2 once that link has signed a browser in.
ALTER TABLE tokens ADD COLUMN mailed INTEGER NOT NULL DEFAULT 0;
-- Any of these may have gone by mail.
UPDATE tokens SET mailed = 1 WHERE (campaign, seat) IN (SELECT campaign, seat FROM seats WHERE address IS NOT NULL);

-- Triggers, so that no way of signing in or of writing can fill the disk. docs/host/limits.md has the numbers.

CREATE INDEX browsers_of_seat ON browsers (campaign, seat);
CREATE TRIGGER seat_keeps_its_latest_browsers AFTER INSERT ON browsers BEGIN
  DELETE FROM browsers WHERE rowid IN (
    SELECT rowid FROM browsers WHERE campaign = NEW.campaign AND seat = NEW.seat AND seat != 'spectator'
    ORDER BY rowid DESC LIMIT -1 OFFSET 100);
  DELETE FROM browsers WHERE NEW.seat = 'spectator' AND rowid IN (
    SELECT rowid FROM browsers WHERE campaign = NEW.campaign AND seat = 'spectator'
    ORDER BY rowid DESC LIMIT -1 OFFSET 5000);
END;

-- Used and unused links are counted apart, because anyone can ask for a link to be mailed to a player.
CREATE TRIGGER seat_keeps_its_latest_mailed_links AFTER UPDATE OF mailed ON tokens BEGIN
  DELETE FROM tokens WHERE hash IN (
    SELECT hash FROM tokens
    WHERE campaign = NEW.campaign AND seat = NEW.seat AND mailed = NEW.mailed AND hash != NEW.hash
    ORDER BY issued_at DESC LIMIT -1 OFFSET 99);
END;

-- By fate, so that forged mail, which is held, cannot push out what was taken.
CREATE INDEX inbox_of_seat ON inbox (campaign, seat, fate) WHERE campaign IS NOT NULL;
CREATE TRIGGER seat_keeps_its_latest_mail AFTER INSERT ON inbox WHEN NEW.campaign IS NOT NULL BEGIN
  UPDATE inbox SET message_id = '', subject = '', text = '', code = NULL WHERE id IN (
    SELECT id FROM inbox WHERE campaign = NEW.campaign AND seat = NEW.seat AND fate = NEW.fate
    ORDER BY id DESC LIMIT 10 OFFSET 200);
  DELETE FROM inbox WHERE id IN (
    SELECT id FROM inbox WHERE campaign = NEW.campaign AND seat = NEW.seat AND fate = NEW.fate
    ORDER BY id DESC LIMIT -1 OFFSET 5000);
END;
