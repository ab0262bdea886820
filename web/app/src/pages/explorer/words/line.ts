import { type Account, rulesName } from "@parlor-chain/sdk";
import type { Hex } from "viem";
import { exploreLink } from "../../../shell/explore.js";

/** A string is only ever drawn as text. */
export type Part = string | { account: Account } | { text: string; link: string };

/** A sentence, or a piece of one. */
export type Line = Part[];

/** Makes a line of a template. A false value is left out. */
export function say(texts: TemplateStringsArray, ...values: (Part | Line | number | bigint | false)[]): Line {
  const parts = values.map((value) => (typeof value === "object" ? value : value === false ? "" : String(value)));
  return texts.flatMap((text, i) => [text, parts[i] ?? ""].flat()).filter((part) => part !== "");
}

export function joined(lines: Line[]): Line {
  return lines.flatMap((line, i) => (i === 0 ? line : [i === lines.length - 1 ? " and " : ", ", ...line]));
}

/** Somebody else's text, in quotes that it cannot close, and with no character that hides or reorders ours. */
export function quoted(text: string, most = 80): string {
  const letters = [...text];
  return rulesName({ name: letters.length > most ? `${letters.slice(0, most).join("")}…` : text });
}

export function shortHash(hash: Hex): string {
  return `${hash.slice(0, 10)}…${hash.slice(-4)}`;
}

export function transaction(hash: Hex): Part {
  return { text: shortHash(hash), link: exploreLink("tx", hash) };
}
