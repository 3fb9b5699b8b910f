import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

const LOCALES = join(import.meta.dirname, "../../static/locales");
const VARIABLE = /{ \$(\w+) }/g;

export const LANGUAGES = readdirSync(LOCALES);

function template(language, id) {
  const folder = join(LOCALES, language);
  const source = readdirSync(folder).map((file) => readFileSync(join(folder, file), "utf8"));
  return source.join("\n").match(RegExp(`^ *${id} = (.+)$`, "m"))[1];
}

/** A one-line message or `.attribute` from a language's files, with `variables` filled in. */
export function message(language, id, variables = {}) {
  return template(language, id).replace(VARIABLE, (_, name) => variables[name]);
}

/** Matches that message, whatever its variables are. */
export function messagePattern(language, id) {
  const literal = template(language, id).replace(/[.*+?^()[\]|\\]/g, "\\$&");
  return RegExp(`^${literal.replace(VARIABLE, ".+")}$`);
}
