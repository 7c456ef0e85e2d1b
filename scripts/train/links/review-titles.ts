/**
 * The articles of `uk-articles` on which hints are reviewed, and which training therefore excludes: the first 20 by
 * SHA-256 of the title among the linked articles whose hints were not read while the rules were written.
 */
export const REVIEW_TITLES = [
  "Локальна мережа",
  "Професія",
  "Леся Українка",
  "Федькович Осип-Юрій Адальбертович",
  "Біологія",
  "Легені",
  "Прикметник",
  "Італія",
  "Речення",
  "MySQL",
  "Числівник",
  "Юрій Клен",
  "Ревуцький Лев Миколайович",
  "Радіус",
  "Людина розумна",
  "Білорусь",
  "Маркевич Микола Андрійович",
  "Елементарна математика",
  "Географія",
  "Закон (право)",
];
