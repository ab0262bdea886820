import type { Extension } from "../extensions.js";
import { appLink } from "../route.js";
import { RoundPage } from "./RoundPage.js";

export default { Page: RoundPage, proofLink: ({ id }) => appLink(id) } satisfies Extension;
