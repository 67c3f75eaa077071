// The address at which other devices reach this page's server.
//
// The launcher opens this page at 127.0.0.1, so that the browser keeps the same classes on every
// network. That address reaches no pupil, so the server is asked for the ones that do.

import { isLoopback } from "../host/links";
import { recall, remember } from "../host/storage";
import { read } from "../network/requests";
import { text } from "../text";
import { field, select } from "../ui/fields";

const CHOICE = "teach:network-address";

/** Origins, the likeliest first. */
let addresses: string[] = [];
let chosen: string | undefined;

/** Only `gridplay serve` on this computer can say. Elsewhere the links stay as they are. */
export async function findNetworkAddress(): Promise<void> {
  if (!isLoopback(location.href) || !/^\/teach(\.html)?$/.test(location.pathname)) return;
  const { signal } = new AbortController();
  const reply = read<{ addresses?: string[] }>({ url: "api/addresses" }, signal);
  addresses = (await reply.catch(() => undefined))?.addresses ?? [];
  chosen = addresses.find((address) => address === recall(CHOICE)) ?? addresses[0];
}

/** `url` as it should be shown or copied for another device. */
export function forOthers(url: string): string {
  const isOwn = new URL(url).origin === location.origin;
  return chosen && isOwn ? url.replace(location.origin, chosen) : url;
}

/** Only a computer that is on several networks has a choice. */
export function addressChoice(onChange: () => void): HTMLElement | false {
  if (!chosen || addresses.length < 2) return false;
  const choices = addresses.map((address): [string, string] => [address, new URL(address).host]);
  const choose = (address: string): void => {
    chosen = address;
    remember(CHOICE, address);
    onChange();
  };
  return field(text.teach.otherAddress(), select(choices, chosen, choose));
}
