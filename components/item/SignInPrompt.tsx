import { createMessages } from "../../lib/i18n/messages";
import { buildIndexUrl } from "../../lib/wiki/urls";
import { useMistok } from "../context/app-context";
import en from "./i18n/sign-in/en.json";
import uk from "./i18n/sign-in/uk.json";

const message = createMessages({ uk, en });

export function useSignInUrl(): string {
  const { api, pageContext } = useMistok();
  return buildIndexUrl(api.home, { title: "Special:UserLogin", returnto: pageContext.title });
}

/** Replaces a save button when `pageContext.user` is undefined. */
export function SignInPrompt() {
  return (
    <p class="subtle">
      <a href={useSignInUrl()}>{message("sign-in")}</a>
      {message("sign-in-rest")}
    </p>
  );
}
