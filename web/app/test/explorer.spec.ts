import {
  appsAbi,
  appsAddress,
  devKey,
  gameNumbers,
  keyFromSecp256k1,
  parseZbc,
  signTransaction,
  submitRaw,
  WalletPlayer,
} from "@parlor-chain/sdk";
import type { Page } from "@playwright/test";
import {
  concatHex,
  createWalletClient,
  encodeFunctionData,
  type Hex,
  http,
  numberToHex,
  stringToHex,
  toEventSelector,
} from "viem";
import { erc20, issuer } from "../../test/erc20.js";
import { zbc } from "../src/shell/text.js";
import type { Chain } from "./chain.js";
import { findPayout, search, sentenceOf } from "./explorer.js";
import { checkLooks, expect, test } from "./harness.js";

const [stake, alice, bob] = [parseZbc("1"), devKey(0).account, devKey(1).account];
const outsider = "0x00000000000000000000000000000000000A11cE";
const heading = (page: Page) => page.getByRole("heading", { level: 1 });
const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name, exact: true });
const rows = (page: Page) => page.getByRole("list", { name: "Blocks" }).getByRole("listitem");

const transact = (chain: Chain, fields: object): Promise<Hex> =>
  chain.client.request("eth_sendTransaction", { from: issuer, gas: "0x80000", ...fields });

/** Alice wins a game of chess, by Bob's resignation. */
async function playOne(chain: Chain, terms = {}): Promise<bigint> {
  const id = await chain.player(0).create({ game: "chess", stake, ...terms });
  await chain.player(1).join(id, terms);
  await chain.client.settledApp(id);
  await chain.player(1).resign(id);
  return id;
}

test("a payout is found from the game, the account and the block, past any empty ones", async ({ chain, visit }) => {
  const game = await playOne(chain);
  const { blockNumber: ended } = await chain.client.chainInfo();
  await chain.client.devMine(2100);
  const page = await visit(`#/app/${game}`);
  await link(page, "Find its ending in the explorer").click();
  await expect(sentenceOf(page, bob, "resigned from Chess game 1.")).toBeVisible();
  await findPayout(page, { account: alice, game, words: "won 1.98 ZBC in Chess game 1; rake 0.02 ZBC." });
  await checkLooks(page, "explorer-game");

  await link(page, "Blocks").click();
  await expect(rows(page)).toHaveText(Array(20).fill(/Empty/));
  const paid = await transact(chain, { to: outsider, value: numberToHex(stake) });
  await expect(rows(page).first()).toContainText(`Block ${ended + 2101n}1 EVM transaction`);
  await link(page, "Older").click();
  await expect(rows(page).first()).toContainText(`Block ${ended + 2081n}Empty`);
  await link(page, "Follow the latest").click();
  await expect(heading(page)).toHaveText("Latest blocks");
  await page.getByLabel("Hide empty blocks").check();
  await expect(rows(page).nth(1)).toContainText(`Block ${ended}1 native and 1 EVM transaction; 1 game ended`);
  await checkLooks(page, "explorer-blocks");
  await link(page, `Block ${ended}`).click();
  await expect(heading(page)).toBeFocused();
  await expect(page.getByText("relayed 1 native transaction.")).toBeVisible();
  await checkLooks(page, "explorer-block");

  await search(page, ` ${paid.slice(2).toUpperCase()} `);
  await expect(sentenceOf(page, issuer, "sent 1 ZBC to 0x0000…11cE.")).toBeVisible();
  await search(page, "2,050");
  await expect(heading(page)).toHaveText("Block 2050");
  const { hash } = await chain.client.request<{ hash: Hex }>("eth_getBlockByNumber", "0x3", false);
  await search(page, hash);
  await expect(heading(page)).toHaveText("Block 3");
  await search(page, "#1");
  await expect(page.getByRole("main").getByRole("listitem")).toHaveText(["Block 1", "Game 1: Chess"]);
  await checkLooks(page, "explorer-search");
  await search(page, "f".repeat(64));
  await expect(page.getByRole("status")).toContainText("Nothing was found");
  await expect(heading(page)).toBeFocused();
  await search(page, alice.replace(/.$/, alice.endsWith("A") ? "B" : "A"));
  await expect(page.getByRole("alert")).toContainText("a character is mistyped");
  await link(page, "Validators").click();
  await expect(page.getByText("This is a dev chain")).toBeVisible();
});

test("bets, dice, tokens, links and contracts are told, and a forged event is not", async ({ chain, visit }) => {
  const tokens = erc20(chain.url);
  const chips = await tokens.chips();
  const gift = await tokens.send(chips, "transfer", outsider, 2_500_000n);
  const page = await visit(`#/explorer/tx/${gift.transactionHash}`);
  await expect(page.getByText(/sent 2\.5 of the token "CHIP" at .* to 0x0000…11cE\./)).toBeVisible();
  const wallet = new WalletPlayer(chain.client, createWalletClient({ account: issuer, transport: http(chain.url) }));
  for (const to of [alice, bob]) await wallet.depositToken(chips, 5_000_000n, to);
  const game = await playOne(chain, { token: chips, stake: 1_500_000n });
  await findPayout(page, { account: alice, game, words: "won 2.97 CHIP#1 in Chess game 1; rake 0.03 CHIP#1." });

  await wallet.link(await chain.player(0).signLink(issuer, { scope: "play" }));
  await search(page, alice.toLowerCase().replaceAll("_", " "));
  await expect(page.getByRole("region", { name: "Linked addresses" })).toContainText("2266 can play, but not spend");
  await expect(page.getByRole("region", { name: "Games" })).toContainText("Won: staked 1.5 CHIP#1, paid 2.97 CHIP#1");
  await expect(link(page, "6.47 CHIP#1")).toBeVisible();
  await checkLooks(page, "explorer-account");
  await search(page, issuer.slice(2));
  await expect(page.getByText(/^Linked to$/)).toBeVisible();

  const bet = await chain.client.settledApp(await chain.player(2).bet({ game: "dice", chance: 50, stake }), {
    game: "dice",
  });
  await search(page, `game ${bet.id}`);
  await expect(page.getByText(`: rolled ${bet.view.roll}.`)).toBeVisible();
  const result = bet.outcome === "win" ? "won 1.98 ZBC in Dice game 2." : "lost Dice game 2";
  await expect(sentenceOf(page, devKey(2).account, result)).toBeVisible();

  const pig = await chain.player(0).create({ game: "pig", stake });
  await chain.player(1).join(pig);
  const position = await chain.client.settledApp(pig);
  const [move = "0x"] = await chain.client.legalMoves(pig);
  await chain.player(position.mover).move(position, move);
  await chain.client.settledApp(pig);
  const [roll] = (await chain.client.getMoves(pig)).moves;
  await search(page, `block ${roll?.blockNumber}`);
  await expect(sentenceOf(page, devKey(position.mover).account, "made move 1 in Pig game 3: ")).toContainText(
    /roll.* \d/i,
  );

  // Its constructor logs Paid, with three topics and two words, and leaves no code.
  const topic = toEventSelector("Paid(uint64,bytes32,uint8,uint256)");
  await search(page, await transact(chain, { data: concatHex(["0x600160017f", topic, "0x60405fa3"]) }));
  await expect(page.locator(".explorer-sentences p")).toHaveText([
    /created the contract/,
    /1 event that this page cannot/,
  ]);
  const data = encodeFunctionData({ abi: appsAbi, functionName: "joinApp", args: [game] });
  await search(page, await transact(chain, { to: appsAddress, data }));
  await expect(sentenceOf(page, issuer, "tried to join Chess game 1, and that failed.")).toBeVisible();
  await expect(page.getByText("Reverted")).toBeVisible();
});

test("a Bitcoin account's bet is found, in envelopes 2 and 3", async ({ chain, visit }) => {
  const page = await visit("#/explorer");
  for (const [keyType, version] of [
    ["p2wpkh", 2],
    ["p2pkh", 3],
  ] as const) {
    const key = keyFromSecp256k1(numberToHex(7, { size: 32 }), keyType);
    await chain.player(0).transfer(key.account, 2n * stake);
    const { timestamp, networkId } = await chain.client.chainInfo();
    const action = { type: "CreateApp", game: gameNumbers.dice, stake, seats: 1, params: "0x32" } as const;
    await submitRaw(chain.client, signTransaction(key, networkId, { timestamp, fee: stake / 100n, action, version }));
    await search(page, ` ${key.account} `);
    await expect(page.getByText(key.account)).toBeVisible();
    await link(page, "Stake").click();
    await expect(sentenceOf(page, key.account, "bet 1 ZBC on under 50 in Dice game")).toBeVisible();
  }
});

test.describe(() => {
  test.use({ nodeFlags: "--block-time 0" });

  test("a transaction is pending until its block applies or refuses it", async ({ chain, visit }) => {
    await chain.player(0).submit({ type: "CreateApp", game: 1, stake, seats: 2 });
    await chain.client.devMine();
    const message = '<img src=x onerror="alert(1)">';
    const first = await chain.player(1).submit({ type: "JoinApp", app: 1n }, stringToHex(message));
    const second = await chain.player(2).submit({ type: "JoinApp", app: 1n });
    const page = await visit(`#/explorer/tx/${first.hash}`);
    await expect(sentenceOf(page, bob, "asks to join Tic-tac-toe game 1.")).toBeVisible();
    await chain.client.devMine();
    await expect(sentenceOf(page, bob, "joined Tic-tac-toe game 1 with 1 ZBC.")).toBeVisible();
    await expect(page.locator("bdi")).toHaveText(JSON.stringify(message));
    await page.getByText("Raw details").click();
    await checkLooks(page, "explorer-transaction");
    await search(page, second.hash);
    await expect(
      sentenceOf(page, devKey(2).account, "tried to join Tic-tac-toe game 1, and was refused"),
    ).toBeVisible();
  });
});

test.describe(() => {
  test.use({ nodeFlags: "--instant --house" });

  test("a house's bankroll leaves out the pots of its open rounds", async ({ chain, visit }) => {
    const page = await visit("#/mines", 0);
    await expect(page.getByRole("radio", { name: /Bankroll/ })).toBeChecked();
    await page.getByRole("button", { name: "Start the round" }).click();
    await page.waitForURL(/#\/app\/1$/);
    const house = (await chain.client.settledApp(1n)).house ?? "0x";
    const { bankroll, reserved } = await chain.client.getHouse(house);
    await search(page, house);
    await expect(page.locator("dt:text-is('Bankroll') + dd")).toHaveText(
      `${zbc(bankroll)}, and ${zbc(reserved)} reserved for open rounds`,
    );
  });
});

test("a public, pruned node names validators and finds a payout", async ({ chain, visit }) => {
  await chain.startNetwork(2, (config) =>
    config.replace("public = false", "public = true").replace('storage = "archive"', 'storage = "pruned"'),
  );
  await expect(chain.client.request("eth_newBlockFilter")).rejects.toThrow("a public node");
  const game = await playOne(chain);
  const page = await visit("#/");
  await findPayout(page, { account: alice, game, words: "won 1.98 ZBC in Chess game 1; rake 0.02 ZBC." });
  await link(page, "Blocks").click();
  await expect(link(page, "node1").first()).toBeVisible();
  await link(page, "Pause").click();
  await expect(heading(page)).toContainText("Blocks before");
  await search(page, " Node1 ");
  const validators = page.getByRole("list", { name: "Validators" }).getByRole("listitem");
  await expect(validators).toHaveText([/^node0Proposed [1-9]/, /^node1Proposed [1-9]/]);
  await checkLooks(page, "explorer-validators");
  await validators.last().getByRole("link").click();
  await expect(link(page, "node1")).toBeVisible();
});

test("a new page leaves the focus with whoever starts typing at once", async ({ chain, visit }) => {
  await chain.client.devMine(3);
  const page = await visit("#/explorer/block/1");
  await expect(heading(page)).toBeFocused();
  // Enters the search box in the first task after the heading appears, which is the soonest that a key could.
  await page.evaluate(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => document.querySelector("input")?.focus();
    new MutationObserver((_, observer) => {
      if (document.querySelector("h1")?.textContent !== "Block 2") return;
      observer.disconnect();
      port2.postMessage(null);
    }).observe(document.body, { childList: true, subtree: true });
    location.hash = "#/explorer/block/2";
  });
  await expect(page).toHaveTitle(/^Block 2/);
  await expect(page.getByLabel("Search the chain")).toBeFocused();
  await page.keyboard.type("3\n");
  await expect(heading(page)).toHaveText("Block 3");
});

test("a page is gone before anything can follow the click that leaves it, and Back returns", async ({ visit }) => {
  const page = await visit("#/explorer/block/0");
  await expect(heading(page)).toHaveText("Block 0");
  const left = await link(page, "Validators").evaluate(async (anchor: HTMLElement) => {
    anchor.click();
    await Promise.resolve();
    return document.querySelector("h1")?.textContent;
  });
  expect(left).not.toBe("Block 0");
  await expect(heading(page)).toHaveText("Validators");
  await page.goBack();
  await expect(heading(page)).toHaveText("Block 0");
});
