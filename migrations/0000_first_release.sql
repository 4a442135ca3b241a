CREATE TABLE `cards` (
	`message_id` text PRIMARY KEY NOT NULL,
	`channel_id` text NOT NULL,
	`campaign_id` integer NOT NULL,
	`entry_id` integer NOT NULL,
	`event` integer NOT NULL,
	`type` text NOT NULL,
	`subject` integer NOT NULL,
	`digest` text NOT NULL,
	`stage` text NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `cards_subject` ON `cards` (`campaign_id`,`subject`);--> statement-breakpoint
CREATE INDEX `cards_unsettled` ON `cards` (`campaign_id`) WHERE stage <> 'settled';--> statement-breakpoint
CREATE TABLE `facts` (
	`name` text PRIMARY KEY NOT NULL,
	`value` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `journal` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`at` integer NOT NULL,
	`name` text NOT NULL,
	`seat_id` integer,
	`cause_id` text,
	`events` text NOT NULL,
	`faces` text NOT NULL,
	`touches` text NOT NULL,
	`undo` text NOT NULL,
	`channel_id` text,
	`message_id` text,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `journal_cause` ON `journal` (`cause_id`);--> statement-breakpoint
CREATE INDEX `journal_game_moves` ON `journal` (`campaign_id`,`id`) WHERE (undo <> 'never' or touches <> '[]');--> statement-breakpoint
CREATE TABLE `outbox` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`campaign_id` integer NOT NULL,
	`lane` text NOT NULL,
	`priority` integer NOT NULL,
	`entry_id` integer NOT NULL,
	`events` text NOT NULL,
	`sealed_for` integer,
	`due_at` integer,
	`sending_since` integer,
	`sent` integer NOT NULL,
	`failures` integer NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `outbox_order` ON `outbox` (`priority`,`id`);--> statement-breakpoint
CREATE INDEX `outbox_lane` ON `outbox` (`lane`,`priority`,`id`);--> statement-breakpoint
CREATE INDEX `outbox_campaign` ON `outbox` (`campaign_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `outbox_one_refresh` ON `outbox` (`campaign_id`) WHERE priority = 2;--> statement-breakpoint
CREATE TABLE `people` (
	`user_id` text PRIMARY KEY NOT NULL,
	`time_zone` text,
	`quiet_from` integer,
	`quiet_to` integer,
	`nudge_by_dm` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `refused_forms` (
	`campaign_id` integer NOT NULL,
	`user_id` text NOT NULL,
	`form` text NOT NULL,
	`typed` text NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `refused_forms_one` ON `refused_forms` (`campaign_id`,`user_id`,`form`);--> statement-breakpoint
CREATE TABLE `campaigns` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`guild_id` text NOT NULL,
	`channel_id` text NOT NULL,
	`game` text NOT NULL,
	`name` text NOT NULL,
	`phase` text NOT NULL,
	`pace` integer,
	`paused_at` integer,
	`gm_reads_from` integer NOT NULL,
	`next_id` integer NOT NULL,
	`wake_at` integer
);
--> statement-breakpoint
CREATE UNIQUE INDEX `campaigns_one_a_channel` ON `campaigns` (`channel_id`) WHERE phase <> 'ended';--> statement-breakpoint
CREATE INDEX `campaigns_channel` ON `campaigns` (`channel_id`);--> statement-breakpoint
CREATE INDEX `campaigns_guild` ON `campaigns` (`guild_id`);--> statement-breakpoint
CREATE INDEX `campaigns_wake` ON `campaigns` (`wake_at`);--> statement-breakpoint
CREATE TABLE `stranded` (
	`campaign_id` integer PRIMARY KEY NOT NULL,
	`since` integer NOT NULL,
	`was_paused` integer NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `characters` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`seat_id` integer,
	`kind` text NOT NULL,
	`fate` text NOT NULL,
	`name` text NOT NULL,
	`pronouns` text NOT NULL,
	`portrait_id` integer,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`seat_id`) REFERENCES `seats`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `image_bytes` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`closed` integer NOT NULL,
	`bytes` blob NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`id`) REFERENCES `images`(`campaign_id`,`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `images` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`seat_id` integer NOT NULL,
	`extension` text NOT NULL,
	`size` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`seat_id`) REFERENCES `seats`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `prose` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`seat_id` integer,
	`audience` text NOT NULL,
	`text` text NOT NULL,
	`closed` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`seat_id`) REFERENCES `seats`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `reactions` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`subject` integer NOT NULL,
	`seat_id` integer NOT NULL,
	`emoji` text NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`seat_id`) REFERENCES `seats`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `seats` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`user_id` text NOT NULL,
	`name` text NOT NULL,
	`role` text NOT NULL,
	`standing` text NOT NULL,
	`spotlight` text,
	`away_until` integer,
	`last_entry_id` integer NOT NULL,
	`unanswered_nudges` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `seats_user` ON `seats` (`user_id`,`campaign_id`);--> statement-breakpoint
CREATE TABLE `waits` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`step` text NOT NULL,
	`subject` integer NOT NULL,
	`seat_id` integer NOT NULL,
	`secret` integer NOT NULL,
	`nudge_at` integer,
	`due_at` integer,
	`overdue` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`seat_id`) REFERENCES `seats`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `boundaries` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`lines` text NOT NULL,
	`veils` text NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `boundaries_one` ON `boundaries` (`campaign_id`);--> statement-breakpoint
CREATE TABLE `dossiers` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`description_id` integer,
	`notes_id` integer,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`id`) REFERENCES `characters`(`campaign_id`,`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `notes` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`seat_id` integer NOT NULL,
	`text_id` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`seat_id`) REFERENCES `seats`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `posts` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`seat_id` integer NOT NULL,
	`speaker_id` integer,
	`kind` text NOT NULL,
	`number` integer,
	`scene_id` integer,
	`text_id` integer,
	`state` text NOT NULL,
	`closed` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`seat_id`) REFERENCES `seats`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`campaign_id`,`speaker_id`) REFERENCES `characters`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `posts_kind` ON `posts` (`campaign_id`,`kind`,`id`);--> statement-breakpoint
CREATE INDEX `posts_speaker` ON `posts` (`campaign_id`,`speaker_id`,`id`);--> statement-breakpoint
CREATE TABLE `scenes` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`number` integer NOT NULL,
	`title` text NOT NULL,
	`thread_id` text,
	`summary_id` integer,
	`closed` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `scenes_open` ON `scenes` (`campaign_id`,`closed`,`id`);--> statement-breakpoint
CREATE TABLE `showings` (
	`message_id` text PRIMARY KEY NOT NULL,
	`channel_id` text NOT NULL,
	`campaign_id` integer NOT NULL,
	`subject` integer NOT NULL,
	`part` integer NOT NULL,
	`webhook_id` text,
	`url` text,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `showings_subject` ON `showings` (`campaign_id`,`subject`,`part`);