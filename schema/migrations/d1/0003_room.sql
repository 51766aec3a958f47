CREATE TABLE `audit_index` (
	`name` text NOT NULL,
	`period` text NOT NULL,
	`first_id` text NOT NULL,
	`ids` text NOT NULL,
	PRIMARY KEY(`name`, `period`, `first_id`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE TABLE `bookmarks` (
	`job` text PRIMARY KEY NOT NULL,
	`id` text NOT NULL
);
--> statement-breakpoint
DROP INDEX `audit_by_actor`;--> statement-breakpoint
DROP INDEX `audit_by_action`;--> statement-breakpoint
DROP INDEX `audit_by_target`;--> statement-breakpoint
ALTER TABLE `runs` ADD `detail` text;