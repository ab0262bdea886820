import { type AbiParameterToPrimitiveType, decodeErrorResult, type Hex } from "viem";
import { appsAbi } from "./generated/abi.js";

type AbiError = Extract<(typeof appsAbi)[number], { type: "error" }>;

type Declared<E extends AbiError> = E extends unknown
  ? { name: E["name"]; values: { [P in E["inputs"][number] as P["name"]]: AbiParameterToPrimitiveType<P> } }
  : never;

/** An error of IApps with its values by name. `Unknown` is one that this SDK's ABI lacks. */
export type Refusal = { data: Hex } & (
  | Declared<AbiError>
  | { name: "Error"; values: { message: string } }
  | { name: "Unknown"; values: Record<string, never> }
);

export type RefusalName = Refusal["name"];

/** Reads the revert data of a call to IApps, or the reason of a no-op. */
export function decodeRefusal(data: Hex): Refusal {
  try {
    const { abiItem, errorName, args } = decodeErrorResult({ abi: appsAbi, data });
    const { inputs } = abiItem as { inputs: readonly { name: string }[] };
    const values = Object.fromEntries(inputs.map((input, i) => [input.name, args?.[i]]));
    return { name: errorName, values, data } as Refusal;
  } catch {
    return { name: "Unknown", values: {}, data };
  }
}
