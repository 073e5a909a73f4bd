// The panel beside an essay, which shows what stands behind a number or a sentence.

const byId = (id) => document.getElementById(id);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];

function element(name, className, ...children) {
  const made = Object.assign(document.createElement(name), { className });
  made.append(...children);
  return made;
}

// A row of a table is one sentence in several parts.
const partsOf = (place) => all(`[data-sentence="${place.closest(".sentence").dataset.sentence}"]`);

function copyOf(original) {
  const copy = original.cloneNode(true);
  for (const part of [copy, ...all("[id]", copy)]) part.removeAttribute("id");
  return copy;
}

function cardOf(original, isBrief) {
  const card = Object.assign(copyOf(original), { hidden: false });
  card.classList.toggle("brief", isBrief);
  card.querySelector(".why").remove();
  return card;
}

// What to show for `place`, a number or a sentence. The claim `chosen`, if any, comes first.
function evidenceFor(place, chosen) {
  const parts = partsOf(place);
  const within = (selector) => parts.flatMap((part) => all(selector, part));
  const isNumber = place.matches(".number");
  const answering = within(".named a").map((link) => byId(link.hash.slice(1)));
  const tied = isNumber ? answering.filter((card) => place.dataset.claims.split(" ").includes(card.id)) : [];
  const isCitation = chosen && !answering.includes(chosen);
  const numbers = isNumber ? [place] : isCitation ? [] : within(".number");

  const grave = answering.filter((card) => card.matches(".wrong, .moved, .failed, .refuted"));
  // In full: a number's own claims, or a sentence's only claim, or those that show it to be amiss.
  const own = isNumber ? tied : answering.length > 1 ? grave : answering;
  const first = chosen ? [chosen] : own;
  const warnings = chosen ? [] : grave.filter((card) => !first.includes(card));
  const rest = answering.filter((card) => !first.includes(card) && !warnings.includes(card));
  const notes = numbers.map((number) => element("p", "note", copyOf(number), element("span", "", number.title)));
  const cards = first.map((card) => cardOf(card, false));
  for (const entry of isNumber ? cards.flatMap((card) => all("[data-entry]", card)) : []) {
    entry.classList.toggle("picked", place.dataset.picks.split(";").includes(entry.dataset.entry));
  }
  // That a sentence is amiss comes before anything else about it.
  const shown = warnings.map((card) => cardOf(card, true));
  shown.push(...(!isNumber && grave.length ? [...cards, ...notes] : [...notes, ...cards]));
  if (rest.length) {
    const heading = element("h3", "", first.length ? "Also for this sentence" : "For this sentence");
    shown.push(heading, ...rest.map((card) => cardOf(card, true)));
  }
  if (parts[0].matches(".changed") && !numbers.some((number) => number.matches(".changed"))) {
    shown.unshift(element("p", "note", "This sentence awaits review: it or its claim has changed since a person read them."));
  }
  return shown;
}

// Opens the panel, or closes it if there is no place or nothing to show.
function showEvidence(place, chosen) {
  const panel = byId("evidence");
  const shown = place ? evidenceFor(place, chosen) : [];
  for (const old of all(".chosen")) old.classList.remove("chosen");
  if (place) for (const part of [place, ...partsOf(place)]) part.classList.add("chosen");
  panel.hidden = !shown.length;
  panel.lastElementChild.replaceChildren(...shown);
  if (panel.hidden) return;
  const sentence = partsOf(place)[0];
  panel.querySelector("h2").textContent = `Line ${sentence.dataset.line}`;
  all(`.place[href="#${sentence.id}"]`, panel).forEach((link) => link.parentNode.classList.add("chosen"));
  panel.scrollTop = 0;
}
