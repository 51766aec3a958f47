import { localDeployment } from "../deployment.ts";
import { print } from "../terminal.ts";

/** For `$(npx dunlin token)`. It ignores DUNLIN_TOKEN, which may be another deployment's key. */
export function printToken(): void {
  const { token } = localDeployment();
  if (!token)
    throw new Error("There is no local key yet. Run `npm start` in this directory first.");
  print(token);
}
