// Keeps large answers out of memory while they arrive. The SDK gathers a message until it is whole,
// so many at once would fill the isolate. Making them take turns would let a slow server hold up
// other chats. Instead the bytes wait in storage, and reach the SDK only once the message is whole.

/** A queue of bytes outside memory. */
export interface Spool {
  push(bytes: Uint8Array): void;
  shift(): Uint8Array | undefined;
  clear(): void;
}

/** A message up to this size never touches storage. */
export const UNSPOOLED_BYTES = 256 * 1024;
/** Chunks are stored in pieces of this size, so that a trickle does not cost a write for each. */
const PIECE_BYTES = 256 * 1024;

const LF = 10;
const CR = 13;

/** Whether there is a blank line, which ends a server-sent event, with any kind of line ending. */
function hasBlankLine(bytes: Uint8Array | number[]): boolean {
  for (const end of [LF, CR]) {
    for (let at = bytes.indexOf(end); at >= 0; at = bytes.indexOf(end, at + 1))
      if (bytes[at + 1] === end || bytes[at + 1] === CR) return true;
  }
  return false;
}

interface Source {
  /** The next chunk, or undefined at the end. */
  read(): Promise<Uint8Array | undefined>;
  /** Whether the message that is arriving has passed `UNSPOOLED_BYTES`. */
  isLarge(): boolean;
  /** Whether the body is a stream of events, and not one message. */
  hasEvents: boolean;
}

/** Yields the source's bytes in order, and holds back a large message's until its end has come. */
export async function* spooled(
  source: Source,
  spool: Spool,
): AsyncGenerator<Uint8Array, undefined> {
  let piece: Uint8Array | null = null;
  let filled = 0;
  /** A blank line may be split between chunks. */
  let lastBytes: number[] = [];

  function endsMessage(chunk: Uint8Array): boolean {
    if (!source.hasEvents) return false;
    const seam = [...lastBytes, ...chunk.subarray(0, 1)];
    lastBytes = [...lastBytes, ...chunk.subarray(-2)].slice(-2);
    // A parser that has read a CR waits for the next byte, in case it is an LF.
    return hasBlankLine(seam.at(-2) === CR ? seam : seam.slice(-2)) || hasBlankLine(chunk);
  }

  function hold(chunk: Uint8Array): void {
    piece ??= new Uint8Array(PIECE_BYTES);
    for (let rest = chunk; rest.length > 0; ) {
      const part = rest.subarray(0, PIECE_BYTES - filled);
      piece.set(part, filled);
      rest = rest.subarray(part.length);
      filled = (filled + part.length) % PIECE_BYTES;
      if (filled === 0) spool.push(piece);
    }
  }

  function* release(): Generator<Uint8Array> {
    for (let bytes = spool.shift(); bytes; bytes = spool.shift()) yield bytes;
    if (piece && filled > 0) yield piece.subarray(0, filled);
    piece = null;
    filled = 0;
  }

  try {
    for (let chunk = await source.read(); chunk; chunk = await source.read()) {
      if (!endsMessage(chunk) && (piece || source.isLarge())) {
        hold(chunk);
      } else {
        yield* release();
        yield chunk;
      }
    }
    yield* release();
  } finally {
    spool.clear();
  }
}
