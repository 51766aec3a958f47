import * as z from "zod";
import { Time } from "./common.ts";
import { Role } from "./keys.ts";

export const SignIn = z.strictObject({ token: z.string().trim().min(1).max(4096) });
export type SignIn = z.infer<typeof SignIn>;

/** Who is signed in, and how. Only a `cookie` session is ended by `DELETE /api/session`. */
export const Session = z.object({
  owner: z.string(),
  role: Role,
  via: z.enum(["cookie", "access", "key"]),
  expires_at: Time.nullable(),
});
export type Session = z.infer<typeof Session>;
