import type { SectionConfig } from "../../wiki/section-config";
import { ukrainianCoreSections, ukrainianSectionConditions } from "./section-conditions";
import { ukrainianTopics } from "./section-topics";
import { ukrainianPosthumousSections, ukrainianSubjectTypes } from "./subject-types";

/** The foreign headings are English, Polish, German, French and Russian. */
const VOCABULARY = `
Назва|Етимологія|Походження назви|Етимологія назви|Історія назви|Назви|Топонім|Походження слова|Походження терміна = Name|Names|Etymology|Toponymy|Naming|Nazwa|Etymologia|Etymologie|Namensherkunft|Toponymie|Название|Этимология
Визначення|Означення|Формулювання = Definition|Definitions|Statement|Definicja|Définition|Определение
Термінологія = Terminology|Terminologia|Terminologie|Терминология
Загальні відомості|Загальна характеристика|Загальна інформація|Основні відомості|Основна характеристика|Загальний опис|Огляд = Overview|General|Informacje ogólne|Allgemeines|Überblick|Généralités|Présentation|Общие сведения|Обзор
Передумови|Передісторія|Причини = Background|Prelude|Causes|Cause|Tło|Geneza|Przyczyny|Vorgeschichte|Hintergrund|Ursachen|Contexte|Предыстория|Причины
Походження = Origin|Origins|Pochodzenie|Herkunft|Ursprung|Origine|Origines|Происхождение
Біографія|Життєпис|Біографічні відомості|Біографічні дані|Життєвий шлях|Життя|Коротка біографія|З біографії|З життєпису = Biography|Life|Życiorys|Biografia|Życie|Leben|Biografie|Biographie|Vie|Биография
Ранні роки|Дитинство|Юність|Молоді роки|Раннє життя|Молодість|Дитячі роки = Early life|Early years|Childhood|Youth|Młodość|Dzieciństwo|Wczesne lata|Kindheit|Jugend|Frühe Jahre|Jeunesse|Enfance|Ранние годы|Детство
Кар'єра|Професійна діяльність|Трудова діяльність|Професійна кар'єра = Career|Professional career|Kariera|Karriere|Werdegang|Laufbahn|Carrière|Parcours|Карьера
Клубна кар'єра|Ігрова кар'єра = Club career|Playing career|Kariera klubowa|Vereinskarriere|Carrière en club|Клубная карьера
Виступи за збірну|Виступи за збірні|Кар'єра в збірній|Міжнародна кар'єра = International career|Kariera reprezentacyjna|Nationalmannschaft|Carrière en sélection|Карьера в сборной
Тренерська кар'єра|Кар'єра тренера|Тренерська робота = Managerial career|Coaching career|Kariera trenerska|Trainerkarriere|Carrière d'entraîneur|Тренерская карьера
Військова служба|Військова кар'єра = Military career|Military service|Służba wojskowa|Militärische Laufbahn|Carrière militaire|Военная служба
Політична діяльність|Політична кар'єра = Political career|Działalność polityczna|Politische Laufbahn|Carrière politique|Политическая деятельность
Громадська діяльність = Activism|Działalność społeczna|Engagement|Общественная деятельность
Наукова діяльність|Науковий доробок|Наукова робота|Науковий внесок|Внесок у науку|Наукові досягнення|Наукові інтереси = Work|Werk|Research|Scientific work|Scientific career|Academic career|Contributions|Mathematical contributions|Mathematical work|Działalność naukowa|Dorobek naukowy|Praca naukowa|Wissenschaftliches Werk|Travaux|Научная деятельность
Правління = Reign|Panowanie|Herrschaft|Règne|Правление
Творчість|Творча діяльність|Творчий шлях|Літературна діяльність|Літературна творчість = Work|Literary career|Twórczość|Werk|Schaffen|Œuvre|Творчество
Погляди|Світогляд = Views|Political views|Poglądy|Positionen|Взгляды
Особисте життя|Приватне життя|Родина|Сім'я|Сімейний стан = Personal life|Private life|Family|Życie prywatne|Rodzina|Privates|Privatleben|Familie|Vie privée|Famille|Личная жизнь|Семья
Останні роки|Останні роки життя|Пізні роки = Later life|Later years|Final years|Ostatnie lata|Letzte Jahre|Dernières années|Последние годы
Смерть|Загибель = Death|Śmierć|Tod|Mort|Décès|Гибель
Сюжет|Зміст|Синопсис|Короткий зміст = Plot|Plot summary|Synopsis|Story|Premise|Contents|Content|Fabuła|Treść|Handlung|Inhalt|Résumé|Содержание
Ігровий процес|Геймплей = Gameplay|Rozgrywka|Spielprinzip|Système de jeu|Игровой процесс
Персонажі|Дійові особи|Герої = Characters|Bohaterowie|Postacie|Figuren|Personnages|Персонажи
У ролях|В ролях|Актори|Акторський склад|Ролі виконували = Cast|Obsada|Besetzung|Distribution
Знімальна група|Творча група = Crew|Fiche technique|Съёмочная группа
Виробництво|Історія створення|Створення = Production|Produkcja|Produktion|Entstehung|Производство|История создания
Розробка = Development|Entwicklung|Développement|Разработка
Список композицій|Список пісень|Трек-лист|Треклист|Композиції = Track listing|Lista utworów|Titelliste|Liste des titres|Список композиций
Учасники запису = Personnel|Credits|Twórcy|Mitwirkende|Участники записи
Таксономія|Систематика = Taxonomy|Systematics|Systematyka|Taksonomia|Systematik|Taxonomie|Таксономия
Опис|Характеристика|Характеристики|Зовнішній вигляд|Морфологія|Ботанічний опис = Description|Characteristics|Morphology|Opis|Charakterystyka|Morfologia|Beschreibung|Merkmale|Caractéristiques|Описание
Поширення|Ареал|Розповсюдження = Distribution|Range|Distribution and habitat|Występowanie|Verbreitung|Répartition|Распространение
Середовище проживання|Середовище існування = Habitat|Środowisko|Lebensraum|Среда обитания
Спосіб життя|Поведінка = Behaviour|Behavior|Tryb życia|Lebensweise|Verhalten|Comportement|Образ жизни
Живлення|Харчування|Раціон = Diet|Feeding|Pożywienie|Ernährung|Alimentation|Питание
Розмноження = Reproduction|Breeding|Rozród|Fortpflanzung|Размножение
Географія = Geography|Geografia|Geographie|Geografie|География
Розташування|Географічне положення|Географічне розташування|Місцезнаходження = Location|Położenie|Lage|Localisation|Situation|Расположение|Географическое положение
Геологія|Геологічна будова = Geology|Geologia|Geologie|Геология
Рельєф = Topography|Ukształtowanie powierzchni|Relief|Рельеф
Клімат = Climate|Klimat|Klima|Climat|Климат
Гідрографія|Гідрологія|Внутрішні води = Hydrology|Hydrography|Hydrografia|Gewässer|Hydrographie|Гидрография
Притоки = Tributaries|Dopływy|Zuflüsse|Affluents
Флора|Рослинність|Рослинний світ = Flora|Vegetation|Flore
Фауна|Тваринний світ = Fauna|Wildlife|Faune
Екологія = Ecology|Ekologia|Ökologie|Écologie|Экология
Історія|Історичні відомості|З історії|Історична довідка|Історія розвитку|Історія села|Історія міста|Історичний нарис = History|Historia|Dzieje|Geschichte|Histoire|Historique|История
Сили сторін = Opposing forces|Order of battle|Siły stron|Forces en présence|Силы сторон
Перебіг подій|Хід подій|Перебіг|Хід битви|Битва = Battle|Course|Przebieg|Verlauf|Déroulement|Ход событий
Наслідки|Підсумки = Aftermath|Consequences|Skutki|Następstwa|Folgen|Conséquences|Последствия
Політика|Політична система|Державний устрій|Державний лад|Політичний устрій|Влада|Органи влади = Politics|Government|Governance|Ustrój polityczny|Polityka|Politik|Politique|Политика|Государственное устройство
Зовнішня політика|Міжнародні відносини = Foreign relations|Foreign policy|Polityka zagraniczna|Außenpolitik|Politique étrangère|Внешняя политика
Збройні сили|Армія = Military|Armed forces|Siły zbrojne|Militär|Défense|Вооружённые силы
Адміністративний поділ|Адміністративний устрій|Адміністративно-територіальний поділ|Адміністративно-територіальний устрій = Administrative divisions|Subdivisions|Podział administracyjny|Verwaltungsgliederung|Административное деление
Символіка|Державні символи|Державна символіка = Symbols|Coat of arms|Symbole|Wappen|Héraldique|Символика
Населення|Демографія = Demographics|Demography|Population|Demografia|Ludność|Bevölkerung|Démographie|Население
Найбільші міста|Великі міста|Головні міста = Largest cities|Major cities|Największe miasta|Größte Städte|Крупнейшие города
Національний склад|Етнічний склад = Ethnic groups|Ethnicity|Narodowości|Ethnien|Национальный состав
Мова|Мови|Мовний склад = Language|Languages|Języki|Sprachen|Langues|Языки
Релігія|Релігії = Religion|Religia|Wspólnoty wyznaniowe|Религия
Економіка|Господарство = Economy|Gospodarka|Wirtschaft|Économie|Экономика
Промисловість = Industry|Przemysł|Industrie|Промышленность
Сільське господарство|Агровиробництво = Agriculture|Rolnictwo|Landwirtschaft|Сельское хозяйство
Транспорт = Transport|Transportation|Komunikacja|Verkehr|Transports
Інфраструктура|Соціальна сфера = Infrastructure|Infrastruktura|Infrastruktur|Инфраструктура
Охорона природи|Природоохоронні території = Protected areas|Ochrona przyrody|Naturschutz|Охрана природы
Туризм = Tourism|Turystyka|Tourismus|Tourisme
Освіта = Education|Edukacja|Oświata|Bildung|Ausbildung|Enseignement|Formation|Образование
Наука = Science|Nauka|Wissenschaft
Охорона здоров'я|Медицина = Health|Healthcare|Ochrona zdrowia|Gesundheitswesen|Santé|Здравоохранение
Культура = Culture|Kultura|Kultur
Архітектура = Architecture|Architektura|Architektur|Архитектура
Пам'ятки|Визначні місця|Визначні пам'ятки|Пам'ятки архітектури|Архітектурні пам'ятки = Landmarks|Sights|Main sights|Attractions|Zabytki|Sehenswürdigkeiten|Lieux et monuments|Достопримечательности
Музика = Music|Muzyka|Musik|Musique|Музыка
Кінематограф|Кіно = Cinema|Kino|Cinéma
Свята|Державні свята = Holidays|Public holidays|Święta|Feiertage|Праздники
Кухня = Cuisine|Kuchnia|Küche|Gastronomie
Засоби масової інформації|ЗМІ|Медіа = Media|Medien|Médias|СМИ
Спорт = Sport|Sports
Відомі люди|Персоналії|Особистості|Відомі особи|Відомі особистості|Видатні люди|Уродженці|Відомі уродженці|Відомі мешканці|Люди = Notable people|Notable residents|Znani ludzie|Persönlichkeiten|Söhne und Töchter der Stadt|Personnalités|Personnalités liées à la commune|Известные люди
Міста-побратими|Міста-партнери|Партнерські міста = Twin towns|Sister cities|Twin towns – sister cities|Miasta partnerskie|Städtepartnerschaften|Jumelages|Города-побратимы
Структура|Будова|Конструкція = Structure|Design|Struktura|Budowa|Aufbau|Struktur|Строение
Властивості = Properties|Właściwości|Własności|Eigenschaften|Propriétés|Свойства
Класифікація|Види|Різновиди|Типи = Classification|Types|Species|Klasyfikacja|Rodzaje|Gatunki|Klassifikation|Arten|Espèces|Классификация|Виды
Доведення = Proof|Dowód|Beweis|Démonstration|Доказательство
Приклади|Приклад = Examples|Example|Przykłady|Beispiele|Exemples|Примеры
Узагальнення = Generalizations|Generalisations|Uogólnienia|Verallgemeinerungen|Обобщения
Отримання|Одержання|Синтез = Synthesis|Preparation|Otrzymywanie|Herstellung|Synthèse|Получение
Застосування|Використання = Applications|Uses|Use|Usage|Zastosowanie|Zastosowania|Verwendung|Anwendungen|Utilisation|Применение|Использование
Симптоми|Клінічні ознаки|Клінічна картина = Signs and symptoms|Symptoms|Objawy|Symptome|Symptômes|Симптомы
Діагностика = Diagnosis|Rozpoznanie|Diagnose|Diagnostic|Диагностика
Лікування = Treatment|Leczenie|Behandlung|Therapie|Traitement|Лечение
Профілактика = Prevention|Profilaktyka|Vorbeugung|Prévention|Профилактика
Охоронний статус|Охорона|Збереження = Conservation|Conservation status|Ochrona|Gefährdung|Охрана
Керівництво|Керівники = Leadership|Władze|Leitung|Direction|Руководство
Склад|Учасники|Склад команди|Склад гурту|Члени = Members|Band members|Current squad|Players|Skład|Członkowie|Mitglieder|Kader|Membres|Effectif|Состав
Результати = Results|Wyniki|Ergebnisse|Résultats|Результаты
Статистика|Статистика виступів = Statistics|Career statistics|Statystyki|Statistik|Statistiques
Сприйняття|Відгуки|Оцінки|Рецензії|Критика = Reception|Critical reception|Criticism|Odbiór|Krytyka|Rezeption|Kritik|Accueil|Отзывы
Чарти|Позиції в чартах = Charts|Notowania|Chartplatzierungen|Classements|Чарты
Твори|Праці|Наукові праці|Основні праці|Вибрані праці|Вибрані твори|Роботи|Публікації|Вибрані публікації|Доробок|Творчий доробок|Книги|Видання творів = Works|Selected works|Publications|Selected publications|Writings|Books|Publikacje|Wybrane publikacje|Dzieła|Prace|Werke|Schriften|Veröffentlichungen|Œuvres|Сочинения|Труды|Произведения
Фільмографія|Вибрана фільмографія|Ролі в кіно = Filmography|Selected filmography|Filmografia|Filmografie|Filmographie|Фильмография
Дискографія = Discography|Dyskografia|Diskografie|Discographie|Дискография
Переклади|Українські переклади|Переклади українською = Translations|Przekłady|Übersetzungen|Traductions|Переводы
Екранізації|Адаптації|Екранізація = Adaptations|Adaptacje|Ekranizacje|Verfilmungen|Экранизации
Учні = Students|Doctoral students|Uczniowie|Schüler|Élèves|Ученики
Досягнення|Титули|Спортивні досягнення = Achievements|Titles|Sukcesy|Osiągnięcia|Erfolge|Palmarès|Достижения
Нагороди|Відзнаки|Премії|Визнання|Звання|Почесні звання|Державні нагороди|Номінації = Awards|Honours|Honors|Accolades|Recognition|Nominations|Decorations|Nagrody|Odznaczenia|Wyróżnienia|Ordery|Auszeichnungen|Ehrungen|Distinctions|Récompenses|Prix|Награды
Значення = Significance|Importance|Znaczenie|Bedeutung|Значение
Спадщина|Вплив = Legacy|Influence|Impact|Wpływ|Dziedzictwo|Wirkung|Postérité|Héritage|Наследие
Вшанування пам'яті|Пам'ять|Вшанування|Ушанування|Ушанування пам'яті|Увічнення пам'яті|Увічнення = Commemoration|Memorials|Upamiętnienie|Gedenken|Hommages|Память
У культурі|В культурі|У масовій культурі|У популярній культурі|У мистецтві|В мистецтві = In popular culture|In culture|Popular culture|W kulturze|Dans la culture populaire|В культуре
Цікаві факти|Факти = Trivia|Ciekawostki|Anecdotes|Интересные факты
Галерея|Світлини|Фотогалерея|Зображення|Фотографії = Gallery|Galeria|Galerie|Bilder`;

export const ukrainianSectionConfig: SectionConfig = {
  vocabulary: VOCABULARY,
  selectionRemarks: ["вибране", "selection", "auswahl", "wybór"],
  subjectHeadings: { biography: "Біографія", earlyLife: "Ранні роки", history: "Історія" },
  subjectTypes: ukrainianSubjectTypes,
  posthumousSections: ukrainianPosthumousSections,
  coreSections: ukrainianCoreSections,
  conditions: ukrainianSectionConditions,
  topics: ukrainianTopics,
  listTitle: /^(?:Список|Перелік) /,
};
