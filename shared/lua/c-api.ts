// Lua 5.4 as wasmoon builds it, without wasmoon's JavaScript: that brings a file system, a shell and object proxies.
// oxlint-disable-next-line typescript/triple-slash-reference -- ambient modules cannot be imported
/// <reference path="./modules.d.ts" />
import wasmUri from 'wasmoon/dist/glue.wasm?url&inline';
import { decodeDataUri } from '../base/data-uri.ts';
import { metered } from './metering.ts';

declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: unknown };
};

type Callback = (...numbers: number[]) => number | void;

/** Pointers are numbers. `state` is the `lua_State`. */
export interface CApi {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly steps: { value: number };
  readonly __indirect_function_table: {
    get(index: number): Callback;
    set(index: number, callback: Callback): void;
    grow(count: number): number;
  };
  __wasm_call_ctors(): void;
  emscripten_stack_init(): void;
  emscripten_stack_get_base(): number;
  emscripten_stack_get_end(): number;
  stackSave(): number;
  stackRestore(pointer: number): void;
  stackAlloc(size: number): number;
  setThrew(threw: number, value: number): void;
  malloc(size: number): number;
  free(pointer: number): void;
  luaL_newstate(): number;
  luaL_openlibs(state: number): void;
  luaL_loadstring(state: number, text: number): number;
  luaL_tolstring(state: number, index: number, length: number): number;
  lua_pcallk(state: number, args: number, results: number, handler: number, context: 0, then: 0): number;
  lua_error(state: number): number;
  lua_sethook(state: number, hook: number, mask: number, count: number): void;
  lua_getstack(state: number, level: number, record: number): number;
  lua_getinfo(state: number, what: number, record: number): number;
  lua_gettop(state: number): number;
  lua_settop(state: number, index: number): void;
  lua_type(state: number, index: number): number;
  lua_typename(state: number, type: number): number;
  lua_toboolean(state: number, index: number): number;
  lua_tonumberx(state: number, index: number, isNumber: 0): number;
  lua_tolstring(state: number, index: number, length: 0): number;
  lua_rawlen(state: number, index: number): bigint;
  lua_pushnil(state: number): void;
  lua_pushboolean(state: number, value: number): void;
  lua_pushnumber(state: number, value: number): void;
  lua_pushinteger(state: number, value: bigint): void;
  lua_pushlstring(state: number, text: number, length: number): number;
  lua_pushcclosure(state: number, callback: number, upvalues: number): void;
  lua_createtable(state: number, items: number, fields: number): void;
  lua_gettable(state: number, index: number): number;
  lua_rawget(state: number, index: number): number;
  lua_rawset(state: number, index: number): void;
  lua_setmetatable(state: number, index: number): number;
}

/** All that the WebAssembly can reach. */
export interface Imports {
  abort(): void;
  invoke_vii(callback: number, first: number, second: number): void;
  _emscripten_throw_longjmp(): void;
  emscripten_resize_heap(): number;
}

let compiled: object | undefined;

export function instantiateLua(imports: Imports): CApi {
  compiled ??= new WebAssembly.Module(metered(decodeDataUri(wasmUri)));
  // The rest are files, the shell and clocks. A clock that stands at 0 fixes hash seeds and the pivots of a sort.
  const env = new Proxy(imports, { get: (given, name: keyof Imports) => given[name] ?? (() => 0) });
  const api = new WebAssembly.Instance(compiled, { env, wasi_snapshot_preview1: env }).exports as CApi;
  api.emscripten_stack_init();
  api.__wasm_call_ctors();
  return api;
}

const I32 = 0x7f;

/** A C function pointer. Only WebAssembly can stand in the table, so a module imports it and exports it again. */
export function pointerTo(api: CApi, callback: Callback, signature: 'function' | 'hook'): number {
  const type = signature === 'function' ? [0x60, 1, I32, 1, I32] : [0x60, 2, I32, I32, 0];
  const name = [1, 'f'.charCodeAt(0)];
  const sections = [
    [1, type.length + 1, 1, ...type],
    [2, 7, 1, ...name, ...name, 0, 0],
    [7, 5, 1, ...name, 0, 0],
  ];
  const module = new WebAssembly.Module(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, ...sections.flat()));
  const { f } = new WebAssembly.Instance(module, { f: { f: callback } }).exports as { f: Callback };
  const pointer = api.__indirect_function_table.grow(1);
  api.__indirect_function_table.set(pointer, f);
  return pointer;
}
