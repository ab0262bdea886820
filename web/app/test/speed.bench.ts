import { test } from "./harness.js";

const samples = 40;

test("the first load, as the node compresses it", async ({ chain, visit }) => {
  const id = await chain.player(0).create({ game: "chess", stake: 0n });
  await chain.player(1).join(id, { acceptWarnings: true });
  for (const [name, link, ready] of [
    ["the lobby", "#/", "No game is open"],
    ["a game of chess", `#/app/${id}`, "No moves yet"],
  ] as const) {
    const page = await visit(link);
    await page.getByText(ready).waitFor();
    const files = await page.evaluate(async () => {
      await document.fonts.ready;
      const entries = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
      return (entries as PerformanceResourceTiming[]).map((file) => ({
        name: file.name,
        body: file.encodedBodySize,
        sent: file.transferSize,
      }));
    });
    const kilobytes = (pattern: RegExp, size: "body" | "sent" = "body"): string =>
      (files.reduce((sum, file) => sum + (pattern.test(file.name) ? file[size] : 0), 0) / 1000).toFixed(1);
    console.log(
      `${name}: ${kilobytes(/\/ui\//)} KB, with ${kilobytes(/\.js$/)} of scripts and ${kilobytes(/\.woff2$/)} of fonts;`,
      `${kilobytes(/\/ui\//, "sent")} KB with headers`,
    );
  }
});

test.describe(() => {
  test.use({ nodeFlags: "--block-time 0" });

  test("from a block to the opponent's move on screen", async ({ chain, visit }) => {
    const { client } = chain;
    const sealing = async <T>(sent: Promise<T>): Promise<T> => {
      const timer = setInterval(() => client.devMine(), 50);
      return sent.finally(() => clearInterval(timer));
    };
    const id = await sealing(chain.player(0).create({ game: "chess", stake: 0n, clock: 10_000 }));
    await sealing(chain.player(1).join(id, { acceptWarnings: true }));
    await client.devMine(2);
    const page = await visit(`#/app/${id}`, 0);
    await page.getByText("No moves yet").waitFor();

    // Processor time, unlike the delay, hardly grows on a busy machine.
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });

    const delays: number[] = [];
    for (
      let app = await client.settledApp(id);
      delays.length < samples && !app.outcome;
      app = await client.settledApp(id)
    ) {
      const legal = await client.legalMoves(id);
      await chain
        .player(app.mover)
        .submit({ type: "AppMove", app: id, move: legal[(app.ply * 7) % legal.length] ?? "0x" });
      const watch = await page.evaluateHandle(whenPainted, app.ply + 1);
      // The clock starts before the block is even built.
      const asked = Date.now();
      await client.devMine();
      const painted = await watch.evaluate(({ time }) => time);
      if (app.mover === 1) delays.push(painted - asked);
    }
    delays.sort((a, b) => a - b);
    const at = (share: number): number | undefined => delays[Math.floor((delays.length - 1) * share)];
    console.log(`${delays.length} moves: median ${at(0.5)} ms, 90th percentile ${at(0.9)} ms, slowest ${at(1)} ms`);
    const { metrics } = await devtools.send("Performance.getMetrics");
    const seconds = metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN;
    const { ply } = await client.settledApp(id);
    console.log(`the page's main thread: ${((seconds * 1000) / ply).toFixed(1)} ms of processor time a move`);
  });
});

/** Runs in the page. `time` is when the first frame with that ply has been drawn. */
function whenPainted(ply: number): { time: Promise<number> } {
  const time = new Promise<number>((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(`[data-ply="${ply}"]`)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
    });
    observer.observe(document.body, { subtree: true, attributeFilter: ["data-ply"] });
  });
  return { time };
}
