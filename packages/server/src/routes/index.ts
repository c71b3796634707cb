import { openApiOf } from "../http/openapi.js";
import { described, route } from "../http/route.js";
import { actionRoutes } from "./actions.js";
import { adviceRoutes } from "./advice.js";
import { bridgeRoutes } from "./bridge.js";
import { chatRoutes } from "./chat.js";
import { controlRoutes } from "./control.js";
import { credentialRoutes } from "./credentials.js";
import { designRoutes } from "./designs.js";
import { discoveryRoutes } from "./discovery.js";
import { nothing } from "./fields.js";
import { gcodeRoutes } from "./gcode.js";
import { historyRoutes } from "./history.js";
import { projectRoutes } from "./projects.js";
import { sessionRoutes } from "./sessions.js";
import { settingRoutes } from "./settings.js";
import { skillRoutes } from "./skills.js";
import { textRoutes } from "./text.js";

const documentRoutes = {
  "GET /api/openapi.json": route({
    summary: "Describe every route.",
    input: nothing,
    output: described<object>("An OpenAPI 3.1 document."),
    handle: (): object => openApiDocument(),
  }),
};

/** Every route, by its method and path. */
export type Routes = typeof chatRoutes &
  typeof sessionRoutes &
  typeof controlRoutes &
  typeof discoveryRoutes &
  typeof credentialRoutes &
  typeof settingRoutes &
  typeof skillRoutes &
  typeof actionRoutes &
  typeof bridgeRoutes &
  typeof textRoutes &
  typeof historyRoutes &
  typeof adviceRoutes &
  typeof gcodeRoutes &
  typeof projectRoutes &
  typeof designRoutes &
  typeof documentRoutes;

/** Every route, by its method and path. */
export const routes: Routes = {
  ...chatRoutes,
  ...sessionRoutes,
  ...controlRoutes,
  ...discoveryRoutes,
  ...credentialRoutes,
  ...settingRoutes,
  ...skillRoutes,
  ...actionRoutes,
  ...bridgeRoutes,
  ...textRoutes,
  ...historyRoutes,
  ...adviceRoutes,
  ...gcodeRoutes,
  ...projectRoutes,
  ...designRoutes,
  ...documentRoutes,
};

/** The OpenAPI 3.1 document of every route. */
export function openApiDocument(): object {
  return openApiOf(routes);
}
