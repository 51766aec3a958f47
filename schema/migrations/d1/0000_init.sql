CREATE TABLE `chats` (
	`id` text PRIMARY KEY NOT NULL,
	`owner` text NOT NULL,
	`status` text NOT NULL,
	`archived` integer NOT NULL,
	`updated_at` integer NOT NULL,
	`version` integer NOT NULL,
	`summary` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `chats_by_time` ON `chats` (`archived`,`updated_at`,`id`);--> statement-breakpoint
CREATE INDEX `chats_by_owner` ON `chats` (`owner`,`archived`,`updated_at`,`id`);--> statement-breakpoint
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
