declare module 'draco3d/draco_decoder_nodejs.js' {
  export default function createDecoderModule(options: {
    wasmBinary: Uint8Array;
    printErr: (message: string) => void;
  }): Promise<unknown>;
}

declare module 'draco3d/draco_decoder.wasm?url&inline' {
  const dataUri: string;
  export default dataUri;
}
