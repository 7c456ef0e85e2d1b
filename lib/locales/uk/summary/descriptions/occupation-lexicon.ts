import { parseLexicon } from "./lexicon";

/** English occupation → masculine noun. A modifier only narrows these: a "jazz pianist" is a pianist. */
export const OCCUPATIONS = parseLexicon(`politician|statesman|stateswoman=політик,diplomat=дипломат,
lawyer|jurist=юрист,attorney|barrister=адвокат,economist=економіст,banker=банкір,activist=активіст,
businessman|businesswoman|businessperson|entrepreneur|business magnate=підприємець,philanthropist=меценат,
revolutionary=революціонер,military officer|army officer|naval officer=офіцер,military leader|military commander=воєначальник,
admiral=адмірал,aviator=льотчик,astronaut=астронавт,cosmonaut=космонавт,explorer|traveller|traveler=мандрівник,
polar explorer|polar researcher=полярний дослідник,writer|author=письменник,novelist=романіст,poet|poetess=поет,
playwright|dramatist|tragedian=драматург,essayist=есеїст,humorist=гуморист,satirist=сатирик,translator=перекладач,
journalist=журналіст,screenwriter=сценарист,literary critic=літературний критик,publisher=видавець,librarian=бібліотекар,
actor|actress=актор,film actor|film actress=кіноактор,pornographic actor|pornographic actress|porn actress=порноактор,
comedian=комік,film director|filmmaker|film-maker=кінорежисер,theatre director|theater director=театральний режисер,
film producer=кінопродюсер,record producer|music producer=музичний продюсер,cinematographer=кінооператор,
television presenter|tv presenter|television host=телеведучий,animator=аніматор,dancer=танцівник,choreographer=хореограф,
singer|vocalist|singer-songwriter=співак,opera singer=оперний співак,songwriter=автор пісень,rapper=репер,
musician|recording artist=музикант,composer=композитор,pianist=піаніст,organist=органіст,violinist=скрипаль,
cellist=віолончеліст,guitarist=гітарист,bassist=басист,drummer=барабанщик,saxophonist=саксофоніст,
painter=художник,sculptor=скульптор,illustrator=ілюстратор,photographer=фотограф,engraver=гравер,
cartoonist=карикатурист,fashion designer=модельєр,fashion model=модель,philosopher=філософ,logician=логік,
theologian=богослов,historian=історик,art historian=мистецтвознавець,archaeologist=археолог,linguist=мовознавець,
philologist=філолог,sociologist=соціолог,psychologist=психолог,anthropologist=антрополог,ethnographer=етнограф,
political scientist=політолог,geographer=географ,cartographer=картограф,geologist=геолог,mathematician=математик,
physicist=фізик,astrophysicist=астрофізик,astronomer=астроном,chemist=хімік,biochemist=біохімік,biologist=біолог,
botanist=ботанік,zoologist=зоолог,entomologist=ентомолог,geneticist=генетик,naturalist=натураліст,
neuroscientist=нейробіолог,computer scientist=інформатик,programmer=програміст,scientist=науковець,inventor=винахідник,
physician=лікар,surgeon=хірург,psychiatrist=психіатр,ophthalmologist=офтальмолог,educator|pedagogue=педагог,
priest=священник,bishop=єпископ,archbishop=архієпископ,rabbi=рабин,missionary=місіонер,
association football player|soccer player|association footballer=футболіст,
football manager|association football manager|association football coach=футбольний тренер,
basketball player=баскетболіст,volleyball player=волейболіст,handball player=гандболіст,baseball player=бейсболіст,
ice hockey player=хокеїст,tennis player=тенісист,table tennis player=гравець у настільний теніс,
badminton player=бадмінтоніст,chess player|chess grandmaster=шахіст,rugby union player|rugby player=регбіст,
cricketer=крикетист,golfer=гольфіст,boxer=боксер,judoka=дзюдоїст,fencer=фехтувальник,weightlifter=важкоатлет,
swimmer=плавець,rower=веслувальник,gymnast=гімнаст,figure skater=фігурист,speed skater=ковзаняр,biathlete=біатлоніст,
alpine skier|alpine ski racer=гірськолижник,cross-country skier=лижник,ski jumper=стрибун з трампліна,
snowboarder=сноубордист,cyclist|bicycle racer=велогонщик,racing driver|racecar driver|race car driver=автогонщик,
mountaineer=альпініст,long-distance runner=бігун на довгі дистанції,middle-distance runner=бігун на середні дистанції,
track and field athlete|athletics competitor|sprinter|hurdler|racewalker|race walker|decathlete|heptathlete=легкоатлет,
long jumper|high jumper|triple jumper|pole vaulter|shot putter|discus thrower|javelin thrower|hammer thrower=легкоатлет`);

/** A lower-case modifier can change the meaning of these ("con artist", "rules footballer"), so none is accepted. */
export const UNMODIFIED_OCCUPATIONS =
  parseLexicon(`artist|visual artist=митець,footballer|football player=футболіст,
architect=архітектор,engineer|civil engineer|electrical engineer|mechanical engineer=інженер,designer=дизайнер,
conductor=диригент,model=модель,judge=суддя,general=генерал,teacher=учитель,monk=чернець,cardinal=кардинал`);

/** Adjectives for a nationality or culture. "Russian" and "Soviet" are omitted: see `formatCountryAdjective`. */
export const NATIONALITIES = parseLexicon(`American=американський,British=британський,English=англійський,
Scottish=шотландський,Welsh=валлійський,Irish=ірландський,French=французький,German=німецький,Austrian=австрійський,
Swiss=швейцарський,Dutch=нідерландський,Flemish=фламандський,Belgian=бельгійський,Italian=італійський,
Spanish=іспанський,Catalan=каталонський,Portuguese=португальський,Polish=польський,Czech=чеський,Slovak=словацький,
Hungarian=угорський,Romanian=румунський,Bulgarian=болгарський,Serbian=сербський,Croatian=хорватський,
Slovenian|Slovene=словенський,Ukrainian=український,Belarusian=білоруський,Lithuanian=литовський,Latvian=латвійський,
Estonian=естонський,Finnish=фінський,Swedish=шведський,Norwegian=норвезький,Danish=данський,Greek=грецький,
Ancient Greek|Classical Greek=давньогрецький,Roman|Ancient Roman=давньоримський,Byzantine=візантійський,
Turkish=турецький,Armenian=вірменський,Persian=перський,Indian=індійський,Chinese=китайський,Japanese=японський,
Canadian=канадський,Australian=австралійський,Mexican=мексиканський,Brazilian=бразильський,Chilean=чилійський,
Argentine|Argentinian=аргентинський,Israeli=ізраїльський`);
