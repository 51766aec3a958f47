import * as z from "zod";

/** One finding of `dunlin doctor`. Only `failed` means that something does not work. */
export const Check = z.object({
  name: z.string(),
  status: z.enum(["ok", "warning", "failed", "skipped"]),
  /** What was found and, unless all is well, what to do. It holds no secret. */
  message: z.string(),
});
export type Check = z.infer<typeof Check>;

export const Checks = z.object({ checks: z.array(Check) });
export type Checks = z.infer<typeof Checks>;
