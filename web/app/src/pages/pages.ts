import { type Catalog, gamePages } from "../shell/catalog.js";
import type { Page } from "../shell/route.js";

/** Every page, by the first part of its path, in the masthead's order. */
export function pagesOf(catalog: Catalog): Map<string, Page> {
  return new Map<string, Page>([
    ["", { menu: "Lobby", load: () => import("./lobby/Lobby.js") }],
    ["app", { load: () => import("./app/AppPage.js") }],
    ["new", { load: () => import("./lobby/NewGame.js") }],
    ["account", { load: () => import("./account/AccountPage.js") }],
    ["leaders", { menu: "Leaders", load: () => import("./ratings/LeadersPage.js") }],
    ...gamePages(catalog).map((page) => [page.path, page] as const),
    ["player", { menu: "Profile", load: () => import("./ratings/PlayerPage.js") }],
    ["explorer", { menu: "Explorer", load: () => import("./explorer/ExplorerPage.js") }],
    ["verify", { menu: "Verify", load: () => import("./verify/VerifyPage.js") }],
  ]);
}
