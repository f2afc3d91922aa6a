-- 1 once a member has fetched the export of a campaign that is over. Reopening it says so, and clears this.
ALTER TABLE campaigns ADD COLUMN export_fetched INTEGER NOT NULL DEFAULT 0;

-- The deadline that downtime last took away. It comes back if the downtime was only a wrong clock.
ALTER TABLE calendars ADD COLUMN reprieved_from INTEGER;
-- How many turns in a row have resolved themselves with no word from any person.
ALTER TABLE calendars ADD COLUMN silent_turns INTEGER NOT NULL DEFAULT 0;
