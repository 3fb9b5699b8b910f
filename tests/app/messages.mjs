import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

/** A one-line message or `.attribute` from a language's files, with `variables` filled in. */
export function message(language, id, variables = {}) {
  const folder = join(import.meta.dirname, "../../static/locales", language);
  const source = readdirSync(folder).map((file) => readFileSync(join(folder, file), "utf8"));
  const [, text] = source.join("\n").match(RegExp(`^ *${id} = (.+)$`, "m"));
  return text.replace(/{ \$(\w+) }/g, (_, name) => variables[name]);
}
