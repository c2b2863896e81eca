// Measures and their values in words.

import { kitWord, t } from "../words.js";

// Rounding never turns "seldom" into "never", or "nearly always" into "always".
export function figure(value, isShare) {
  if (value == null) return "–";
  const style = isShare ? "percent" : "decimal";
  const maximumSignificantDigits = value >= 1000 || (isShare && value > 0.999) ? 5 : 3;
  return value.toLocaleString(document.documentElement.lang, { style, maximumSignificantDigits });
}

// What every game measures is in the studio's language. A game's own measures are as its rules word them.
export function measureName(measure, cooperative) {
  const { name, piece, label } = measure, [kind, which] = name.split(".");
  if (piece && kind === "used") return t("Games that use “{piece}”", measure);
  if (piece) return t("Games short of “{piece}”", measure);
  if (kind === "win_rate" && which) {
    const seat = which.match(/^seat(\d+)$/)?.[1];
    return seat ? t("Won by player {seat}", { seat }) : t("Won by “{bot}” bots", { bot: which });
  }
  const common = {
    win_rate: cooperative ? t("Won by the team") : t("Won by the side that starts"),
    turns: t("Turns in a game"),
    minutes: t("Minutes in a game, estimated"),
    shortage: t("Games in which a piece runs short"),
  };
  return common[name] ?? kitWord(label);
}

// One sentence each for winning and for length.
export function headlines({ measures, cooperative }) {
  const sentence = (name, alone, same, less, more) => {
    const { values, share, real } = measures.find((one) => one.name === name);
    const whole = !share && !values.includes(null) && !(real && Math.abs(values[0] - values[1]) < 1);
    const [before, after] = values.map((value) => figure(whole ? Math.round(value) : value, share));
    const who = cooperative ? t("The team") : t("The side that starts");
    const chosen = values.length < 2 ? alone : !real ? same : values[1] < values[0] ? less : more;
    return chosen({ who, before, after });
  };
  return [
    sentence("win_rate",
      (words) => t("{who} wins {before} of games.", words),
      (words) => t("{who} wins {after} of games: no clear change from {before}.", words),
      (words) => t("{who} wins less often: {after} of games, down from {before}.", words),
      (words) => t("{who} wins more often: {after} of games, up from {before}.", words)),
    sentence("minutes",
      (words) => t("A game takes about {before} minutes.", words),
      (words) => t("A game takes about {after} minutes: no clear change.", words),
      (words) => t("A game is shorter: about {after} minutes, down from {before}.", words),
      (words) => t("A game is longer: about {after} minutes, up from {before}.", words)),
  ];
}

export function wanted({ low, high }, isShare) {
  const ends = { low: figure(low, isShare), high: figure(high, isShare) };
  if (low == null) return t("at most {high}", ends);
  return high == null ? t("at least {low}", ends) : t("{low} to {high}", ends);
}
