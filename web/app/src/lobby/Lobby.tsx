import type { JSX } from "preact";

export default function Lobby(): JSX.Element {
  return <h1>Lobby</h1>;
}
