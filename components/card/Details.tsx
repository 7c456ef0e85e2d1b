import { cdxIconCollapse, cdxIconExpand } from "@wikimedia/codex-icons";
import { useState } from "preact/hooks";
import type { MatchCandidate, RedLink } from "../../lib/matching/types";
import { useMistok, usePreferences } from "../context/app-context";
import type { ItemViewProps } from "../context/item-view-props";
import { CandidateList } from "../item/CandidateList";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { message } from "./messages";

interface DetailsProps {
  link: RedLink;
  /** Undefined until the item is loaded and the match is settled. */
  itemProps?: ItemViewProps;
  otherCandidates: MatchCandidate[];
  onPick(candidate: MatchCandidate): void;
}

type Tab = "facts" | "outline" | "others";

/** The expandable parts of the card. Each loads its code and data when it is opened. */
export function Details({ link, itemProps, otherCandidates, onPick }: DetailsProps) {
  const { Facts, ItemPicker, RedLinkOutline } = useMistok().features;
  const { sectionHints } = usePreferences().settings;
  const [openTab, setOpenTab] = useState<Tab>();
  const tabs: Tab[] =
    sectionHints && !itemProps?.match.existing ? ["facts", "outline", "others"] : ["facts", "others"];
  return (
    <>
      <div class="row card-parts">
        {tabs.map((tab) => (
          <Button
            key={tab}
            weight="link"
            aria-expanded={openTab === tab}
            disabled={!itemProps && tab !== "others"}
            onClick={() => setOpenTab(openTab === tab ? undefined : tab)}
          >
            {message(tab)}
            <Icon icon={openTab === tab ? cdxIconCollapse : cdxIconExpand} />
          </Button>
        ))}
      </div>
      {openTab === "facts" && itemProps && <Facts {...itemProps} />}
      {openTab === "outline" && itemProps && <RedLinkOutline {...itemProps} />}
      {openTab === "others" && (
        <>
          {otherCandidates.length > 0 && <CandidateList candidates={otherCandidates} onPick={onPick} />}
          <ItemPicker link={link} onPick={onPick} />
        </>
      )}
    </>
  );
}
