DROP INDEX `outbox_order`;--> statement-breakpoint
CREATE INDEX `outbox_order` ON `outbox` (`priority`,`id`) WHERE due_at is not null;--> statement-breakpoint
DROP INDEX `tests_debt`;--> statement-breakpoint
CREATE INDEX `tests_debt` ON `tests` (`campaign_id`,`debt_id`,`id`) WHERE closed = 1 and debt_id is not null;