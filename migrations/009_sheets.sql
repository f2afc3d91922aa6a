-- Undo needs the revision before, and every campaign now keeps only a sheet's latest revisions.
DROP TRIGGER solo_game_keeps_one_sheet;
