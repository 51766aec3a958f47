CREATE TABLE `documents` (
	`name` text NOT NULL,
	`part` integer NOT NULL,
	`text` text NOT NULL,
	PRIMARY KEY(`name`, `part`)
);
--> statement-breakpoint
CREATE TABLE `endings` (
	`ticket` integer PRIMARY KEY NOT NULL,
	`outcome` text NOT NULL,
	`run_id` text,
	`reply_id` integer,
	`error` text
);
--> statement-breakpoint
CREATE TABLE `messages` (
	`id` integer PRIMARY KEY NOT NULL,
	`role` text NOT NULL,
	`size` integer NOT NULL,
	`body` text
);
--> statement-breakpoint
CREATE TABLE `outbox` (
	`id` integer PRIMARY KEY NOT NULL,
	`destination` text NOT NULL,
	`due_at` integer NOT NULL,
	`failures` integer NOT NULL,
	`body` text
);
--> statement-breakpoint
CREATE TABLE `receipts` (
	`key` text PRIMARY KEY NOT NULL,
	`request_hash` text NOT NULL,
	`ticket` integer
);
