export { type Fleet, fleetCells, randomFleet, type Ship, shipClasses } from "./fleet.js";
export { commitments, decodeSecret, duty, encodeSecret, newSecret, type Secret } from "./secret.js";
