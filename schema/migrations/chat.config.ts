import { defineConfig } from "drizzle-kit";

export default defineConfig({
  dialect: "sqlite",
  driver: "durable-sqlite",
  schema: "./schema/tables/chat.ts",
  out: "./schema/migrations/chat",
});
