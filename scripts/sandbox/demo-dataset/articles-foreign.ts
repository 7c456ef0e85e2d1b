import type { DatasetPart } from "../dataset/dataset";
import { ITEM } from "./items";

const createPageFactory = (wiki: string) => (title: string, item: string, wikitext: string) => ({
  wiki,
  title,
  item,
  wikitext,
});
const createEnglishPage = createPageFactory("en");
const createPolishPage = createPageFactory("pl");

const SCHOOL = "[[Lwów School of Mathematics]]";

export const foreignArticles: DatasetPart = {
  pages: [
    createEnglishPage(
      "Lwów School of Mathematics",
      ITEM.school,
      `The '''Lwów School of Mathematics''' was a circle of mathematicians in interwar [[Lviv]], led by [[Stefan Banach]] and [[Hugo Steinhaus]] and known above all for [[functional analysis]].

== History ==
Its leaders met in [[Kraków]] in 1916 and founded ''[[Studia Mathematica]]'' in 1929. Many members taught at the [[University of Lviv]]. They talked in the [[Scottish Café]] and wrote their open problems in the [[Scottish Book]].

== Members ==
[[Stanisław Mazur]], [[Juliusz Schauder]], [[Władysław Orlicz]], [[Stanisław Ulam]] and [[Mark Kac]] all belonged to it.

== Legacy ==
The [[Banach space]] is now a basic notion. After the war Steinhaus carried the tradition to [[Wrocław]].`,
    ),
    createEnglishPage(
      "Stefan Banach",
      ITEM.banach,
      `'''Stefan Banach''' (1892–1945) was a Polish mathematician, a founder of [[functional analysis]] and of the ${SCHOOL}.

== Life ==
Born in [[Kraków]], he was noticed by [[Hugo Steinhaus]] and became a professor at the [[University of Lviv]], where he taught [[Stanisław Mazur]]. He wrote the first entry of the [[Scottish Book]] in the [[Scottish Café]].

== Work ==
His book of 1932 set out the theory of what is now called a [[Banach space]].

== Legacy ==
A medal of the Polish Academy of Sciences bears his name.`,
    ),
    createEnglishPage(
      "Hugo Steinhaus",
      ITEM.steinhaus,
      `'''Hugo Steinhaus''' (1887–1972) was a Polish mathematician who founded the ${SCHOOL} with [[Stefan Banach]].

== Life ==
He was born in Jasło, took his doctorate in Göttingen, and taught in [[Lviv]] and later in [[Wrocław]].

== Work ==
He worked on [[functional analysis]], probability and fair division.

[[Category:Polish mathematicians]]`,
    ),
    ...(
      [
        [
          "Stanisław Mazur",
          ITEM.mazur,
          "(1905–1981) was a Polish mathematician, a pupil of [[Stefan Banach]],",
        ],
        [
          "Juliusz Schauder",
          ITEM.schauder,
          "(1899–1943) was a Polish mathematician, known for a fixed-point theorem,",
        ],
        [
          "Władysław Orlicz",
          ITEM.orlicz,
          "(1903–1990) was a Polish mathematician, later a professor in Poznań,",
        ],
        ["Stanisław Ulam", ITEM.ulam, "(1909–1984) was an inventor of the Monte Carlo method"],
        ["Mark Kac", ITEM.kac, "(1914–1984) was a probabilist, a pupil of [[Hugo Steinhaus]],"],
      ] as const
    ).map(([name, item, leadText]) =>
      createEnglishPage(
        name,
        item,
        `'''${name}''' ${leadText} and a member of the ${SCHOOL}.\n\n[[Category:Polish mathematicians]]`,
      ),
    ),
    createEnglishPage(
      "Per Enflo",
      ITEM.enflo,
      `'''Per Enflo''' (born 1944) is a Swedish mathematician who solved problem 153 of the [[Scottish Book]] and won a live goose from [[Stanisław Mazur]].`,
    ),
    {
      ...createEnglishPage(
        "Scottish Book",
        ITEM.scottishBook,
        `The '''Scottish Book''' is a notebook in which the ${SCHOOL} recorded 193 problems between 1935 and 1941.

== History ==
It was kept in the [[Scottish Café]]. [[Stanisław Ulam]] translated it into English after the war.

== Problems ==
[[Stefan Banach]] wrote the first. [[Per Enflo]] solved number 153 in 1972.`,
      ),
      image: "Notebook.svg",
    },
    createEnglishPage(
      "Scottish Café",
      ITEM.scottishCafe,
      `The '''Scottish Café''' in [[Lviv]] was the meeting place of the ${SCHOOL}, above all of [[Stefan Banach]], [[Stanisław Mazur]] and [[Stanisław Ulam]]. It kept the [[Scottish Book]].`,
    ),
    createEnglishPage(
      "Studia Mathematica",
      ITEM.studia,
      `'''''Studia Mathematica''''' is a journal of [[functional analysis]], founded in 1929 by [[Stefan Banach]] and [[Hugo Steinhaus]].`,
    ),
    createEnglishPage(
      "Lviv",
      ITEM.lviv,
      `'''Lviv''' is the largest city of western Ukraine and the seat of the [[University of Lviv]].`,
    ),
    createEnglishPage(
      "University of Lviv",
      ITEM.university,
      `The '''University of Lviv''' was founded in [[Lviv]] in 1661. [[Stefan Banach]] and [[Hugo Steinhaus]] taught there.`,
    ),
    createEnglishPage(
      "Functional analysis",
      ITEM.functionalAnalysis,
      `'''Functional analysis''' studies spaces of functions, such as a [[Banach space]]. [[Stefan Banach]] and [[Juliusz Schauder]] were among its pioneers.`,
    ),
    createEnglishPage(
      "Banach space",
      ITEM.banachSpace,
      `A '''Banach space''' is a complete normed vector space, named after [[Stefan Banach]].`,
    ),
    createEnglishPage(
      "Kraków",
      ITEM.krakow,
      `'''Kraków''' is a city on the Vistula and a former capital of Poland.`,
    ),
    createEnglishPage(
      "Wrocław",
      ITEM.wroclaw,
      `'''Wrocław''' is a Polish city on the Oder. [[Hugo Steinhaus]] taught there after 1945.`,
    ),
    createEnglishPage(
      "Los Alamos, New Mexico",
      ITEM.losAlamosNewMexico,
      `'''Los Alamos''' is a town in New Mexico that grew around a wartime laboratory.`,
    ),
    createEnglishPage(
      "Los Alamos, California",
      ITEM.losAlamosCalifornia,
      `'''Los Alamos''' is a small settlement in Santa Barbara County, California.`,
    ),
    createPolishPage(
      "Lwowska szkoła matematyczna",
      ITEM.school,
      `'''Lwowska szkoła matematyczna''' to krąg uczonych międzywojennego Lwowa, któremu przewodzili [[Stefan Banach]] i [[Hugo Steinhaus]].

== Historia ==
Należał do niej [[Stanisław Mazur]]. Jej zadania zachowała [[Księga Szkocka]].`,
    ),
    createPolishPage(
      "Stefan Banach",
      ITEM.banach,
      `'''Stefan Banach''' (1892–1945) to polski matematyk. Jego talent odkrył [[Hugo Steinhaus]].`,
    ),
    createPolishPage(
      "Hugo Steinhaus",
      ITEM.steinhaus,
      `'''Hugo Steinhaus''' (1887–1972) to polski matematyk, profesor we Lwowie i we Wrocławiu.`,
    ),
    createPolishPage(
      "Stanisław Mazur",
      ITEM.mazur,
      `'''Stanisław Mazur''' (1905–1981) to polski matematyk. Jego mistrzem był [[Stefan Banach]].`,
    ),
    createPolishPage(
      "Księga Szkocka",
      ITEM.scottishBook,
      `'''Księga Szkocka''' to zeszyt zadań, który prowadziła [[lwowska szkoła matematyczna]].`,
    ),
  ],
};
