export { readDatabase } from "./database/binary.js";
export type { Database, DbObject, Leaf, Operator, Primitive, Tree } from "./database/objects.js";
export { type BrlcadEngine, type BrlcadOptions, brlcad } from "./engine/engine.js";
export type { ProgramOptions } from "./programs/programs.js";
export type { BrlcadToolOptions } from "./tools/desk.js";
export { brlcadTools } from "./tools/index.js";
export { openListener, openMged } from "./transport/guarded.js";
export type { ListenerOptions } from "./transport/listener.js";
export type { Reply, Transport } from "./transport/transport.js";
