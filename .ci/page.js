// Appended to a report by .ci/page. It uses the page as a reader would, then prints its verdict.
addEventListener("load", async () => {
  const failures = [];
  let checks = 0;
  const check = (what, holds) => {
    checks += 1;
    if (!holds) failures.push(`failed: ${what}`);
  };
  const all = (selector) => [...document.querySelectorAll(selector)];
  const cards = all("article.claim");
  const shown = () => cards.filter((card) => card.offsetHeight > 0);
  const showsOnly = (wanted) => shown().map((card) => card.id).join() === cards.filter(wanted).map((card) => card.id).join();
  const choose = (name, value) => {
    const control = document.querySelector(`#filters [name=${name}]`);
    control.value = value;
    control.dispatchEvent(new Event("input", { bubbles: true }));
  };

  try {
    check("every claim shows at first", cards.length > 0 && shown().length === cards.length);
    check("a claim's anchor is its test's name", cards.every((card) => card.id === card.querySelector("h4").textContent));
    check("anchors are unique", new Set(all("[id]").map((it) => it.id)).size === all("[id]").length);
    check("every link leads to an anchor here", all("a").every((a) => document.getElementById(a.getAttribute("href").slice(1))));
    check("every claim shows its test", cards.every((card) => card.querySelector("details pre").textContent.includes("fn ")));

    for (const [name, part] of [["essay", 0], ["kind", 1]]) {
      for (const { value } of all(`[name=${name}] option`).slice(1)) {
        choose(name, value);
        check(`the filter ${name} = ${value}`, showsOnly((card) => card.id.split("::")[part] === value));
      }
      choose(name, "");
    }
    const [first] = cards;
    choose("text", first.id.toUpperCase());
    check("text finds a claim by name", shown().includes(first) && shown().length < cards.length);
    choose("text", "qqqq (");
    check("text that no claim has shows none", shown().length === 0);
    location.hash = first.id;
    await new Promise((done) => addEventListener("hashchange", done));
    check("a link reaches a claim that was filtered out", shown().includes(first));

    check("nothing is fetched", performance.getEntriesByType("resource").length === 0);
    check("nothing could be fetched", all("[src], [srcset], link, object, use, image").length === 0);
    check("the styles fetch nothing", !/url\(|@import/.test(all("style").map((it) => it.textContent).join()));
    check("no text became a script", !window.hacked && all("script:not(#checks)").length === 1);
    check("every figure is drawn", all("figure").every((it) => it.querySelector("svg")?.getBoundingClientRect().height > 20));
    for (const how of ["proved", "searched"]) {
      check(`${how} cells say so in words`, all(`.grid .${how}`).every((cell) => cell.textContent.includes(how)));
    }

    if (location.search === "?hostile") {
      const hostile = "<script>window.hacked = true<\/script>";
      for (const place of [".says", ".essay", "figure h3", "figure svg", ".grid", ".claim details"]) {
        check(`hostile text is shown in ${place}`, all(place).some((it) => it.textContent.includes(hostile)));
      }
      check("the sentences are marked", all(".essay .sentence").map((it) => it.classList[1]).join() === "exempt,search,witness,theorem,erratum");
      choose("text", "1,278");
      check("text finds a figure", showsOnly((card) => card.dataset.kind === "search"));
      choose("text", "misere");
      check("text ignores accents", showsOnly((card) => card.dataset.kind === "theorem"));
      choose("kind", "witness");
      check("filters combine", shown().length === 0);
      ["text", "kind"].forEach((name) => choose(name, ""));
    }

    // Chromium will not make a window as narrow as a phone, but it will a frame.
    all("details").forEach((it) => (it.open = true));
    const copy = document.documentElement.cloneNode(true);
    copy.querySelectorAll("script").forEach((it) => it.remove());
    const phone = Object.assign(document.createElement("iframe"), { width: 360, srcdoc: `<!doctype html>${copy.outerHTML}` });
    await new Promise((done) => document.body.appendChild(phone).addEventListener("load", done));
    const { scrollWidth, clientWidth } = phone.contentDocument.documentElement;
    check("the page fits a phone", scrollWidth <= clientWidth);
  } catch (error) {
    failures.push(`failed: ${error}`);
  }
  const verdict = failures.length > 0 ? failures : [`all ${checks} checks passed`];
  document.documentElement.textContent = verdict.map((line) => `\nVERDICT ${line}\n`).join("");
});
