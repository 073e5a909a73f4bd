// The list of claims: its filters, and a search that ranks them and says why each matched.

// "107,685" finds "107685", "1¹³" finds "1^13", and a space finds an underscore.
const plain = (words) =>
  words.replace(/[⁰¹²³⁴-⁹]+/g, "^$&").normalize("NFKD").replace(/[`"“”]|(?<=\d),(?=\d{3}\b(?![\d,]*\)))/g, "")
    .replace(/[’‘]/g, "'").replaceAll("∗", "*").replaceAll("−", "-").replace(/[\s_]+/g, " ").trim();

// Where a card is searched, the most telling part first. Line numbers are in none of these.
const PARTS = {
  Figure: ".figures tr + tr", Played: ".played", Says: ".says", Name: ".citation", Bounds: ".bounds, .reach", Essay: ".quoted",
  Chart: "figcaption", Standing: ".standing b", Notes: ".remark", Test: "pre",
};
const texts = new Map();

function textsOf(card) {
  if (!texts.has(card)) {
    const copy = card.cloneNode(true);
    for (const power of all("msup > :last-child", copy)) power.before("^");
    for (const stated of all(".figures th + td", copy)) stated.replaceChildren("stated ", stated.textContent, ", computed");
    const parts = Object.entries(PARTS).flatMap(([name, selector], rank) =>
      all(selector, copy).map((part) => ({ name, rank, text: plain(part.textContent) })));
    texts.set(card, [...parts, { name: "Mark", rank: 0, text: card.dataset.marks }]);
  }
  return texts.get(card);
}

// A position is a sum such as `b(2) + a(8,1)`, and is known by its parts, in any order.
const TERM = String.raw`([\w.]+(?: ?\{[\d, ]+\})?) ?\(([\d, ]+)\)`;
const SUM = new RegExp(`${TERM}(?: ?\\+ ?${TERM})*`, "g");
const partsIn = (sum) =>
  [...sum.toLowerCase().matchAll(new RegExp(TERM, "g"))].flatMap(([, name, sizes]) =>
    sizes.split(",").map((size) => `${name.replaceAll(" ", "")}(${Number(size)})`));

// A finder gives the places in a text where it matches. A larger sum that has the position is a loose match.
const positionFinder = (position) => (text) =>
  [...text.matchAll(SUM)].flatMap((found) => {
    const left = partsIn(found[0]);
    const isThere = partsIn(position).every((part) => left.includes(part) && left.splice(left.indexOf(part), 1));
    return isThere ? [{ found, isLoose: left.length > 0 }] : [];
  });

// "misere" finds "Misère", and `{1|0}` finds `{1 | 0}`, but 9 is not found in 19 or 0.9. Part of a word is a loose match.
function wordFinder(word) {
  const spelt = word.replace(/\p{M}/gu, "").replace(/[$()*+.?[\\\]^{|}]/g, "\\$&").replace(/\p{L}/gu, "$&\\p{M}*").replace(/\\[|+]|,/g, " ?$& ?");
  const pattern = new RegExp(spelt.replace(/^\d/, "(?<!\\d\\.?)$&").replace(/\d$/, "$&(?!\\.?\\d)"), "giu");
  return (text) => [...text.matchAll(pattern)].map((found) => ({ found, isLoose: /^\p{L}/u.test(word) && /\p{L}/u.test(text[found.index - 1] ?? "") }));
}

// The best match in a card: the lower its cost, the better. A short text is better than a long one,
// and what a claim says is better than the name of a figure.
function bestMatch(card, find, isCode) {
  const parts = textsOf(card).filter(({ name }) => isCode || name !== "Test");
  const cost = ({ name, rank, text }, { found: [words], isLoose }) =>
    20 * isLoose + (name === "Figure" && /^\p{L}/u.test(words) ? 4 : rank) + 1 - words.length / text.length;
  const matches = parts.flatMap((part) => find(part.text).map((hit) => ({ ...part, ...hit, cost: cost(part, hit) })));
  return matches.sort((one, other) => one.cost - other.cost)[0];
}

function excerpt({ name, text, found }) {
  const before = text.slice(0, found.index).replace(/^.+ (?=.{40})/, "… ");
  const after = text.slice(found.index + found[0].length).replace(/^(.{40}\S*) .+/, "$1 …");
  return element("span", "", element("b", "", `${name}: `), before, element("mark", "", found[0]), after);
}

// Gives, for a card that answers `query`, the cost of the match and why it matched.
function matcher(query) {
  const [citation] = query.toLowerCase().replaceAll("\\", "").match(/\w+::\w+::\w+/) ?? [];
  const cited = byId(citation?.replace(/^_+|_+$/g, ""))?.closest(".claim");
  if (cited) return (card) => card === cited && { cost: 0, why: ["The citation names this claim."] };

  const [, essay, place] = query.toLowerCase().match(/^\W*(\w+)(?:\.\w+)?\s*:\s*(\d+[a-z]*)\W*$/) ?? [];
  if (byId(`claims-${essay}`)) {
    return ({ dataset }) => dataset.essay === essay && dataset.places.split(" ").includes(place) && { cost: 0, why: [`It answers for ${essay}:${place}.`] };
  }

  const words = plain(query).replace(SUM, " ").replace(/ ?([|+]) ?|(\{) | (\})|(,) (?=.*[)}])/g, "$1$2$3$4").split(" ").filter(Boolean);
  const finders = [...(plain(query).match(SUM) ?? []).map((sum) => [positionFinder(sum), true]), ...words.map((word) => [wordFinder(word), /[({]/.test(word)])];
  const phrase = words.length > 1 && wordFinder(words.join(" "));
  return (card) => {
    const matches = finders.map(([find, isCode]) => bestMatch(card, find, isCode));
    if (!matches.every(Boolean)) return false;
    const whole = phrase && bestMatch(card, phrase);
    const why = [...matches.slice(0, whole ? -words.length : undefined), ...(whole ? [whole] : [])];
    return { cost: why.reduce((sum, { cost }) => sum + cost, whole ? 0 : 20), why: why.map(excerpt) };
  };
}

// Puts the `filters` of an address into the form, and says which of them mean nothing.
function setFilters(filters) {
  const { q, essay, kind } = byId("filters").elements;
  if (q.value !== (filters.get("q") ?? "")) q.value = filters.get("q") ?? "";
  for (const menu of [essay, kind]) {
    menu.selectedIndex = Math.max(0, [...menu.options].findIndex(({ value }) => value === filters.get(menu.name)?.toLowerCase()));
  }
  const unknown = [...filters].filter(([name, value]) => value && !byId("filters").elements.namedItem(name)?.value);
  return unknown.map(([name, value]) => `There is no filter “${name}=${value}”, so it is left out.`).join(" ");
}

// The address of the list as the form now has it.
function filteredAddress() {
  const chosen = [...new FormData(byId("filters"))].filter(([, value]) => value);
  return chosen.length ? `#claims?${new URLSearchParams(chosen)}` : "#claims";
}

let unranked;

// Shows the claims that the form lets through, in brief, or `only` this one in full.
function listClaims(only) {
  const { q, essay, kind } = byId("filters").elements;
  unranked ??= [...byId("list").children];
  const cards = unranked.filter((it) => it.matches(".claim"));
  const isRanked = !only && q.value.trim() !== "";
  const match = isRanked ? matcher(q.value) : () => ({ cost: 0, why: [] });
  const passes = ({ dataset }) => ["", dataset.essay].includes(essay.value) && ["", ...dataset.kinds.split(" ")].includes(kind.value);
  const found = (only ? [only] : cards.filter(passes)).map((card) => ({ card, ...match(card) })).filter(({ why }) => why);

  const headings = isRanked ? [] : found.map(({ card }) => byId(`claims-${card.dataset.essay}`));
  const shown = new Set([...headings, ...found.sort((one, other) => one.cost - other.cost).map(({ card }) => card)]);
  for (const it of unranked) it.hidden = !shown.has(it);
  for (const { card, why } of found) {
    card.classList.toggle("brief", !only);
    card.querySelector(".why").replaceChildren(...why);
  }
  byId("list").append(...(isRanked ? shown : unranked));
  byId("count").value = `${found.length} of ${cards.length}`;
  byId("nothing").hidden = found.length > 0;
  byId("claims").classList.toggle("single", Boolean(only));
}
