-- Set for orders that were lodged in passing, as "for autumn: ...". Their player is still waited for in that turn.
ALTER TABLE lodged_orders ADD COLUMN is_part INTEGER NOT NULL DEFAULT 0;
