// The list of claims, and its filters.

const byId = (id) => document.getElementById(id);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];

// "Misère" finds "misere", "107,685" finds "107685", "1¹³" finds "1^13", and a space finds an underscore.
const plain = (words) =>
  words.replace(/[⁰¹²³⁴-⁹]+/g, "^$&").normalize("NFKD").toLowerCase()
    .replace(/\p{M}|[`"“”]|(?<=\d),(?=\d{3}\b)/gu, "").replace(/,\s+(?=[\d\s,]*[)}])/g, ",")
    .replace(/[’‘]/g, "'").replaceAll("_", " ").replaceAll("∗", "*").replaceAll("−", "-");

const texts = new Map();

// What a card says, and that with its test and snapshot, where only positions are looked for.
function textOf(card) {
  if (!texts.has(card)) {
    const words = (selector) => plain(all(selector, card).map((part) => part.textContent).join(" "));
    const shown = words(":scope > :is(p, h4), .more > :is(p:not(.aside), table, blockquote), figcaption");
    const said = `${card.dataset.marks} ${shown}`;
    texts.set(card, { said, whole: `${said} ${words("pre")}` });
  }
  return texts.get(card);
}

// A test of whether a card answers `query`.
function matcher(query) {
  const [citation] = query.toLowerCase().replaceAll("\\", "").match(/\w+::\w+::\w+/) ?? [];
  const cited = byId(citation?.replace(/^_+|_+$/g, ""))?.closest(".claim");
  if (cited) return (card) => card === cited;

  const [, essay, place] = query.match(/^\W*(\w+)(?:\.\w+)?:\s*(\d+[a-z]*)\W*$/) ?? [];
  if (byId(`claims-${essay}`)) {
    return ({ dataset }) => dataset.essay === essay && dataset.places.split(" ").includes(place);
  }

  const tests = plain(query).split(/\s+/).filter(Boolean).map((word) => {
    // 9 is not found in 19.
    const pattern = new RegExp(word.replace(/[^\w\s]/g, "\\$&").replace(/^\d/, "(?<!\\d)$&").replace(/\d$/, "$&(?!\\d)"));
    return (card) => pattern.test(textOf(card)[/[({]/.test(word) ? "whole" : "said"]);
  });
  return (card) => tests.every((test) => test(card));
}

// Shows the claims that `filters` let through, in brief, or `only` this one in full.
function listClaims(filters, only) {
  const { elements } = byId("filters");
  const [query, essay, kind] = ["q", "essay", "kind"].map((name) => {
    const value = filters.get(name) ?? "";
    if (elements[name].value !== value) elements[name].value = value;
    return elements[name].value;
  });
  const matches = only ? (card) => card === only : matcher(query);
  const cards = all("#claims .claim");
  for (const card of cards) {
    card.hidden = !(["", card.dataset.essay].includes(essay) && ["", card.dataset.kind].includes(kind) && matches(card));
    card.classList.toggle("brief", !only);
  }
  for (const group of all(".group")) group.hidden = !group.querySelector(".claim:not([hidden])");
  const found = cards.filter((card) => !card.hidden).length;
  elements.count.value = `${found} of ${cards.length}`;
  byId("nothing").hidden = found > 0;
  byId("claims").classList.toggle("single", Boolean(only));
}

// The address of the list as the form now has it.
function filteredAddress() {
  const chosen = [...new FormData(byId("filters"))].filter(([, value]) => value);
  return chosen.length ? `#claims?${new URLSearchParams(chosen)}` : "#claims";
}
