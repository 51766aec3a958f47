import { APPROVAL, APPROVERS, CALL_TIMEOUT } from "../servers/server-fields.ts";
import { type Fields, list } from "../ui/fields.ts";

export const WORKSPACE_FIELDS: Fields = {
  actors: list({
    label: "Shared with",
    hint: "Who may use it besides its owner and admins, such as key:ada, slack:*",
    wide: true,
  }),
  approval: APPROVAL,
  approvers: APPROVERS,
  call_timeout_ms: CALL_TIMEOUT,
};
