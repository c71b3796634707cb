import type { Diagnostic, Feature } from "@datumkit/cad";
import type { DesignView } from "@datumkit/server/client";
import {
  Box,
  CircleDot,
  Cone,
  Container,
  Cylinder,
  FileInput,
  FlipHorizontal2,
  Grip,
  type IconNode,
  Layers2,
  Move,
  PencilRuler,
  Radius,
  RotateCw,
  Settings,
  Shapes,
  TriangleAlert,
} from "lucide";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../controls/button.js";
import { Icon } from "../controls/icon.js";
import { Facts, Fold, Section } from "../controls/layout.js";
import { Problems } from "../controls/notice.js";
import { highlighted, pickedFeature } from "../state/viewport.js";
import { number, t } from "../text/text.js";

const PAGE = 100;

const ICONS: Partial<Record<Feature["op"], IconNode>> = {
  box: Box,
  cylinder: Cylinder,
  cone: Cone,
  hole: CircleDot,
  pattern: Grip,
  fillet: Radius,
  chamfer: Radius,
  sketch: PencilRuler,
  extrude: Layers2,
  pocket: Layers2,
  revolve: RotateCw,
  mirror: FlipHorizontal2,
  move: Move,
  import: FileInput,
  insert: FileInput,
  enclosure: Container,
  insert_boss: Cylinder,
  fastener_holes: CircleDot,
  gear: Settings,
};

function shown(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(shown).join(", ")}]`;
  if (typeof value !== "object" || value === null) return String(value);
  const fields = Object.entries(value).map(([name, field]) => `${name}: ${shown(field)}`);
  return `{${fields.join(", ")}}`;
}

function dim(): void {
  highlighted.value = undefined;
}

function Row({ feature, problems }: { feature: Feature; problems: Diagnostic[] }) {
  const { id, op, ...fields } = feature;
  const light = () => {
    highlighted.value = id;
  };
  return (
    <li
      class={pickedFeature.value === id ? "picked" : ""}
      onPointerEnter={light}
      onPointerLeave={dim}
      onFocusIn={light}
      onFocusOut={dim}
    >
      <Fold
        summary={
          <>
            <Icon of={ICONS[op] ?? Shapes} />
            <span class="name">{id}</span>
            {problems.length > 0 && <Icon of={TriangleAlert} class="warning" />}
            <span class="aside">{op}</span>
          </>
        }
      >
        <Facts of={Object.entries(fields).map(([name, value]) => [name, shown(value)])} />
        <Problems of={problems} />
      </Fold>
    </li>
  );
}

/** The features in the order in which they apply. */
export function Features({ view: { design, diagnostics } }: { view: DesignView }) {
  const [most, setMost] = useState(PAGE);
  const [sought, setSought] = useState("");
  // A row that goes away under the pointer gets no event for that.
  useEffect(() => dim, []);
  const found = design.features.filter(({ id, op }) =>
    `${id} ${op}`.toLowerCase().includes(sought.toLowerCase()),
  );
  return (
    <Section title={t("features")} aside={number(design.features.length)}>
      {(design.features.length > 15 || sought) && (
        <input
          type="search"
          aria-label={t("features.search")}
          placeholder={t("features.search")}
          value={sought}
          onInput={(event) => setSought(event.currentTarget.value)}
        />
      )}
      <ol class="tree">
        {found.slice(0, most).map((feature) => (
          <Row
            key={feature.id}
            feature={feature}
            problems={diagnostics.filter((one) => one.feature === feature.id)}
          />
        ))}
      </ol>
      {found.length > most && <Button onClick={() => setMost(most + PAGE)}>{t("more")}</Button>}
    </Section>
  );
}
