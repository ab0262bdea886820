// Prints the dashboard's queries as recording rules, which is the form in which promtool parses them.
import { readFileSync } from "node:fs";

const { panels } = JSON.parse(readFileSync(new URL("dashboard.json", import.meta.url), "utf8"));
const rules = panels.flatMap(({ id, targets = [] }) =>
  targets.map(({ refId, expr }) => ({ record: `panel${id}:${refId}`, expr: expr.replaceAll("$__rate_interval", "1m") })),
);
console.log(JSON.stringify({ groups: [{ name: "dashboard", rules }] }));
