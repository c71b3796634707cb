export { type FolderHostOptions, folderHost } from "./host/host.js";
export type { Connect, Connected } from "./host/outside-tools.js";
export { type Listening, type ListenOptions, listen } from "./listen.js";
export type { PoolLimits } from "./pool/pool.js";
export { folderStores } from "./stores.js";
export { openWorkbench, type WorkbenchOptions, workbenchOf } from "./workbench.js";
