import { defineConfig } from "@playwright/test";
import { findChromium } from "./test/chromium.js";

export default defineConfig({
  testDir: "test",
  testMatch: process.env.PARLOR_BENCH ? "*.bench.ts" : "*.spec.ts",
  globalSetup: "./test/build.ts",
  outputDir: process.env.PARLOR_UI ? `${process.env.PARLOR_UI}-results` : "test-results",
  fullyParallel: true,
  workers: process.env.PARLOR_UI ? 1 : 2,
  reporter: "list",
  // Generous, since they only bound a failure on a busy machine.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1280, height: 860 },
    actionTimeout: 30_000,
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: { executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] },
  },
});
