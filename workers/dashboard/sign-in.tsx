import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useEffect } from "react";
import { navigate } from "wouter/use-browser-location";
import { signIn } from "./api/session.ts";
import logo from "./logo.svg";
import { Field, Form } from "./ui/form.tsx";

/** Takes the key of a sign-in link out of the address bar and the tab's history. */
function takeLinkToken(): string | null {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token !== null) history.replaceState(null, "", location.pathname);
  return token;
}

/** Shown at /signin, and in place of any view while nobody is signed in. */
export function SignIn(): ReactNode {
  const attempt = useMutation({
    mutationFn: signIn,
    onSuccess() {
      if (location.pathname === "/signin") navigate("/", { replace: true });
    },
  });
  const { mutate } = attempt;
  useEffect(() => {
    const followLink = (): void => {
      const token = takeLinkToken();
      if (token) mutate(token);
    };
    followLink();
    addEventListener("hashchange", followLink);
    return () => removeEventListener("hashchange", followLink);
  }, [mutate]);

  return (
    <main className="sign-in">
      <img src={logo} alt="" width={44} height={44} />
      <h1>Sign in to Dunlin</h1>
      <Form state={attempt} submit="Sign in" onSubmit={(values) => mutate(values.text("token"))}>
        <Field label="Key" hint="ADMIN_TOKEN, or a key that an admin made for you.">
          <input name="token" type="password" required autoFocus autoComplete="current-password" />
        </Field>
      </Form>
    </main>
  );
}
