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
  if (target?.matches(".group")) return list({ essay: target.dataset.essay });
  if (target?.closest(".view")) {
    const notice = test && !chosen ? `No claim is called “${test}”.` : "";
    return { target, chosen, notice, filters: new URLSearchParams(query.join("?")) };
  }
  const [, essay, label] = id.match(/^essay-(\w+)$/) ?? id.match(/^(\w+)-(\d+[a-z]+)/) ?? [];
  if (byId(`claims-${essay}`) && !byId(`essay-${essay}`)) {
    return list(label ? { q: `${essay}:${label}` } : { essay }, "This page was built without that essay's text. Here are the claims for it.");
  }
  const notice = `Nothing on this page is called “${id}”.`;
  const nearest = byId(`${essay}-${label}`) ?? byId(`essay-${essay}`);
  if (nearest) return { ...list({}, notice), target: nearest.closest(".view") };
  return id.includes("::") ? list({ q: id.split("::").pop() }, notice) : { ...list({}, notice), target: byId("essays") };
}

// Shows what the address asks for, at height `y` if that is known, and otherwise at its target.
function show(y) {
  const { target, chosen, filters, notice } = locate(location.hash);
  const view = target.closest(".view");
  const card = target.closest(".claim");
  for (const other of all(".view")) other.classList.toggle("shown", other === view);
  for (const link of all("nav a")) link.ariaCurrent = link.hash === `#${view.id}` ? "page" : null;
  document.title = `${card?.id ?? view.dataset.title} · Index of claims`;
  Object.assign(byId("notice"), { hidden: !notice, textContent: notice ?? "" });
  if (view.id === "claims") listClaims(filters, card);
  showEvidence(target.closest(".sentence") && target, chosen);
  if (y !== undefined) scrollTo(0, y);
  else if (target === view || card) scrollTo(0, 0);
  else target.scrollIntoView();
  return target;
}

const rememberPlace = () => history.replaceState({ y: scrollY, link: all("a").indexOf(document.activeElement) }, "");

function returnToPlace() {
  show(history.state?.y);
  if (byId("evidence").hidden) all("a")[history.state?.link]?.focus({ preventScroll: true });
}

function go(hash, y) {
  rememberPlace();
  if (hash !== location.hash) history.pushState(null, "", hash);
  const target = show(y);
  // On a phone the panel rises over the foot of the screen.
  const panel = byId("evidence").getBoundingClientRect();
  const { left, bottom } = target.getBoundingClientRect();
  if (panel.height && panel.left <= left && bottom > panel.top - 24) scrollBy(0, bottom - panel.top + 48);
  if (!panel.height) focusOn(target.closest(".claim") ?? target);
  rememberPlace();
}

function focusOn(target) {
  if (!target.matches("a")) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

function closeEvidence() {
  if (byId("evidence").hidden) return;
  const { target } = locate(location.hash);
  go(`#${target.closest(".view").id}`, scrollY);
  focusOn(target);
  target.scrollIntoView({ block: "nearest" });
}

// The panel stands last in the page, so going back from its start has to be led to the text.
function press(event) {
  if (event.key === "Escape") closeEvidence();
  if (event.key === "Tab" && event.shiftKey && event.target.matches("#evidence, #evidence button")) {
    event.preventDefault();
    focusOn(locate(location.hash).target);
  }
}

// Within an essay, evidence opens beside the text, which stays where it is.
function follow(event) {
  const link = event.target.closest('a[href^="#"]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  const inPanel = link.closest("#evidence");
  if (inPanel && link.matches(".brief .says a")) go(`${location.hash.split("/")[0]}/${link.hash.slice(1)}`, scrollY);
  else go(link.hash, link.closest(".sentence") || (inPanel && link.matches(".number")) ? scrollY : undefined);
}

addEventListener("DOMContentLoaded", () => {
  for (const link of all('.sentence > a[href^="#"]:not(.handle, .flag)')) {
    link.setAttribute("href", `#${link.id || `${link.parentNode.dataset.sentence}/${link.hash.slice(1)}`}`);
  }
  if (!matchMedia("(min-width: 64rem)").matches) all(".margin details").forEach((part) => (part.open = false));

  addEventListener("click", follow);
  addEventListener("keydown", press);
  byId("evidence").querySelector("button").addEventListener("click", closeEvidence);
  byId("filters").addEventListener("submit", (event) => event.preventDefault());
  byId("filters").addEventListener("input", () => {
    history.replaceState(null, "", filteredAddress());
    show();
  });

  // Browsers ration changes to the history, so the height is noted only once it has settled.
  let settling;
  addEventListener("scroll", () => {
    clearTimeout(settling);
    settling = setTimeout(rememberPlace, 100);
  });
  addEventListener("popstate", returnToPlace);
  returnToPlace();
});

// On arrival the browser moves the focus to the address's target, away from the open panel.
addEventListener("load", () => requestAnimationFrame(() => byId("evidence").focus({ preventScroll: true })));
