-- The date of the mail that last changed them, so that an earlier mail which arrives later gives way. A mail that
-- withdraws them leaves a row with no text.
ALTER TABLE lodged_orders ADD COLUMN mailed_at INTEGER;
