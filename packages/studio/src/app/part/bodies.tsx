import { decodeScene } from "@datumkit/cad/scene";
import type { DesignView } from "@datumkit/server/client";
import { computed } from "@preact/signals";
import { useState } from "preact/hooks";
import { Button } from "../controls/button.js";
import { Section } from "../controls/layout.js";
import { scene } from "../state/designs.js";
import { number, t } from "../text/text.js";

const PAGE = 100;

// A body that states no colour is given one by the scene.
const colors = computed(() => {
  const drawn = scene.value ? decodeScene(scene.value).bodies : [];
  return new Map(drawn.map(({ name, color }) => [name, color]));
});

/** The bodies that the features leave. */
export function Bodies({ of: bodies }: { of: DesignView["bodies"] }) {
  const [most, setMost] = useState(PAGE);
  return (
    <Section title={t("bodies")} aside={number(bodies.length)}>
      <ul class="bodies">
        {bodies.slice(0, most).map(({ name, material, volume }) => (
          <li key={name}>
            <span class="swatch" style={{ background: colors.value.get(name) }} />
            <span class="name">{material ? `${name} · ${material}` : name}</span>
            <span class="aside">
              {number(volume, { maximumFractionDigits: volume < 100 ? 2 : 0 })} mm³
            </span>
          </li>
        ))}
      </ul>
      {bodies.length > most && <Button onClick={() => setMost(most + PAGE)}>{t("more")}</Button>}
    </Section>
  );
}
