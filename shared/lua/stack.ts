// Values cross as copies, so nothing of JavaScript's can be reached from Lua.
import type { Vec3 } from '../geometry/vec3.ts';
import type { LuaValue, ScriptValue } from '../sim/scripts/contract.ts';
import { COST } from '../sim/scripts/limits.ts';
import type { CApi } from './c-api.ts';

const TYPE = { nil: 0, boolean: 1, number: 3, string: 4, table: 5 };
const REGISTRY = -1_001_000;
const AXES = ['x', 'y', 'z'];
/** They could drive the terminal that a script's text is printed on. */
const CONTROLS = /(?![\t\n])\p{Cc}/gu;

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

function isPoint(value: object): value is Vec3 {
  return Array.isArray(value) && typeof value[0] === 'number';
}

export class Stack {
  private readonly api: CApi;
  private readonly state: number;
  private readonly bytes: Uint8Array;
  private readonly spend: (steps: number) => void;

  constructor(api: CApi, state: number, spend: (steps: number) => void) {
    this.spend = spend;
    this.api = api;
    this.state = state;
    this.bytes = new Uint8Array(api.memory.buffer);
  }

  push(value: ScriptValue): void {
    const { api, state } = this;
    this.spend(COST.value);
    if (value === undefined) api.lua_pushnil(state);
    else if (typeof value === 'boolean') api.lua_pushboolean(state, Number(value));
    else if (typeof value === 'string')
      this.withText(value, (at, size) => api.lua_pushlstring(state, at, size));
    else if (typeof value === 'object') this.pushTable(value);
    else if (Number.isSafeInteger(value)) api.lua_pushinteger(state, BigInt(value));
    else api.lua_pushnumber(state, value);
  }

  pushRegistered(name: string): void {
    this.push(name);
    this.api.lua_rawget(this.state, REGISTRY);
  }

  /** From an index to the top. */
  readFrom(first: number): LuaValue[] {
    const values: LuaValue[] = [];
    const top = this.api.lua_gettop(this.state);
    for (let index = first; index <= top; index++) values.push(this.read(index));
    return values;
  }

  textAt(index: number): string {
    const start = this.api.lua_tolstring(this.state, index, 0);
    const size = Number(this.api.lua_rawlen(this.state, index));
    this.spend(size);
    return decoder.decode(this.bytes.subarray(start, start + size)).replace(CONTROLS, '\uFFFD');
  }

  cText(start: number): string {
    return decoder.decode(this.bytes.subarray(start, this.bytes.indexOf(0, start)));
  }

  /** Lends it to C, with a zero after it. */
  withText(text: string, borrow: (start: number, size: number) => void): void {
    const encoded = encoder.encode(text);
    const start = this.api.malloc(encoded.length + 1);
    if (start === 0) throw new RangeError('Lua has no room for a text.');
    this.bytes.set(encoded, start);
    this.bytes[start + encoded.length] = 0;
    borrow(start, encoded.length);
    this.api.free(start);
  }

  private pushTable(value: object): void {
    const { api, state } = this;
    api.lua_createtable(state, 0, 0);
    if (isPoint(value)) {
      AXES.forEach((axis, index) => this.setField(axis, value[index]));
      this.pushRegistered('point');
      api.lua_setmetatable(state, -2);
    } else if (Array.isArray(value)) value.forEach((item, index) => this.setField(index + 1, item));
    else for (const [key, item] of Object.entries(value)) this.setField(key, item);
  }

  private setField(key: string | number, value: ScriptValue): void {
    if (value === undefined) return;
    this.push(key);
    this.push(value);
    this.api.lua_rawset(this.state, -3);
  }

  private read(index: number): LuaValue {
    const { api, state } = this;
    const type = api.lua_type(state, index);
    this.spend(COST.value);
    if (type === TYPE.nil) return undefined;
    if (type === TYPE.boolean) return api.lua_toboolean(state, index) !== 0;
    if (type === TYPE.number) return api.lua_tonumberx(state, index, 0);
    if (type === TYPE.string) return this.textAt(index);
    const point = type === TYPE.table && (this.pointAt(index, AXES) ?? this.pointAt(index, [1, 2, 3]));
    return point || { luaType: this.cText(api.lua_typename(state, type)) };
  }

  private pointAt(index: number, keys: readonly (string | number)[]): Vec3 | undefined {
    const { api, state } = this;
    const numbers: number[] = [];
    for (const key of keys) {
      this.push(key);
      const isNumber = api.lua_gettable(state, index) === TYPE.number;
      numbers.push(api.lua_tonumberx(state, -1, 0));
      api.lua_settop(state, -2);
      if (!isNumber) return undefined;
    }
    return [numbers[0], numbers[1], numbers[2]];
  }
}
