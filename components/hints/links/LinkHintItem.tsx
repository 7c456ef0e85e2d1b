import { cdxIconClose } from "@wikimedia/codex-icons";
import { useMemo, useRef, useState } from "preact/hooks";
import type { TargetArticle } from "../../../lib/api/link-targets";
import type { LinkHint } from "../../../lib/hints/links/link-hints";
import { getHintWord, getRejectionTarget } from "../../../lib/hints/links/visible-hints";
import { buildPageUrl } from "../../../lib/wiki/urls";
import { useMistok } from "../../context/app-context";
import { Button } from "../../ui/Button";
import { message } from "./messages";
import { SenseChooser } from "./SenseChooser";

interface LinkHintItemProps {
  hint: LinkHint;
  onAccept(target: TargetArticle): void;
  onFocus(): void;
  onReject(): void;
  onRejectWord(): void;
  onReveal(): void;
}

export function LinkHintItem({
  hint,
  onAccept,
  onFocus,
  onReject,
  onRejectWord,
  onReveal,
}: LinkHintItemProps) {
  const { api } = useMistok();
  const [isChoosing, setChoosing] = useState(false);
  const itemRef = useRef<HTMLLIElement>(null);
  const { before, after } = useMemo(hint.getSentence, [hint.getSentence]);
  const [target, ...alternatives] = hint.senses;
  const acceptKey = hint.disambiguationTitle ? "fix" : "accept";
  const changeKey = hint.isAmbiguous ? "choose" : "change";

  function closeChooser(): void {
    setChoosing(false);
    itemRef.current?.querySelector<HTMLElement>("[aria-expanded]")?.focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Delete" && !event.repeat) onReject();
  }

  return (
    <li class="link-hint" ref={itemRef} onKeyDown={onKeyDown} onFocusIn={onFocus}>
      <p>
        <span class={`link-confidence ${hint.confidence}`}>{message(`confidence-${hint.confidence}`)}</span>
        <a class="link-target" href={buildPageUrl(api.home, target.title)} target="_blank" rel="noopener">
          {target.title}
        </a>{" "}
        <span class="subtle">{target.description}</span>
      </p>
      <p class="link-sentence" lang={api.home}>
        {before}
        <button type="button" class="link-phrase" title={message("reveal")} onClick={onReveal}>
          {hint.label}
        </button>
        {after}
      </p>
      {hint.disambiguationTitle && (
        <p class="link-warning">{message("ambiguous", hint.disambiguationTitle)}</p>
      )}
      {alternatives.length > 0 && !isChoosing && (
        <p class="subtle">{message("other-senses", alternatives.map(({ title }) => title).join("; "))}</p>
      )}
      <div class="row link-actions">
        {!hint.isAmbiguous && (
          <Button aria-label={message(`${acceptKey}-name`, target.title)} onClick={() => onAccept(target)}>
            {message(acceptKey)}
          </Button>
        )}
        <Button
          weight={hint.isAmbiguous ? "normal" : "quiet"}
          aria-label={message(`${changeKey}-name`, hint.label)}
          aria-expanded={isChoosing}
          onClick={() => setChoosing(!isChoosing)}
        >
          {message(changeKey)}
        </Button>
        {!hint.disambiguationTitle && (
          <Button weight="quiet" aria-label={message("never-name", getHintWord(hint))} onClick={onRejectWord}>
            {message("never")}
          </Button>
        )}
        <Button
          weight="quiet"
          icon={cdxIconClose}
          label={message("reject-name", getRejectionTarget(hint))}
          onClick={onReject}
        />
      </div>
      {isChoosing && <SenseChooser senses={hint.senses} onChoose={onAccept} onClose={closeChooser} />}
    </li>
  );
}
