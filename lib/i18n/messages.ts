export type InterfaceLanguage = "uk" | "en";

let interfaceLanguage: InterfaceLanguage = "uk";

const englishLoaders: (() => Promise<void>)[] = [];

/**
 * Ukrainian unless the user chose another interface language on the wiki. Resolves when the messages of
 * `createLazyMessages` exist in that language.
 */
export async function setInterfaceLanguage(code: string): Promise<void> {
  interfaceLanguage = code.startsWith("uk") ? "uk" : "en";
  if (interfaceLanguage === "en") await Promise.all(englishLoaders.map((loadMessages) => loadMessages()));
}

export function getInterfaceLanguage(): InterfaceLanguage {
  return interfaceLanguage;
}

const PLURAL_FORMS = { uk: ["one", "few", "many"], en: ["one", "other"] };

function selectPluralForm(count: number, forms: string[]): string {
  return (
    forms[PLURAL_FORMS[interfaceLanguage].indexOf(new Intl.PluralRules(interfaceLanguage).select(count))] ??
    forms.at(-1) ??
    ""
  );
}

/** Messages in MediaWiki's format: `$1` and `{{PLURAL:$1|one|few|many}}`. The result is plain text. */
export function createMessages<Key extends string>(messages: Record<InterfaceLanguage, Record<Key, string>>) {
  return (key: Key, ...values: (string | number)[]): string =>
    messages[interfaceLanguage][key]
      .replace(/\{\{PLURAL:\$(\d)\|(.*?)\}\}/g, (_, position, forms: string) =>
        selectPluralForm(Number(values[position - 1]), forms.split("|")),
      )
      .replace(/\$(\d)/g, (_, position) => {
        const value = values[position - 1] ?? "";
        // Skip `toLocaleString` below 1,000: its first call takes 15 ms, and the output would be the same.
        return /^\d{0,3}$/.test(String(value)) ? String(value) : value.toLocaleString(interfaceLanguage);
      });
}

/** Keeps the English messages out of the entry chunk. Only a static import of the entry module may call this. */
export function createLazyMessages<Key extends string>(
  uk: Record<Key, string>,
  importEnglish: () => Promise<{ default: Record<NoInfer<Key>, string> }>,
) {
  const messages = { uk, en: uk };
  englishLoaders.push(async () => {
    messages.en = (await importEnglish()).default;
  });
  return createMessages(messages);
}
