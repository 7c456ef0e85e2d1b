import { fetchWarnings } from "../../lib/article/warnings";
import { useAsyncData } from "../context/use-async-data";
import { TitleWarningList } from "../item/TitleWarningList";
import { ErrorNotice } from "../ui/ErrorNotice";

/**
 * Queries the deletion log and the protection of `title`: a deleted redirect should usually not be
 * recreated.
 */
export function useTitleWarnings(title: string, isEnabled: boolean) {
  return useAsyncData({
    key: [title],
    loadData: (api) => fetchWarnings(api, title),
    isEnabled,
    reloadsAfterWrite: false,
  });
}

export function TitleWarnings({
  title,
  query,
}: {
  title: string;
  query: ReturnType<typeof useTitleWarnings>;
}) {
  if (query.error) return <ErrorNotice error={query.error} onRetry={query.refetch} />;
  return <TitleWarningList warnings={query.data ?? []} title={title} />;
}
