// One view at a time, and the address says which:
//
//   #essay-NAME           an essay
//   #NAME-31b[.2][/TEST]  a sentence or its second number, with its evidence or with this claim
//   #TEST                 a claim
//   #claims?q=&essay=&kind=

document.documentElement.classList.add("scripted");
history.scrollRestoration = "manual";

function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

// What an address asks for. One that leads nowhere gets a notice, and the nearest thing to it.
function locate(hash) {
  const [path, ...query] = hash.slice(1).split("?");
  const [id, test] = decoded(path).split("/");
  const target = byId(id || "essays");
  const chosen = byId(test)?.closest(".claim");
  const list = (filters, notice) => ({ target: byId("claims"), filters: new URLSearchParams(filters), notice });
  if (target?.matches("#list > h3")) return list({ essay: id.replace("claims-", "") });
  if (target?.closest(".view") && (chosen || !test)) return { target, chosen, filters: new URLSearchParams(query.join("?")) };

  const [, essay, label] = id.match(/^essay-(\w+)$/) ?? id.match(/^(\w+)-(\d+[a-z]+)/) ?? [];
  const nearest = label ? { q: `${essay}:${label}` } : { essay };
  if (byId(`claims-${essay}`) && !byId(`essay-${essay}`)) return list(nearest, "This page was built without that essay's text. Here are the claims for it.");
  const notice = `Nothing on this page is called “${target ? test : id}”.`;
  if (byId(`${essay}-${label}`)) return list(nearest, notice);
  return id.includes("::") ? list({ q: id.split("::").pop() }, notice) : { target: byId(`essay-${essay}`) ?? byId("essays"), notice };
}

// Shows what the address asks for. Unless the page is to `stay` where it is, it goes to the target.
function show(stay) {
  const { target, chosen, filters, notice } = locate(location.hash);
  const view = target.closest(".view");
  const card = target.closest(".claim");
  const notices = [notice, view.id === "claims" && !card && setFilters(filters)].filter(Boolean);
  Object.assign(byId("notice"), { hidden: !notices.length, textContent: notices.join(" ") });
  byId("to-claims").setAttribute("href", filteredAddress());
  for (const other of all(".view")) other.classList.toggle("shown", other === view);
  for (const link of all("nav a")) link.ariaCurrent = link.hash.split("?")[0] === `#${view.id}` ? "page" : null;
  document.title = [...new Set([card?.id ?? view.dataset.title, all("h1")[0].textContent])].filter(Boolean).join(" · ");
  if (view.id === "claims") listClaims(card);
  showEvidence(target.closest(".sentence") && target, chosen);
  if (!stay && (target === view || card)) scrollTo(0, 0);
  else if (!stay) target.scrollIntoView();
  return card ?? target;
}

// A place is kept as a sentence or a link and its height on the screen, since the text may be set anew meanwhile.
const landmarks = () => all(".shown :is(.essay .sentence, a)").filter((it) => it.getClientRects().length && !it.closest(".margin"));

function rememberPlace() {
  const candidates = landmarks();
  const inSight = candidates.filter((it) => it.getBoundingClientRect().top >= 0 && it.getBoundingClientRect().top < innerHeight);
  const landmark = inSight.find((it) => it === document.activeElement) ?? inSight[0];
  const place = { at: candidates.indexOf(landmark), top: landmark?.getBoundingClientRect().top, hasFocus: landmark === document.activeElement };
  history.replaceState(place, "");
}

function returnToPlace() {
  const { at, top, hasFocus } = history.state ?? {};
  const target = show();
  const landmark = landmarks()[at];
  if (landmark) scrollBy(0, landmark.getBoundingClientRect().top - top);
  if (!byId("evidence").hidden) reveal(target);
  else if (hasFocus && landmark) reveal(landmark);
}

function go(hash, stay) {
  rememberPlace();
  if (hash !== location.hash) history.pushState(null, "", hash);
  const wasInPanel = document.activeElement.closest("#evidence");
  const target = show(stay);
  if (byId("evidence").hidden) focusOn(target);
  else reveal(target);
  if (wasInPanel) byId("evidence").focus();
  rememberPlace();
}

// The styles pad the screen for whatever covers it, so this also clears the panel of a narrow one.
function reveal(target) {
  focusOn(target);
  target.scrollIntoView({ block: "nearest" });
}

function focusOn(target) {
  if (!target.matches("a")) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

function closeEvidence() {
  if (byId("evidence").hidden) return;
  const { target } = locate(location.hash);
  go(`#${target.closest(".view").id}`, true);
  reveal(target);
  rememberPlace();
}

// The panel stands last in the page, so Tab has to be led between it and the text.
function press(event) {
  if (event.key === "Escape") closeEvidence();
  if (event.key !== "Tab" || byId("evidence").hidden) return;
  const [{ target }, close] = [locate(location.hash), byId("evidence").querySelector("button")];
  if (event.shiftKey ? ![close, byId("evidence")].includes(event.target) : event.target !== target) return;
  event.preventDefault();
  if (event.shiftKey) reveal(target);
  else close.focus();
}

// Only a page from a file or from https is given the clipboard.
async function copyCitation({ target }) {
  if (!target.matches("[data-citation]")) return;
  try {
    await navigator.clipboard.writeText(target.dataset.citation);
    target.textContent = "Copied";
    setTimeout(() => (target.textContent = "Copy citation"), 2000);
  } catch {
    prompt("Copy the citation", target.dataset.citation);
  }
}

// Within an essay, evidence opens beside the text, which stays where it is.
function follow(event) {
  const link = event.target.closest('a[href^="#"]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  const inPanel = link.closest("#evidence");
  if (inPanel && link.matches(".brief .says a")) go(`${location.hash.split("/")[0]}/${link.hash.slice(1)}`, true);
  else go(link.hash, link.closest(".sentence") || (inPanel && link.matches(".number")));
}

addEventListener("DOMContentLoaded", () => {
  for (const link of all('.sentence > a[href^="#"]:not(.handle)')) {
    link.setAttribute("href", `#${link.id || `${link.parentNode.dataset.sentence}/${link.hash.slice(1)}`}`);
  }
  if (!matchMedia("(min-width: 64rem)").matches) all(".margin details").forEach((part) => (part.open = false));

  addEventListener("click", follow);
  addEventListener("click", copyCitation);
  addEventListener("keydown", press);
  byId("evidence").querySelector("button").addEventListener("click", closeEvidence);
  byId("filters").addEventListener("submit", (event) => event.preventDefault());
  byId("filters").addEventListener("input", () => {
    history.replaceState(null, "", filteredAddress());
    show();
  });

  // Browsers ration changes to the history, so the place is noted only once it has settled.
  let settling;
  addEventListener("scroll", () => {
    clearTimeout(settling);
    settling = setTimeout(rememberPlace, 100);
  });
  addEventListener("popstate", returnToPlace);
  returnToPlace();
});
