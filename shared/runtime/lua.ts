// navwright/lua: what `navwright/sim` needs to run a level's scripts. It holds Lua as WebAssembly, and loads nothing.
export { lua } from '../lua/host.ts';
