import { ArrowLeft, Camera, Dices, FileUp, type LucideIcon, PencilLine, Play } from "lucide-preact";
import { RoundButton } from "../kit/controls/RoundButton";
import { goOnToSetUp } from "../route";
import { BoardPictures } from "../screens/boards/BoardPictures";
import { Seaside } from "../screens/shared/Seaside";
import { words } from "./words";

type Way = keyof typeof words.ways;

const ICONS: Record<Way, LucideIcon> = {
  resume: Play,
  photo: Camera,
  settings: Dices,
  nothing: PencilLine,
  file: FileUp,
};

interface Props {
  game: string;
  /** The first is the likeliest. */
  ways: Partial<Record<Way, (() => void) | false>>;
  onBoard(id: string): void;
}

/** What to start from. */
export function Start({ game, ways, onBoard }: Props) {
  return (
    <main class="workshop-start">
      <Seaside />
      <header>
        <RoundButton icon={ArrowLeft} label={words.back} onPress={() => goOnToSetUp(game)} />
        <h1>{words.title}</h1>
        <span />
      </header>
      <div class="reading">
        <div class="starts">
          {(Object.keys(ways) as Way[]).map((way) => {
            const [Icon, begin] = [ICONS[way], ways[way]];
            return (
              begin && (
                <button key={way} type="button" data-way={way} onClick={begin}>
                  <Icon aria-hidden="true" strokeWidth={2.2} />
                  <strong>{words.ways[way].name}</strong>
                  <span>{words.ways[way].note}</span>
                </button>
              )
            );
          })}
        </div>
        <section>
          <h2>{words.startFrom}</h2>
          <BoardPictures game={game} onPick={({ id }) => onBoard(id)} />
        </section>
      </div>
    </main>
  );
}
