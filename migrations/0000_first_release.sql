CREATE TABLE `conflicts` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`batch_id` integer NOT NULL,
	`kind` text NOT NULL,
	`type` text NOT NULL,
	`post` text,
	`stakes_id` integer NOT NULL,
	`roller_id` integer NOT NULL,
	`stage` text NOT NULL,
	`adjustment` integer NOT NULL,
	`reason_id` integer,
	`cap` integer NOT NULL,
	`target` text,
	`approach_id` integer,
	`claims` text NOT NULL,
	`face` integer,
	`terms` text NOT NULL,
	`harm` text,
	`followed_up` integer NOT NULL,
	`closed` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`roller_id`) REFERENCES `characters`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "conflicts_adjustment" CHECK("conflicts"."adjustment" between -3 and 3),
	CONSTRAINT "conflicts_cap" CHECK("conflicts"."cap" between 0 and 4),
	CONSTRAINT "conflicts_face" CHECK("conflicts"."face" between 1 and 6)
);
--> statement-breakpoint
CREATE INDEX `conflicts_open` ON `conflicts` (`campaign_id`,`closed`,`id`);--> statement-breakpoint
CREATE INDEX `conflicts_roller` ON `conflicts` (`campaign_id`,`roller_id`);--> statement-breakpoint
CREATE TABLE `ship_orders` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`conflict_id` integer NOT NULL,
	`lapsed` integer NOT NULL,
	`referred` integer NOT NULL,
	`tally` text NOT NULL,
	`closed` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`conflict_id`) REFERENCES `conflicts`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `ship_orders_open` ON `ship_orders` (`campaign_id`,`closed`,`id`);--> statement-breakpoint
CREATE INDEX `ship_orders_conflict` ON `ship_orders` (`campaign_id`,`conflict_id`);--> statement-breakpoint
CREATE TABLE `stances` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`order_id` integer NOT NULL,
	`character_id` integer NOT NULL,
	`side` text NOT NULL,
	`emoji` text NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`order_id`) REFERENCES `ship_orders`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`campaign_id`,`character_id`) REFERENCES `characters`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `stances_one` ON `stances` (`campaign_id`,`order_id`,`character_id`);--> statement-breakpoint
CREATE TABLE `word_ballots` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`seat_id` integer NOT NULL,
	`picks` text NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`seat_id`) REFERENCES `seats`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `word_ballots_one` ON `word_ballots` (`campaign_id`,`seat_id`);--> statement-breakpoint
CREATE TABLE `end_words` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`stage` text NOT NULL,
	`round` integer NOT NULL,
	`done` text NOT NULL,
	`givers` text NOT NULL,
	`drawn` text NOT NULL,
	`counts` text NOT NULL,
	`chosen` text NOT NULL,
	`tied` text NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `end_words_one` ON `end_words` (`campaign_id`);--> statement-breakpoint
CREATE TABLE `word_piles` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`words` text NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `word_piles_one` ON `word_piles` (`campaign_id`);--> statement-breakpoint
CREATE TABLE `crew` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`character_id` integer NOT NULL,
	`work` integer NOT NULL,
	`loss` integer NOT NULL,
	`drive` integer NOT NULL,
	`theory` integer NOT NULL,
	`mind` integer NOT NULL,
	`body` integer NOT NULL,
	`spirit` integer NOT NULL,
	`work_id` integer,
	`loss_id` integer,
	`drive_id` integer,
	`theory_id` integer,
	`gear_id` integer,
	`theory_shared` integer NOT NULL,
	`injuries` integer NOT NULL,
	`dying` integer NOT NULL,
	`rolls` integer NOT NULL,
	`wish` text,
	`standing_stance` text,
	`deputy_id` integer,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`character_id`) REFERENCES `characters`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`campaign_id`,`deputy_id`) REFERENCES `characters`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "crew_answers" CHECK(((1 << work) | (1 << loss) | (1 << drive) | (1 << theory)) = 30),
	CONSTRAINT "crew_ratings" CHECK(mind + body + spirit = 0 and max(abs(mind), abs(body), abs(spirit)) <= 4),
	CONSTRAINT "crew_injuries" CHECK(injuries >= 0)
);
--> statement-breakpoint
CREATE UNIQUE INDEX `crew_character` ON `crew` (`campaign_id`,`character_id`);--> statement-breakpoint
CREATE TABLE `store_searches` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`character_id` integer NOT NULL,
	`thing_id` integer NOT NULL,
	`digest` text NOT NULL,
	`earlier` text,
	`finding` text,
	`closed` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`character_id`) REFERENCES `characters`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `store_searches_open` ON `store_searches` (`campaign_id`,`closed`,`id`);--> statement-breakpoint
CREATE INDEX `store_searches_character` ON `store_searches` (`campaign_id`,`character_id`);--> statement-breakpoint
CREATE INDEX `store_searches_repeat` ON `store_searches` (`campaign_id`,`closed`,`digest`,`finding`,`id`);--> statement-breakpoint
CREATE TABLE `ship_posts` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`name` text NOT NULL,
	`rating` integer NOT NULL,
	`spared` integer NOT NULL,
	`damage` integer NOT NULL,
	`failed` integer NOT NULL,
	`holder_id` integer,
	`acting_id` integer,
	`claimant_id` integer,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`holder_id`) REFERENCES `characters`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`campaign_id`,`acting_id`) REFERENCES `characters`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`campaign_id`,`claimant_id`) REFERENCES `characters`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "ship_posts_station" CHECK(name = 'Command' or (rating >= 1 and spared >= 0 and rating + spared <= 6)),
	CONSTRAINT "ship_posts_command" CHECK(name <> 'Command' or (rating = 0 and damage = 0 and not failed)),
	CONSTRAINT "ship_posts_damage" CHECK(damage >= 0)
);
--> statement-breakpoint
CREATE UNIQUE INDEX `ship_posts_name` ON `ship_posts` (`campaign_id`,`name`);--> statement-breakpoint
CREATE TABLE `ships` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`stage` text NOT NULL,
	`name` text NOT NULL,
	`type` text NOT NULL,
	`size` text NOT NULL,
	`elaboration_id` integer,
	`layout_id` integer,
	`version` integer NOT NULL,
	`approvals` text NOT NULL,
	`light_load` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `ships_one` ON `ships` (`campaign_id`);--> statement-breakpoint
CREATE TABLE `end_word_synonyms` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`place` integer NOT NULL,
	`text_id` integer,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	CONSTRAINT "synonyms_place" CHECK("end_word_synonyms"."place" between 0 and 2)
);
--> statement-breakpoint
CREATE UNIQUE INDEX `end_word_synonyms_one` ON `end_word_synonyms` (`campaign_id`,`place`);--> statement-breakpoint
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
CREATE INDEX `outbox_campaign` ON `outbox` (`campaign_id`,`failures`);--> statement-breakpoint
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
CREATE INDEX `refused_forms_user` ON `refused_forms` (`user_id`);--> statement-breakpoint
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
CREATE TABLE `forks` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`root_id` integer NOT NULL,
	`parent_id` integer NOT NULL,
	`purpose_id` integer NOT NULL,
	`kept` text,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`id`) REFERENCES `characters`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`campaign_id`,`root_id`) REFERENCES `sheets`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`campaign_id`,`parent_id`) REFERENCES `characters`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `player_moves` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`character_id` integer NOT NULL,
	`text_id` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`character_id`) REFERENCES `sheets`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `purses` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`character_id` integer NOT NULL,
	`name_id` integer NOT NULL,
	`count` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`character_id`) REFERENCES `sheets`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "purses_count" CHECK("purses"."count" between 1 and 1000000)
);
--> statement-breakpoint
CREATE TABLE `sheets` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`description_id` integer,
	`strong` text,
	`even` text,
	`weak` text,
	`strategy` text NOT NULL,
	`sanity_lost` integer NOT NULL,
	`reputation` integer NOT NULL,
	`xp` integer NOT NULL,
	`moves_bought` integer NOT NULL,
	`forward` integer NOT NULL,
	`overflowing` integer NOT NULL,
	`taken_out` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`id`) REFERENCES `characters`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "sheets_spread" CHECK("sheets"."strong" <> "sheets"."even" and "sheets"."even" <> "sheets"."weak" and "sheets"."weak" <> "sheets"."strong"),
	CONSTRAINT "sheets_sanity" CHECK("sheets"."sanity_lost" between 0 and 21),
	CONSTRAINT "sheets_reputation" CHECK("sheets"."reputation" between 0 and 1000000),
	CONSTRAINT "sheets_xp" CHECK("sheets"."xp" between 0 and 1000000)
);
--> statement-breakpoint
CREATE TABLE `stat_locks` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`seat_id` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`id`) REFERENCES `sheets`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`campaign_id`,`seat_id`) REFERENCES `seats`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `virtue_cards` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`character_id` integer NOT NULL,
	`seat_id` integer NOT NULL,
	`slot` integer NOT NULL,
	`face_up` integer NOT NULL,
	`shown_to` integer,
	`name_id` integer NOT NULL,
	`suits_id` integer,
	`grates_id` integer,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`character_id`) REFERENCES `sheets`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`campaign_id`,`seat_id`) REFERENCES `seats`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`campaign_id`,`shown_to`) REFERENCES `seats`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "virtue_cards_three" CHECK("virtue_cards"."slot" between 0 and 2)
);
--> statement-breakpoint
CREATE UNIQUE INDEX `virtue_cards_slot` ON `virtue_cards` (`campaign_id`,`character_id`,`slot`);--> statement-breakpoint
CREATE TABLE `aids` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`helper_id` integer NOT NULL,
	`seat_id` integer NOT NULL,
	`target_id` integer NOT NULL,
	`test_id` integer,
	`stance` text NOT NULL,
	`stage` text NOT NULL,
	`cost_id` integer,
	`closed` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`helper_id`) REFERENCES `sheets`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`campaign_id`,`seat_id`) REFERENCES `seats`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`campaign_id`,`target_id`) REFERENCES `characters`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`campaign_id`,`test_id`) REFERENCES `tests`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `aids_open` ON `aids` (`campaign_id`,`closed`,`id`);--> statement-breakpoint
CREATE INDEX `aids_helper` ON `aids` (`campaign_id`,`helper_id`);--> statement-breakpoint
CREATE INDEX `aids_target` ON `aids` (`campaign_id`,`target_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `aids_one_try` ON `aids` (`campaign_id`,`test_id`,`helper_id`);--> statement-breakpoint
CREATE TABLE `companions` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`id`) REFERENCES `characters`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `dangers` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`name_id` integer NOT NULL,
	`ambition_id` integer NOT NULL,
	`move_ids` text NOT NULL,
	`closed` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `dangers_open` ON `dangers` (`campaign_id`,`closed`,`id`);--> statement-breakpoint
CREATE TABLE `debts` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`character_id` integer NOT NULL,
	`seat_id` integer NOT NULL,
	`secret` integer NOT NULL,
	`regular` integer NOT NULL,
	`hard` integer NOT NULL,
	`closed` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`character_id`) REFERENCES `sheets`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`campaign_id`,`seat_id`) REFERENCES `seats`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "debts_counts" CHECK("debts"."regular" >= 0 and "debts"."hard" >= 0)
);
--> statement-breakpoint
CREATE INDEX `debts_open` ON `debts` (`campaign_id`,`closed`,`id`);--> statement-breakpoint
CREATE INDEX `debts_character` ON `debts` (`campaign_id`,`character_id`);--> statement-breakpoint
CREATE TABLE `leverage_shifts` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`from_id` integer NOT NULL,
	`to_id` integer NOT NULL,
	`was` integer NOT NULL,
	`score` integer NOT NULL,
	`by_mc` integer NOT NULL,
	`at` integer NOT NULL,
	`post` text,
	`note_id` integer,
	`closed` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`from_id`) REFERENCES `sheets`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`campaign_id`,`to_id`) REFERENCES `characters`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `leverage_shifts_open` ON `leverage_shifts` (`campaign_id`,`closed`,`id`);--> statement-breakpoint
CREATE INDEX `leverage_shifts_to` ON `leverage_shifts` (`campaign_id`,`to_id`,`id`);--> statement-breakpoint
CREATE INDEX `leverage_shifts_pair` ON `leverage_shifts` (`campaign_id`,`from_id`,`to_id`,`closed`,`id`);--> statement-breakpoint
CREATE TABLE `tests` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`character_id` integer NOT NULL,
	`seat_id` integer NOT NULL,
	`request_id` integer,
	`secret` integer NOT NULL,
	`thread_id` text,
	`stakes_id` integer,
	`stat` text,
	`rating` integer NOT NULL,
	`feat` text,
	`strategy` text NOT NULL,
	`modifier` integer NOT NULL,
	`extra` integer NOT NULL,
	`forward` integer NOT NULL,
	`hands` text NOT NULL,
	`faces` text,
	`owes` text,
	`debt_id` integer,
	`prompted` integer NOT NULL,
	`charged` integer NOT NULL,
	`closed` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`character_id`) REFERENCES `sheets`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`campaign_id`,`seat_id`) REFERENCES `seats`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `tests_open` ON `tests` (`campaign_id`,`id`) WHERE closed = 0;--> statement-breakpoint
CREATE INDEX `tests_debt` ON `tests` (`campaign_id`,`character_id`,`debt_id`,`closed`,`id`);--> statement-breakpoint
CREATE TABLE `leverage_tracks` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`from_id` integer NOT NULL,
	`to_id` integer NOT NULL,
	`score` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`from_id`) REFERENCES `sheets`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`campaign_id`,`to_id`) REFERENCES `characters`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "leverage_tracks_score" CHECK("leverage_tracks"."score" between -3 and 3)
);
--> statement-breakpoint
CREATE UNIQUE INDEX `leverage_tracks_pair` ON `leverage_tracks` (`campaign_id`,`from_id`,`to_id`);--> statement-breakpoint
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
	`closed` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`,`seat_id`) REFERENCES `seats`(`campaign_id`,`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `characters_open` ON `characters` (`campaign_id`,`closed`,`id`);--> statement-breakpoint
CREATE INDEX `characters_kind` ON `characters` (`campaign_id`,`kind`,`closed`,`id`);--> statement-breakpoint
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