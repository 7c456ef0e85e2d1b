// Words that the matcher recognizes in titles and descriptions, in Ukrainian, Russian and English.

export const STOP_WORD = /^(?:the|of|and|in|on|at|for|to|an?|[вузіийск]|із|из|та|на|по|для|до|від)$/;
export const LIST_TITLE = /^(?:Lists? of|Список|Liste|Lista) /;
export const DISAMBIGUATION_DESCRIPTION = /disambiguation page|сторінка значень/i;
/** `description` matches the description or qualifier of an item of the class; `redTitle`, a link to one. */
export const CLASS_TERMS: Record<
  "article" | "projectPage" | "list" | "name",
  { description: RegExp; redTitle?: RegExp }
> = {
  article: {
    description: /^(?:(?:scientific|scholarly|encyclopedi\w+) article|наукова стаття|научная статья)/i,
  },
  projectPage: {
    description: /^(?:Wikimedia (?:category|template)|(?:категорія|шаблон) проєкту Вікімедіа)/i,
  },
  list: {
    description: /^(?:Wikimedia list|(?:сторінка|стаття)-список)/i,
    redTitle: /список|перелік|списки/i,
  },
  name: {
    description: /^(?:(?:family|(?:(?:fe)?male |unisex )?given) name|surname|name|прізвище|фамилия)$/i,
    redTitle: /\((?:прізвище|ім.я|фамилия|имя)\)$/,
  },
};
/** An input of the name network, so a change requires retraining: an inverted name or a final patronymic. */
export const SURNAME_FIRST_TITLE = /^\S+, |[ое]вич$|вна$/;
/** The ending of an adjective, which after a given name may be an epithet: «Карл Лисий», «Марія Кривава». */
export const EPITHET_ENDING = /(?:[иіы]й|ая|[вкнт]а)$/;

// In each of the following lists, at most one pattern applies to a subject.
export const GENERATIONS = [/^(молодший|младший|jr|younger)$/, /^(старший|sr|elder)$/];
export const SEXES = [/^(жіноч|жінок|женск|женщин|women)/, /^(чоловіч|чоловіків|мужск|мужчин|mens?$)/];
export const SUBJECT_TYPES = [
  /^(фільм|мультфільм|фильм|film)$/,
  /^(роман|повість|книга|novel|book)$/,
  /^(альбом|album)$/,
  /^(пісня|песня|song|single)$/,
  /^(телесеріал|мультсеріал|серіал|сериал|телесериал|series|miniseries|sitcom)$/,
  /^(опера|балет|мюзикл|пєса|пьеса|opera|ballet|play)$/,
  /^(відеогра|гра|игра|game)$/,
  /^(гурт|band)$/,
  /^(клуб|команда|club|team)$/,
  /^(річка|река|river)$/,
  /^(станція|станция|station)$/,
  /^(село|місто|village|city|town)$/,
];
export const SPORTS = [
  /^(футбол|football|soccer|фк$|f[ck]$)/,
  /^(гандбол|handball|handbol)/,
  /^(баскетбол|basket)/,
  /^(волейбол|volley)/,
  /^(хоке|хокке|hockey)/,
  /^(футзал|futsal)/,
  /^(регб|rugby)/,
  /^(бейсбол|baseball)/,
];
