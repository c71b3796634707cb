import type { DesignView } from "@datumkit/server/client";
import { CircleDashed, History, RotateCw } from "lucide";
import { h } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { pick } from "../chat/draft.js";
import { Button, Spinner } from "../controls/button.js";
import { DropZone } from "../controls/drop-zone.js";
import { Icon } from "../controls/icon.js";
import { Facts } from "../controls/layout.js";
import { Problems } from "../controls/notice.js";
import { VerdictChips } from "../controls/verdict.js";
import * as state from "../state/designs.js";
import { openFiles, opening } from "../state/opening.js";
import { theme } from "../state/preferences.js";
import { report } from "../state/problems.js";
import { tab } from "../state/screen.js";
import { isTuning, preview } from "../state/tuning.js";
import { highlighted, viewer } from "../state/viewport.js";
import { language, number, sizeOfBox, t } from "../text/text.js";
import { Examples, OpenFileButton } from "./library.js";

function Viewer() {
  const isAdding = useRef(false);
  const scene = preview.value ?? state.scene.value;
  const feature = highlighted.value;
  useLayoutEffect(() => {
    if (viewer.current) viewer.current.scene = scene;
  }, [scene]);
  useEffect(() => {
    if (viewer.current) viewer.current.highlight = feature ? [feature] : [];
  }, [feature]);
  return h("datumkit-viewer", {
    ref: viewer,
    theme: theme.value,
    lang: language.value,
    onPointerDownCapture: ({ shiftKey }: PointerEvent) => {
      isAdding.current = shiftKey;
    },
    "ondatumkit-pick": ({ detail }: CustomEvent) => pick(detail, isAdding.current).catch(report),
    "ondatumkit-error": ({ detail }: CustomEvent) => report(detail),
  });
}

function StatusBar({ view: { verdicts, measurements, mass } }: { view: DesignView }) {
  if (isTuning.value) {
    return (
      <div class="status-bar">
        <span class="chip">
          <Icon of={CircleDashed} />
          {t("preview")}
        </span>
      </div>
    );
  }
  const { bbox, volume, solids } = measurements;
  return (
    <div class="status-bar">
      <button
        type="button"
        class="plain"
        onClick={() => {
          tab.value = "checks";
        }}
      >
        <VerdictChips verdicts={verdicts} />
      </button>
      <Facts
        of={[
          [t("size"), sizeOfBox(bbox)],
          [t("volume"), `${number(volume, { maximumFractionDigits: 1 })} mm³`],
          [t("mass"), mass === undefined ? undefined : `${number(mass)} g`],
          [t("solids"), solids > 1 ? number(solids) : undefined],
        ]}
      />
    </div>
  );
}

function EarlierBar({ view: { name, revision } }: { view: DesignView }) {
  return (
    <div class="banner">
      <span>{t("earlier", { revision, latest: state.latest.value?.revision ?? revision })}</span>
      <Button icon={History} onClick={() => state.revert(revision).catch(report)}>
        {t("earlier.restore")}
      </Button>
      <Button onClick={() => state.openDesign(name)}>{t("earlier.back")}</Button>
    </div>
  );
}

function Welcome() {
  return (
    <div class="welcome">
      <div>
        <h2>{t("welcome")}</h2>
        <p>{t("welcome.about")}</p>
        <div class="actions">
          <OpenFileButton />
          <span class="hint">{t("open.kinds")}</span>
        </div>
        <Examples />
      </div>
    </div>
  );
}

function waitingFor(): string | undefined {
  if (opening.value) return t("opening", { name: opening.value });
  const isFirst = !state.designs.value && state.failure.value.length === 0;
  return isFirst || (state.isLoading.value && !isTuning.value) ? t("loading") : undefined;
}

/** The part, with its verdicts and figures. Until there is one, the ways to get one. */
export function Viewport() {
  const view = state.view.value;
  const waiting = waitingFor();
  return (
    <DropZone class="viewport" label={t("open.drop")} onFiles={openFiles}>
      {view && state.pinned.value !== undefined && <EarlierBar view={view} />}
      {state.designs.value?.length === 0 ? <Welcome /> : <Viewer />}
      {view && <StatusBar view={view} />}
      {state.failure.value.length > 0 && (
        <div class="viewport-failure">
          <Problems of={state.failure.value} announced />
          <div class="actions">
            <Button icon={RotateCw} onClick={state.refresh}>
              {t("retry")}
            </Button>
            {state.latest.value && (
              <Button onClick={() => state.openDesign(state.latest.value?.name ?? "")}>
                {t("earlier.back")}
              </Button>
            )}
          </div>
        </div>
      )}
      <div role="status" class="waiting">
        {waiting && (
          <span>
            <Spinner />
            {waiting}
          </span>
        )}
      </div>
    </DropZone>
  );
}
