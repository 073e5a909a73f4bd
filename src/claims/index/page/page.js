const filters = document.getElementById("filters");
const { essay, kind, text, count } = filters.elements;

// "Misère" finds "misere", "107,685" finds "107685", and a space finds an underscore.
const plain = (words) =>
  words.normalize("NFD").replace(/\p{M}|(?<=\d),(?=\d{3}\b)/gu, "").replaceAll("_", " ")
    .replaceAll("∗", "*").replaceAll("−", "-").toLowerCase();

const claims = [...document.querySelectorAll(".claim")].map((card) => {
  const parts = [...card.querySelectorAll(":scope > :not(details, dl), dd")];
  return { card, words: plain(parts.map((part) => part.textContent).join(" ")) };
});

function filter() {
  const wanted = plain(text.value).split(/\s+/);
  for (const { card, words } of claims) {
    card.hidden = !(
      ["", card.dataset.essay].includes(essay.value) &&
      ["", card.dataset.kind].includes(kind.value) &&
      wanted.every((word) => words.includes(word))
    );
  }
  for (const group of document.querySelectorAll(".group")) {
    group.hidden = !group.querySelector(".claim:not([hidden])");
  }
  count.value = `${claims.filter(({ card }) => !card.hidden).length} of ${claims.length}`;
}

// A link must reach its claim even when the filters hide it.
function reveal(hash) {
  const card = document.getElementById(hash.slice(1).replace(/%3A/gi, ":"))?.closest(".claim");
  if (card?.hidden) {
    filters.reset();
    filter();
    card.scrollIntoView();
  }
}

filters.hidden = false;
filters.addEventListener("input", filter);
filters.addEventListener("change", filter);
filters.addEventListener("submit", (event) => event.preventDefault());
addEventListener("hashchange", () => reveal(location.hash));
addEventListener("click", (event) => reveal(event.target.closest("a")?.hash ?? ""));
addEventListener("pageshow", filter);
filter();
