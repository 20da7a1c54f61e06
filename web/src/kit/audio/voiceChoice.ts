/** Which of the device's voices speaks. */

import { language } from "../language";

/**
 * Apple's joke and robot voices. Safari translates their names, but its ids give the family. Other
 * browsers on a Mac give only the name.
 */
const NOVELTY_ID = /^com\.apple\.(eloquence\.|speech\.synthesis\.voice\.(?!Alex|[a-z]))/;
const NOVELTY_NAME =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Pipe Organ|Princess|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)( \(|$)/;

/** Android writes en_GB. */
const tagOf = (lang: string) => lang.toLowerCase().replace("_", "-");

const isNovelty = ({ voiceURI, name }: SpeechSynthesisVoice) =>
  NOVELTY_ID.test(voiceURI) || NOVELTY_NAME.test(name);

/** The region comes before `default`, which WebKit sets on every voice. */
export function bestVoice(voices: SpeechSynthesisVoice[]): SpeechSynthesisVoice | undefined {
  // A voice on a server would send the words to another host, so only the device's own will do.
  const fitting = voices.filter(
    (one) =>
      one.localService && tagOf(one.lang).split("-")[0] === language.value && !isNovelty(one),
  );
  const home = `${language.value}-${new Intl.Locale(language.value).maximize().region}`;
  const inRegion = (tag: string) => fitting.filter((one) => tagOf(one.lang) === tagOf(tag));
  const nearest = [...navigator.languages, home].map(inRegion).find(({ length }) => length);
  const candidates = nearest ?? fitting;
  return candidates.find((one) => one.default) ?? candidates[0];
}
