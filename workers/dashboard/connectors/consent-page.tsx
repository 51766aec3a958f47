import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Consent, ConsentDecision, Decided } from "../../../schema/grants.ts";
import type { Session } from "../../../schema/session.ts";
import { api, withQuery } from "../api/client.ts";
import logo from "../logo.svg";
import { Check, Form } from "../ui/form.tsx";
import { Loaded, Notice } from "../ui/notices.tsx";
import "./consent.css";

interface QuestionProps {
  request: string;
  consent: Consent;
  session: Session;
}

function Question({ request, consent, session }: QuestionProps): ReactNode {
  const answer = useMutation({
    mutationFn: (decision: ConsentDecision["decision"]) =>
      api<Decided>("POST", "/api/consent", { request, decision }),
    onSuccess: ({ redirect_to }) => location.replace(redirect_to),
  });
  // A second answer would replace the grant whose code is on its way to the client.
  const state = { isPending: answer.isPending || answer.isSuccess, error: answer.error };
  return (
    <>
      <h1>
        Let <bdi>{consent.client_name}</bdi> use Dunlin?
      </h1>
      <p>
        Your answer goes to <strong>{consent.redirect_host}</strong>, at{" "}
        <code>{consent.redirect_uri}</code>
      </p>
      <p className="muted">
        {consent.client_domain
          ? `This app is published by ${consent.client_domain}.`
          : "This app chose its own name, so go by the address."}{" "}
        Allow it only if you have just asked it to connect.
      </p>
      {consent.redirects_to_loopback && (
        <Notice tone="warn">That address is a program on your own computer.</Notice>
      )}
      <p>
        It will act as <strong>{session.owner}</strong>, and can read{" "}
        {session.role === "admin"
          ? "everyone's chats and runs, and the servers' health"
          : "your chats and runs"}
        . You can revoke this in Settings.
      </p>
      <Form
        state={state}
        submit="Allow"
        onSubmit={(values) => answer.mutate(values.isChecked("write") ? "allow" : "allow_reading")}
        onCancel={() => state.isPending || answer.mutate("deny")}
      >
        {consent.asks_to_write && (
          <Check
            name="write"
            label="Also start, continue and interrupt chats, and pass on your approvals"
            checked
          />
        )}
      </Form>
    </>
  );
}

/** Where an OAuth client sends the browser, with its request in the query. */
export function ConsentPage({ session }: { session: Session }): ReactNode {
  const request = location.search.slice(1);
  const url = withQuery("/api/consent", { request });
  // Read once: the question must not change under the reader's eyes.
  const consent = useQuery({
    queryKey: [url],
    queryFn: () => api<Consent>("GET", url),
    staleTime: Infinity,
  });
  return (
    <main className="sign-in consent">
      <img src={logo} alt="" width={44} height={44} />
      {consent.isError && <h1>This app cannot connect</h1>}
      <Loaded from={consent}>
        {(data) => <Question request={request} consent={data} session={session} />}
      </Loaded>
    </main>
  );
}
