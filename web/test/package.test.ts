import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scratchFolder, startNode } from "./node.js";
import { compile, packageRoot, run } from "./tools.js";

// It needs the npm registry, and takes long.
const long = test.runIf(process.env.PARLOR_E2E);

long(
  "the packed package installs elsewhere, where the README's example compiles and runs",
  async () => {
    const folder = scratchFolder();
    rmSync(`${packageRoot}dist`, { recursive: true, force: true });
    await run(packageRoot, "npm", "pack", "--pack-destination", folder);
    const [tarball] = readdirSync(folder);

    const { devDependencies } = JSON.parse(readFileSync(`${packageRoot}package.json`, "utf8"));
    const project = { private: true, type: "module", dependencies: { viem: devDependencies.viem } };
    writeFileSync(`${folder}/package.json`, JSON.stringify(project));
    await run(folder, "npm", "install", "--prefer-offline", "--ignore-scripts", "--no-audit", `./${tarball}`);

    const { url } = await startNode();
    const example = /```ts\n(.*?)```/s.exec(readFileSync(`${packageRoot}README.md`, "utf8"))?.[1] ?? "";
    const source = example.replace(/http:\/\/[\d.:]+/, url);
    expect(source).toContain(`connect("${url}")`);
    // Were the package's types lost, this line would compile, and so fail.
    const misuse = "// @ts-expect-error\nexport const misuse = () => alice.move(app, { column: 1 });";
    writeFileSync(`${folder}/example.ts`, source + misuse);
    await compile(folder, "example.ts", "--skipLibCheck");
    expect(await run(folder, process.execPath, "example.js")).toBe("three in a row 1.98\n");
  },
  180_000,
);
