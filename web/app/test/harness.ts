import { type BrowserContext, test as base, expect, type Page } from "@playwright/test";
import { Chain } from "./chain.js";
import { Extension } from "./extension.js";

export { expect } from "@playwright/test";
export { checkAccess, checkLooks, checkOnScreen, desktop, phone, screenshot } from "./looks.js";

interface Fixtures {
  /** The node's flags, with spaces between. Set them with `test.use`. */
  nodeFlags: string;
  /** Whether the chain is kept on disk, so that the node can be stopped and started. */
  stored: boolean;
  /** This test's own node, or the one at `PARLOR_NODE`. */
  chain: Chain;
  /** A real extension, to call the node as a wallet does. */
  extension: Extension;
  /** Opens a link such as `#/app/1` in a browser context of its own, signed in as a dev account if one is given. */
  visit(link: string, devAccount?: number): Promise<Page>;
}

export const test = base.extend<Fixtures>({
  nodeFlags: ["--instant", { option: true }],
  stored: [false, { option: true }],

  chain: async ({ nodeFlags, stored }, use) => {
    const chain = new Chain(nodeFlags, stored);
    try {
      await (process.env.PARLOR_NODE ? chain.attach(process.env.PARLOR_NODE) : chain.start());
      await use(chain);
    } finally {
      await chain.close();
    }
  },

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from this pattern.
  extension: ({}, use) => Extension.during(use),

  visit: async ({ browser, chain }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (link, devAccount) => {
      const context = await browser.newContext();
      contexts.push(context);
      reportFaults(context, chain.url, faults);
      if (process.env.PARLOR_UI) await serveFrom(process.env.PARLOR_UI, context, chain.url);
      const page = await context.newPage();
      if (devAccount === undefined) {
        await page.goto(`${chain.url}/ui/${link}`);
        return page;
      }
      await page.goto(`${chain.url}/ui/#/account?${new URLSearchParams({ next: link.slice(2) })}`);
      await page.getByRole("button", { name: `Dev account ${devAccount}` }).click();
      await page.waitForURL((url) => !url.hash.includes("next="));
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

/** Any test fails on an uncaught error, a breach of the content security policy, or a request to another origin. */
function reportFaults(context: BrowserContext, origin: string, faults: string[]): void {
  context.on("weberror", (fault) => faults.push(fault.error().stack ?? fault.error().message));
  context.on("console", (message) => {
    const isNetwork = /^(Failed to load resource|WebSocket connection to)/.test(message.text());
    if (message.type() === "error" && !isNetwork) faults.push(message.text());
  });
  context.on("request", (request) => {
    const url = request.url();
    if (url.startsWith("http") && !url.startsWith(`${origin}/`)) faults.push(`a request to ${url}`);
  });
}

/** Answers for `/ui/` from a folder, under the node's own content security policy. */
async function serveFrom(folder: string, context: BrowserContext, origin: string): Promise<void> {
  const policy = (await fetch(`${origin}/ui/`)).headers.get("content-security-policy");
  // Chromium cannot tell that a page served in this way is from loopback, and would ask before its WebSocket.
  await context.grantPermissions(["local-network-access"], { origin });
  await context.route(`${origin}/ui/**`, (route) => {
    const file = new URL(route.request().url()).pathname.slice("/ui/".length) || "index.html";
    return route.fulfill({ path: `${folder}/${file}`, headers: policy ? { "content-security-policy": policy } : {} });
  });
}
