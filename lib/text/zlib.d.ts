// workerd has Node's zlib, which unlike CompressionStream takes a dictionary. Its types do not say so.

declare module "node:zlib" {
  function deflateRawSync(text: string, options: { dictionary?: Uint8Array }): Uint8Array;
  function inflateRawSync(bytes: Uint8Array, options: { dictionary?: Uint8Array }): Uint8Array;
}
