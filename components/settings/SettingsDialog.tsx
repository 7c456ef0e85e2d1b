import { useMistok } from "../context/app-context";
import { Dialog } from "../ui/Dialog";
import { CasesExport } from "./CasesExport";
import { message } from "./messages";
import { SelfTestSection } from "./SelfTestSection";
import { Settings } from "./Settings";

export function SettingsDialog({ onClose }: { onClose(): void }) {
  const { store, clearCache } = useMistok();
  return (
    <Dialog title={message("title")} onClose={onClose}>
      <Settings store={store} clearCache={clearCache}>
        <CasesExport />
        <SelfTestSection />
      </Settings>
    </Dialog>
  );
}
