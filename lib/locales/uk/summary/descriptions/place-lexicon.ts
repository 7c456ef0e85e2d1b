import { parseLexicon } from "./lexicon";

/** English class noun → Ukrainian class noun. */
export const CLASS_NOUNS =
  parseLexicon(`island=острів,lake=озеро,river=річка,mountain=гора,volcano=вулкан,canal=канал,
castle=замок,palace=палац,fortress=фортеця,cathedral=собор,monastery=монастир,abbey=абатство,bridge=міст,
stadium=стадіон,airport=аеропорт,cemetery=кладовище,railway station|train station|through station=залізнична станція,
metro station=станція метро,tram system|tram network=трамвайна мережа,colony=колонія,
museum=музей,art museum=художній музей,university=університет,public university=публічний університет,
college of the University of Oxford=коледж Оксфордського університету,
college of the University of Cambridge=коледж Кембриджського університету,New England town=містечко,
borough of Pennsylvania=містечко,business school=школа бізнесу,publisher|publishing house|university press=видавництво,newspaper=газета,
military alliance=військовий союз,political party=політична партія,novel=роман,film=фільм,song=пісня,album=альбом`);

/** Part of the world → its locative. */
export const WORLD_REGIONS = parseLexicon(`europe=Європі,asia=Азії,africa=Африці,oceania=Океанії,
north america=Північній Америці,south america=Південній Америці,central america=Центральній Америці,
caribbean=Карибському регіоні,northern europe=Північній Європі,western europe=Західній Європі,
central europe=Центральній Європі,eastern europe=Східній Європі,southern europe=Південній Європі,
southeast europe|southeastern europe=Південно-Східній Європі,southwestern europe=Південно-Західній Європі,
east asia=Східній Азії,south asia=Південній Азії,central asia=Центральній Азії,western asia|west asia=Західній Азії,
southeast asia=Південно-Східній Азії,north africa=Північній Африці,west africa|western africa=Західній Африці,
east africa|eastern africa=Східній Африці,central africa=Центральній Африці`);

const US_STATES = `Alabama=Алабама,Alaska=Аляска,Arizona=Аризона,Arkansas=Арканзас,California=Каліфорнія,
Colorado=Колорадо,Connecticut=Коннектикут,Delaware=Делавер,Florida=Флорида,Georgia=Джорджія,Hawaii=Гаваї,Idaho=Айдахо,
Illinois=Іллінойс,Indiana=Індіана,Iowa=Айова,Kansas=Канзас,Kentucky=Кентуккі,Louisiana=Луїзіана,Maine=Мен,
Maryland=Меріленд,Massachusetts=Массачусетс,Michigan=Мічиган,Minnesota=Міннесота,Mississippi=Міссісіпі,
Missouri=Міссурі,Montana=Монтана,Nebraska=Небраска,Nevada=Невада,New Hampshire=Нью-Гемпшир,New Jersey=Нью-Джерсі,
New Mexico=Нью-Мексико,New York=Нью-Йорк,North Carolina=Північна Кароліна,North Dakota=Північна Дакота,Ohio=Огайо,
Oklahoma=Оклахома,Oregon=Орегон,Pennsylvania=Пенсільванія,Rhode Island=Род-Айленд,South Carolina=Південна Кароліна,
South Dakota=Південна Дакота,Tennessee=Теннессі,Texas=Техас,Utah=Юта,Vermont=Вермонт,Virginia=Вірджинія,
Washington=Вашингтон,West Virginia=Західна Вірджинія,Wisconsin=Вісконсин,Wyoming=Вайомінг`;

const CANADIAN_PROVINCES = `Alberta=Альберта,British Columbia=Британська Колумбія,Manitoba=Манітоба,
New Brunswick=Нью-Брансвік,Nova Scotia=Нова Шотландія,Ontario=Онтаріо,Quebec=Квебек,Saskatchewan=Саскачеван,
Prince Edward Island=Острів Принца Едварда,Newfoundland and Labrador=Ньюфаундленд і Лабрадор`;

const AUSTRALIAN_STATES = `New South Wales=Новий Південний Уельс,Queensland=Квінсленд,Tasmania=Тасманія,
Victoria=Вікторія,South Australia=Південна Австралія,Western Australia=Західна Австралія`;

/** Country locative → its first-level divisions, for the federations where most town names have homonyms. */
export const FEDERAL_DIVISIONS = new Map([
  ["США", { noun: "штат", names: parseLexicon(US_STATES) }],
  ["Канаді", { noun: "провінція", names: parseLexicon(CANADIAN_PROVINCES) }],
  ["Австралії", { noun: "штат", names: parseLexicon(AUSTRALIAN_STATES) }],
]);
