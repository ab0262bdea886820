import { createCipheriv, randomBytes, randomUUID, scryptSync } from "node:crypto";
import { writeFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { keccak256 } from "viem";
import { mnemonicToAccount } from "viem/accounts";
import { devWords } from "./wallet.js";

/** The flags of `parlor node` for a faucet that pays from a test EVM address. Its keystore is written to `folder`. */
export function faucetFlags(folder: string, addressIndex = 8): string[] {
  const { privateKey } = mnemonicToAccount(devWords, { addressIndex }).getHdKey();
  const [password, salt, iv] = ["secret", randomBytes(32), randomBytes(16)];
  const derived = scryptSync(password, salt, 32, { N: 4096 });
  const sealed = createCipheriv("aes-128-ctr", derived.subarray(0, 16), iv).update(privateKey as Uint8Array);
  const crypto = {
    cipher: "aes-128-ctr",
    cipherparams: { iv: iv.toString("hex") },
    ciphertext: sealed.toString("hex"),
    kdf: "scrypt",
    kdfparams: { n: 4096, r: 8, p: 1, dklen: 32, salt: salt.toString("hex") },
    mac: keccak256(Buffer.concat([derived.subarray(16), sealed])).slice(2),
  };
  writeFileSync(`${folder}/faucet.json`, JSON.stringify({ version: 3, id: randomUUID(), crypto }));
  writeFileSync(`${folder}/faucet-password`, password);
  return ["--faucet.keystore", `${folder}/faucet.json`, "--faucet.password-file", `${folder}/faucet-password`];
}

/** On the sign-in page, makes a key as a newcomer does, and waits until it is signed in with nothing. */
export async function makeKey(page: Page): Promise<void> {
  await page.getByRole("button", { name: "Make a key" }).click();
  const shown = page.getByRole("list", { name: "Recovery words" }).getByRole("listitem");
  await expect(shown).toHaveCount(24);
  const words = await shown.allTextContents();
  await page.getByRole("button", { name: "I have written them down" }).click();
  await expect(page.getByText(/^Word \d+$/)).toHaveCount(2);
  for (const label of await page.getByText(/^Word \d+$/).allTextContents()) {
    await page.getByLabel(label, { exact: true }).fill(words[Number(label.slice(5)) - 1] ?? "");
  }
  await page.getByLabel("New password").fill("correct horse");
  await page.getByLabel("Password again").fill("correct horse");
  await page.getByLabel("Password again").press("Enter");
  await expect(page.getByRole("link", { name: /Your account/ })).toContainText("0 ZBC");
}

/** Accepts the faucet's offer on the open page, and waits for its default amount to be the balance. */
export async function takeCoins(page: Page): Promise<void> {
  await page.getByRole("button", { name: "Get 20 ZBC" }).click();
  await expect(page.getByText("20 ZBC of test coins arrived")).toBeFocused();
  await expect(page.getByRole("link", { name: /Your account/ })).toContainText("20 ZBC");
}
