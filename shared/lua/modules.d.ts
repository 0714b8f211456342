declare module 'wasmoon/dist/glue.wasm?url&inline' {
  const dataUri: string;
  export default dataUri;
}

declare module '*.lua?raw' {
  const source: string;
  export default source;
}
