export type Random = () => number;

/** A name in Ukrainian and in English. */
export type NamePair = [home: string, foreign: string];

export function pickRandom<Value>(values: readonly Value[], random: Random): Value {
  return values[Math.floor(random() * values.length)] as Value;
}

const parsePairs = (list: string) => list.split(/, ?/).map((entry) => entry.split("/") as NamePair);

const ONSETS = parsePairs(
  "б/b,д/d,ф/f,г/g,к/k,к/c,л/l,м/m,н/n,п/p,р/r,с/s,т/t,в/v,в/w,з/z,бр/br,ст/st,тр/tr,кр/kr,ш/sh,ш/sch,ч/ch,г/h,гр/gr,дж/j",
);
const VOWELS = parsePairs("а/a,е/e,і/i,о/o,у/u,у/ou,ай/ei");
const CODAS = parsePairs("/,/,н/n,р/r,л/l,с/s,рт/rt,нд/nd,к/ck,тт/tt");
const ENDINGS = parsePairs(
  "сон/son,берг/berg,ський/ski,ман/mann,о/eau,лі/ley,іні/ini,ес/ez,ьє/ier,тон/ton,ович/owicz,ен/en,ар/ard",
);
const GIVEN_NAMES = parsePairs(
  "Джон/John,Жан/Jean,Йоганн/Johann,Марія/Maria,Анна/Anna,П'єр/Pierre,Пітер/Peter,Карлос/Carlos,Елізабет/Elizabeth,Кшиштоф/Krzysztof,Джузеппе/Giuseppe,Г'ю/Hugh,Франсуаза/Françoise,Вільям/William,Інгрід/Ingrid,Ласло/László",
);

function generateSurname(random: Random): NamePair {
  const parts = [ONSETS, VOWELS, CODAS, ONSETS, VOWELS, CODAS, ENDINGS].map((table) =>
    pickRandom(table, random),
  );
  const joinParts = (languageIndex: 0 | 1) =>
    parts
      .map((part) => part[languageIndex])
      .join("")
      .replace(/^./, (firstLetter) => firstLetter.toUpperCase());
  return [joinParts(0), joinParts(1)];
}

/** In `titles`, `N` is a generated name, `G` a given name and `Y` a year. */
export const KINDS = {
  person: {
    type: "Q5",
    description: "footballer",
    titles: parsePairs("G N/G N,G N/G N,G N/G N,G N (футболіст)/G N (footballer)"),
  },
  place: {
    type: "Q532",
    description: "village",
    titles: parsePairs("N/N,N (річка)/N River,N (округ)/N County,Озеро N/Lake N"),
  },
  event: {
    type: "Q1656682",
    description: "event",
    titles: parsePairs("Кубок N Y/Y N Cup,Битва при N/Battle of N,Гран-прі N Y/Y N Grand Prix"),
  },
};
export type Kind = keyof typeof KINDS;

/** Generates unique titles. A third reuse an earlier name, so that every candidate pool has similar titles. */
export function createNameGenerator(random: Random): (kind: Kind) => NamePair {
  const surnames: NamePair[] = [];
  const usedTitles = new Set<string>();
  return function generateName(kind) {
    const N =
      surnames.length > 0 && random() < 1 / 3
        ? pickRandom(surnames.slice(-100), random)
        : generateSurname(random);
    surnames.push(N);
    const year = String(1950 + Math.floor(random() * 70));
    const parts: Record<string, NamePair> = { N, G: pickRandom(GIVEN_NAMES, random), Y: [year, year] };
    const pattern = pickRandom(KINDS[kind].titles, random);
    const fillPattern = (languageIndex: 0 | 1) =>
      pattern[languageIndex].replace(/\b[NGY]\b/g, (part) => parts[part]?.[languageIndex] ?? part);
    const titles: NamePair = [fillPattern(0), fillPattern(1)];
    if (titles.some((title) => usedTitles.has(title))) return generateName(kind);
    for (const title of titles) usedTitles.add(title);
    return titles;
  };
}
