ALTER TABLE `journal` ADD `last_move_id` integer;--> statement-breakpoint
UPDATE `journal` SET `last_move_id` = coalesce((
  SELECT max(id) FROM `journal` AS move INDEXED BY `journal_game_moves`
  WHERE move.campaign_id = journal.campaign_id AND move.id < journal.id AND (undo <> 'never' or touches <> '[]')
), 0) WHERE undo = 'never' AND touches = '[]';--> statement-breakpoint
DROP INDEX `journal_game_moves`;--> statement-breakpoint
ALTER TABLE `journal` ADD `response` text;--> statement-breakpoint
CREATE INDEX `journal_responding` ON `journal` (`campaign_id`,`id`) WHERE response is not null;--> statement-breakpoint
DROP INDEX `tests_debt`;--> statement-breakpoint
ALTER TABLE `debts` ADD `last_test_id` integer;--> statement-breakpoint
-- An undo may give a debt back any test that its character has rolled so far.
UPDATE `debts` SET `last_test_id` = rolled.last FROM (
  SELECT campaign_id, character_id, max(id) AS last FROM `tests` GROUP BY campaign_id, character_id
) AS rolled WHERE rolled.campaign_id = debts.campaign_id AND rolled.character_id = debts.character_id;--> statement-breakpoint
ALTER TABLE `campaigns` DROP COLUMN `next_id`;
