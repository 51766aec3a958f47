/** IPv4 ranges that are not on the public internet, as [first address, prefix length]. */
const PRIVATE_RANGES: [string, number][] = [
  ["0.0.0.0", 8],
  ["10.0.0.0", 8],
  ["100.64.0.0", 10],
  ["127.0.0.0", 8],
  ["169.254.0.0", 16],
  ["172.16.0.0", 12],
  ["192.0.0.0", 24],
  ["192.168.0.0", 16],
  ["198.18.0.0", 15],
  ["224.0.0.0", 3],
];

const PRIVATE_NAME = /(^[^.]*|\.(localhost|local|internal|lan|home\.arpa))$/;

/** Public IPv6 is 2000::/3, less Teredo and 6to4, which wrap IPv4 addresses. */
const PUBLIC_IPV6 = /^\[(?!2001:0?:|2002:)[23][0-9a-f]{3}:/;

function toNumber(address: string): number {
  return address.split(".").reduce((sum, octet) => sum * 256 + Number(octet), 0);
}

/** `URL` has already rewritten octal, hex and short IPv4 forms as four decimal numbers. */
function isPublicHost(hostname: string): boolean {
  if (hostname.startsWith("[")) return PUBLIC_IPV6.test(hostname);
  if (!/^[\d.]+$/.test(hostname)) return !PRIVATE_NAME.test(hostname.replace(/\.+$/, ""));
  const address = toNumber(hostname);
  return !PRIVATE_RANGES.some(
    ([first, bits]) => address >>> (32 - bits) === toNumber(first) >>> (32 - bits),
  );
}

/**
 * Says why a member may not send Dunlin to this URL, or null if they may. Only the URL's text is
 * judged: it is Cloudflare's network that keeps a public name from reaching a private address.
 */
export function publicUrlProblem(url: URL): string | null {
  if (url.protocol === "https:" && isPublicHost(url.hostname)) return null;
  return "must be a public https URL (ALLOW_PRIVATE_URLS=on lifts this)";
}
