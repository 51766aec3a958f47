CREATE TABLE `slack_activity` (
	`subject` text PRIMARY KEY NOT NULL,
	`at` integer NOT NULL,
	`problem` text,
	`secret` text NOT NULL,
	`sender` text
);
--> statement-breakpoint
ALTER TABLE `hooks` ADD `rejected_for` text;--> statement-breakpoint
ALTER TABLE `keys` ADD `label` text;--> statement-breakpoint
ALTER TABLE `workspaces` ADD `updated_at` integer;