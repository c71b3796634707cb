// What a viewer shows. A bundle that only reads scenes takes in nothing else of this package.

export { countsOf, edgeOf, faceOf, type SceneEdge, type SceneFace } from "./facts.js";
export { decodeScene, SCENE_FORMAT, SCENE_MEDIA_TYPE } from "./format.js";
export { type SceneOptions, sceneOf, type Toolpath } from "./make.js";
export type { SceneSubject } from "./marks.js";
export { type PickedSelector, type ScenePick, selectorOfPick } from "./pick.js";
export type * from "./scene.js";
