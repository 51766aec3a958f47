CREATE TABLE `chat_terms` (
	`term` text NOT NULL,
	`chat_id` text NOT NULL,
	PRIMARY KEY(`term`, `chat_id`)
);
--> statement-breakpoint
CREATE TABLE `chats` (
	`id` text PRIMARY KEY NOT NULL,
	`owner` text NOT NULL,
	`status` text NOT NULL,
	`archived` integer NOT NULL,
	`updated_at` integer NOT NULL,
	`version` integer NOT NULL,
	`terms` text DEFAULT '[]' NOT NULL,
	`summary` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `chats_by_time` ON `chats` (`archived`,`status`,`updated_at`,`id`);--> statement-breakpoint
CREATE INDEX `chats_by_owner` ON `chats` (`owner`,`archived`,`status`,`updated_at`,`id`);--> statement-breakpoint
CREATE TABLE `hook_deliveries` (
	`hook_id` text NOT NULL,
	`id` text NOT NULL,
	`key` text NOT NULL,
	`sender_id` text,
	`event` text,
	`outcome` text NOT NULL,
	`detail` text,
	`chat_id` text,
	`received_at` integer NOT NULL,
	`updated_at` integer NOT NULL,
	PRIMARY KEY(`hook_id`, `id`),
	FOREIGN KEY (`hook_id`) REFERENCES `hooks`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `hook_deliveries_by_outcome` ON `hook_deliveries` (`hook_id`,`outcome`,`chat_id`);--> statement-breakpoint
CREATE TABLE `hook_slots` (
	`turn` text PRIMARY KEY NOT NULL,
	`hook_id` text NOT NULL,
	`at` integer NOT NULL,
	FOREIGN KEY (`hook_id`) REFERENCES `hooks`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `hook_slots_by_time` ON `hook_slots` (`hook_id`,`at`);--> statement-breakpoint
CREATE TABLE `hooks` (
	`id` text PRIMARY KEY NOT NULL,
	`slug` text NOT NULL,
	`rules` text NOT NULL,
	`sealed` text NOT NULL,
	`setup` text NOT NULL,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL,
	`forged` integer DEFAULT 0 NOT NULL,
	`stale` integer DEFAULT 0 NOT NULL,
	`oversized` integer DEFAULT 0 NOT NULL,
	`rejected_at` integer
);
--> statement-breakpoint
CREATE UNIQUE INDEX `hooks_slug_unique` ON `hooks` (`slug`);--> statement-breakpoint
CREATE TABLE `keys` (
	`id` text PRIMARY KEY NOT NULL,
	`token_hash` text NOT NULL,
	`owner` text NOT NULL,
	`role` text NOT NULL,
	`workspace` text,
	`created_at` integer NOT NULL,
	`expires_at` integer
);
--> statement-breakpoint
CREATE UNIQUE INDEX `keys_token_hash_unique` ON `keys` (`token_hash`);--> statement-breakpoint
CREATE TABLE `run_hours` (
	`owner` text NOT NULL,
	`start` integer NOT NULL,
	`total` text NOT NULL,
	`slots` text NOT NULL,
	PRIMARY KEY(`owner`, `start`)
);
--> statement-breakpoint
CREATE TABLE `runs` (
	`id` text PRIMARY KEY NOT NULL,
	`chat_id` text NOT NULL,
	`owner` text NOT NULL,
	`actor` text NOT NULL,
	`kind` text NOT NULL,
	`status` text NOT NULL,
	`model` text NOT NULL,
	`started_at` integer NOT NULL,
	`duration_ms` integer NOT NULL,
	`input_tokens` integer NOT NULL,
	`output_tokens` integer NOT NULL,
	`version` integer NOT NULL,
	`servers` text NOT NULL,
	`summary` text NOT NULL,
	`timeline` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `runs_by_chat` ON `runs` (`chat_id`,`id`);--> statement-breakpoint
CREATE INDEX `runs_by_owner` ON `runs` (`owner`,`id`);--> statement-breakpoint
CREATE INDEX `runs_open` ON `runs` (`id`) WHERE status = 'in_progress';--> statement-breakpoint
CREATE TABLE `connections` (
	`actor` text NOT NULL,
	`upstream` text NOT NULL,
	`health` text,
	`protocol` text,
	`tools_hash` text DEFAULT '' NOT NULL,
	`tools` text DEFAULT '[]' NOT NULL,
	PRIMARY KEY(`actor`, `upstream`)
);
--> statement-breakpoint
CREATE TABLE `servers` (
	`slug` text PRIMARY KEY NOT NULL,
	`upstream` text NOT NULL,
	`url` text NOT NULL,
	`header_names` text NOT NULL,
	`sealed` text NOT NULL,
	`options` text NOT NULL,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL,
	`health` text,
	`protocol` text,
	`tools_hash` text DEFAULT '' NOT NULL,
	`tools` text DEFAULT '[]' NOT NULL
);
--> statement-breakpoint
CREATE TABLE `sessions` (
	`id` text PRIMARY KEY NOT NULL,
	`key_hash` text,
	`expires_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `sessions_by_expiry` ON `sessions` (`expires_at`);--> statement-breakpoint
CREATE TABLE `slack_access` (
	`id` integer PRIMARY KEY NOT NULL,
	`access` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `slack_channels` (
	`id` text PRIMARY KEY NOT NULL,
	`settings` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `task_statuses` (
	`id` integer PRIMARY KEY NOT NULL,
	`workspace` text NOT NULL,
	`slug` text NOT NULL,
	`state` text NOT NULL,
	`summary` text NOT NULL,
	`link` text,
	`at` integer NOT NULL,
	FOREIGN KEY (`workspace`) REFERENCES `workspaces`(`name`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `task_statuses_by_task` ON `task_statuses` (`workspace`,`slug`,`id`);--> statement-breakpoint
CREATE TABLE `tasks` (
	`workspace` text NOT NULL,
	`slug` text NOT NULL,
	`status_id` integer NOT NULL,
	PRIMARY KEY(`workspace`, `slug`),
	FOREIGN KEY (`workspace`) REFERENCES `workspaces`(`name`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `tasks_by_activity` ON `tasks` (`status_id`);--> statement-breakpoint
CREATE TABLE `budgets` (
	`owner` text PRIMARY KEY NOT NULL,
	`monthly_tokens` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `prices` (
	`model` text PRIMARY KEY NOT NULL,
	`input` real NOT NULL,
	`output` real NOT NULL,
	`cache_read` real,
	`cache_write` real
);
--> statement-breakpoint
CREATE TABLE `usage` (
	`month` text NOT NULL,
	`owner` text NOT NULL,
	`model` text NOT NULL,
	`run_count` integer NOT NULL,
	`input_tokens` integer NOT NULL,
	`output_tokens` integer NOT NULL,
	`cache_read_tokens` integer NOT NULL,
	`cache_write_tokens` integer NOT NULL,
	PRIMARY KEY(`month`, `owner`, `model`)
);
--> statement-breakpoint
CREATE TABLE `workspaces` (
	`name` text PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`owner` text NOT NULL,
	`options` text NOT NULL,
	`created_at` integer NOT NULL
);
