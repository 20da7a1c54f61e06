import { ChevronLeft, ChevronRight, House, KeyRound } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { site } from "#site";
import { RoundButton } from "../../kit/controls/RoundButton";
import { goHome, goToOwnerKey, turnShelfTo } from "../../route";
import { Problem } from "../../transport/problem";
import { words } from "../../words";
import { shelfWords } from "../../words/shelf";
import { DeadEnd } from "../shared/Notice";
import { Seaside } from "../shared/Seaside";
import { useTitle } from "../shared/title";
import { SavedGames, useShelf } from "./SavedGames";

const ON_A_PAGE = 24;

function Pages({ page, pages, count }: { page: number; pages: number; count: number }) {
  return (
    <nav class="pages">
      <RoundButton
        icon={ChevronLeft}
        label={shelfWords.newer}
        idle={page === 1}
        repeats="each"
        onPress={() => turnShelfTo(page - 1)}
      />
      <p role="status">
        {shelfWords.range((page - 1) * ON_A_PAGE + 1, Math.min(count, page * ON_A_PAGE), count)}
      </p>
      {pages > 3 && (
        <input
          type="range"
          aria-label={shelfWords.page}
          min={1}
          max={pages}
          value={page}
          onChange={({ currentTarget }) => turnShelfTo(currentTarget.valueAsNumber)}
        />
      )}
      <RoundButton
        icon={ChevronRight}
        label={shelfWords.older}
        idle={page === pages}
        repeats="each"
        onPress={() => turnShelfTo(page + 1)}
      />
    </nav>
  );
}

/** Every game of this device. The page's number is in the address, so that Back finds it again. */
export function ShelfScreen({ wanted }: { wanted: string }) {
  const page = /^[1-9]\d{0,6}$/.test(wanted) ? Number(wanted) : 1;
  const [{ value: shelf }, refresh] = useShelf((page - 1) * ON_A_PAGE, ON_A_PAGE);
  const found = shelf instanceof Problem ? undefined : shelf;
  const pages = found ? Math.max(1, Math.ceil(found.length / ON_A_PAGE)) : page;
  useTitle(shelfWords.title);
  useEffect(() => {
    if (page > pages) turnShelfTo(pages);
    document.querySelector(".saved-games")?.scrollTo(0, 0);
  }, [page, page > pages]);
  if (shelf instanceof Problem) return <DeadEnd problem={shelf} />;
  return (
    <main class="shelf">
      <Seaside />
      <header>
        <RoundButton icon={House} label={words.home} onPress={goHome} />
        <h1>{shelfWords.title}</h1>
        {site ? (
          <span />
        ) : (
          <RoundButton icon={KeyRound} label={shelfWords.key.title} onPress={goToOwnerKey} />
        )}
      </header>
      {shelf?.length === 0 && <p>{shelfWords.empty}</p>}
      {shelf && shelf.length > 0 && <SavedGames cards={shelf.cards} onChange={refresh} />}
      {shelf && pages > 1 && <Pages page={page} pages={pages} count={shelf.length} />}
    </main>
  );
}
