// Run by .ci/page, which writes the pages. Each test does what a reader would, and checks what they see.
const { equal, deepEqual, match, doesNotMatch, ok } = require("node:assert/strict");
const { after, before, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const PHONE = { viewport: { width: 390, height: 800 } };
const THEOREM = "pebbles::theorem::level_heaps_are_lost";
const SEARCH = "pebbles::search::small_heaps_are_counted";
const ERRATUM = "pebbles::erratum::a_move_may_take_five";
const HOSTILE = "<script>window.hacked = true</script>";

let browser;
before(async () => {
  const args = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });
});
after(() => browser.close());

// A test that starts at `address`. Whatever it does, nothing may be fetched and no script may fail.
function reading(title, address, steps, options = {}) {
  test(title, async (t) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
    t.after(() => page.close());
    const [name, hash = ""] = address.split(/(?=#)/);
    const file = pathToFileURL(`${process.env.PAGES}/${name}.html`).href;
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => request.url().startsWith(file) || faults.push(request.url()));
    await page.goto(file + hash);
    await steps(page, (hash) => page.goto(`${file}#${hash}`));
    deepEqual(faults, []);
  });
}

const at = (page, id) => page.locator(`[id="${id}"]`);
const seen = async (page, selector = "main") => ((await page.isVisible(selector)) ? page.locator(selector).innerText() : "");
const height = (page) => page.evaluate(() => scrollY);
const each = (page, selector, read) => page.evaluate(`[...document.querySelectorAll(${JSON.stringify(selector)})].map(${read})`);
const listed = (page) => each(page, "#claims .claim:not([hidden])", (card) => card.id);
const search = async (page, query) => (await page.fill("[name=q]", query), listed(page));

// Whether its start is on the screen, with nothing in front of it.
const isInSight = (locator) =>
  locator.evaluate((it) => {
    const { left, top, height } = it.getClientRects()[0] ?? {};
    return Boolean(height) && it.contains(document.elementFromPoint(left + 4, top + Math.min(height / 2, 10)));
  });

// A tied number far down the project's last essay, scrolled to.
async function lateNumber(page, visit) {
  const [id, essay] = (await each(page, '.essay .sentence ~ .sentence .number[data-claims*="::"]', (it) => [it.id, it.closest(".view").id])).at(-1);
  await visit(essay);
  await at(page, id).evaluate((it) => it.scrollIntoView({ block: "end" }));
  await page.evaluate(() => scrollBy(0, 40));
  return at(page, id);
}

reading("the first screen gives the essays, the verdict and the commit", "hostile", async (page) => {
  match(await seen(page, ".verdict"), new RegExp(`All 5 claims passed.*commit ${process.env.COMMIT.slice(0, 10)} of [\\d-]+\\.$`));
  ok(await isInSight(page.getByRole("link", { name: "Taking <i>pebbles</i>" })));
});

reading("each number says how it stands", "hostile#essay-pebbles", async (page) => {
  const marks = await each(page, ".essay .number", (it) => `${it.textContent} ${it.title.split(".")[0]}`);
  deepEqual(marks, ["1901 Wording", "1,278 Untied", "two Untied", "four Wrong"]);
  await page.getByRole("link", { name: "four", exact: true }).click();
  match(await seen(page, "#evidence"), /the test computes 5[^]*A move may take five pebbles[^]*A move always takes four/);
  await page.getByRole("link", { name: "1901" }).click();
  match(await seen(page, "#evidence"), /Not tested, as a date/);
  await at(page, "pebbles-5a").locator(".handle").click();
  match(await seen(page, "#evidence"), /No test is tied[^]*search on stand-in input[^]*Only within max_heap = 4[^]*no independent confirmation/);
});

reading("no mark claims more than its tests show", "project", async (page) => {
  const marks = await each(page, '.essay .number[data-claims*="::"]', (it) => {
    const standings = it.dataset.claims.split(" ").map((test) => document.getElementById(test).querySelector(".standing b").textContent);
    return { classes: it.className, title: it.title, standings };
  });
  ok(marks.some(({ classes }) => /searched/.test(classes)) && marks.some(({ classes }) => /fitted/.test(classes)));
  for (const { classes, title, standings } of marks) {
    if (/proved/.test(classes)) ok(standings.every((it) => /^certified theorem/.test(it)), title);
    equal(/fitted/.test(classes), standings.some((it) => / input$/.test(it)), title);
  }
});

reading("hostile text stays text, in formulas and links too", "hostile#essay-pebbles", async (page, visit) => {
  const essay = await seen(page, ".essay");
  for (const text of [HOSTILE, "<img src=x", "$\\operatorname{<img/src", "$\\nope{<b>x</b>}$", "<iframe"]) ok(essay.includes(text), text);
  doesNotMatch(essay, /private remark/);
  deepEqual(await each(page, ".essay td", (it) => it.textContent.trim()), ["Heap", "", "Small. Or large", "won"]);
  const formulas = await each(page, ".essay math", (it) => it.textContent.replace(/[\s\u2061]/g, ""));
  deepEqual(formulas, ["gh", "a<b", "<imgsrc=xonerror=hacked=true>", "mexS"]);
  deepEqual(await each(page, 'a:not([href^="#"])', (it) => it.getAttribute("href")), ['https://example.org/" onfocus="hacked=true']);
  await visit(SEARCH);
  for (const place of [".says", "figcaption", "figure svg", ".grid", "details"]) {
    ok((await at(page, SEARCH).locator(place).allTextContents()).join().includes(HOSTILE), place);
  }
  equal(await page.locator("body :is(script, img, iframe, [src], [onclick], [onfocus], [onerror])").count(), 0);
  equal(await page.evaluate(() => window.hacked), undefined);
});

reading("a formula is set as mathematics", "hostile#essay-pebbles", async (page) => {
  const [base, power] = await each(page, ".essay msup > *", (it) => it.getBoundingClientRect().toJSON());
  ok(power.bottom < base.bottom && power.left >= base.right - 1);
});

reading("our findings are rendered, and their citations open in place", "project#essay-findings", async (page) => {
  doesNotMatch(await seen(page, "#essay-findings .essay"), /`|::|\]\(|##/);
  const citation = page.locator("#essay-findings .sentence > a > cite").first();
  await citation.click();
  ok((await page.locator("#evidence .citation").first().innerText()).endsWith((await citation.innerText()).replaceAll(" ", "_")));
  ok(await isInSight(citation));
});

reading("anchors are unique, links lead somewhere and no TeX is left", "project", async (page) => {
  const ids = await each(page, "[id]", (it) => it.id);
  const known = new Set(ids);
  equal(known.size, ids.length);
  const targets = await each(page, 'a[href^="#"]', (it) => it.hash.slice(1).split("/"));
  deepEqual(targets.flat().filter((id) => !known.has(id)), []);
  doesNotMatch((await page.locator(".essay").allTextContents()).join(), /\$/);
});

for (const [device, options] of [["a desk", {}], ["a phone", PHONE]]) {
  reading(`evidence opens without losing the place, and can be sent, on ${device}`, "project", async (page, visit) => {
    const number = await lateNumber(page, visit);
    const before = await height(page);
    await number.click();
    if (options !== PHONE) equal(await height(page), before);
    ok((await isInSight(number)) && (await isInSight(page.locator("#evidence .note"))));
    const [evidence, address] = [await seen(page, "#evidence"), page.url()];
    await page.keyboard.press("Escape");
    ok((await page.isHidden("#evidence")) && (await number.evaluate((it) => it === document.activeElement)));
    await page.goto("about:blank");
    await page.goto(address);
    equal(await seen(page, "#evidence"), evidence);
    ok(await isInSight(number));
  }, options);
}

reading("a claim leads back to the very sentence, and so does Back", "project", async (page, visit) => {
  const number = await lateNumber(page, visit);
  const [sentence, test] = await number.evaluate((it) => [it.parentNode.id, it.dataset.claims.split(" ")[0]]);
  await number.click();
  const before = await height(page);
  await page.locator(`#evidence .says a[href="#${test}"]`).click();
  deepEqual(await listed(page), [test]);
  await page.goBack();
  equal(await height(page), before);
  await page.goForward();
  await at(page, test).locator(`.place[href="#${sentence}"]`).click();
  deepEqual(await each(page, ".sentence.chosen", (it) => it.id), [sentence]);
  ok(await isInSight(at(page, sentence)));
});

reading("the claims of one sentence are told apart in words", "hostile#pebbles-5b", async (page) => {
  deepEqual(await page.locator("#evidence .says").allInnerTexts(), ["- A single heap is won.", "So is another."]);
  await page.getByRole("link", { name: "So is another." }).click();
  match(await seen(page, "#evidence .claim:not(.brief)"), /a_heap_wins_twice/);
  ok(await isInSight(at(page, "pebbles-5b")));
});

reading("filters outlast a reload and Back, and show their results", "project#claims", async (page) => {
  await page.evaluate(() => scrollTo(0, 5000));
  await page.selectOption("[name=kind]", "search");
  const found = await search(page, "kayles");
  ok(found.length > 5 && found.every((id) => id.includes("::search::")));
  ok(await isInSight(at(page, found[0])));
  await page.reload();
  deepEqual([await listed(page), await page.inputValue("[name=q]")], [found, "kayles"]);
  await at(page, found.at(-1)).locator(".says a").click();
  await page.goBack();
  deepEqual(await listed(page), found);
  ok(await isInSight(at(page, found.at(-1)).locator(".says a")));
});

reading("search finds positions and curly apostrophes", "project#claims", async (page) => {
  const mentions = await each(page, "#claims .claim", (it) => it.textContent.includes("kayles(8)") && it.id);
  ok(mentions.filter(Boolean).length > 3);
  deepEqual(await search(page, "kayles(8)"), mentions.filter(Boolean));
  const straight = await search(page, "Dawson's chess");
  ok(straight.length > 3);
  deepEqual(await search(page, "dawson’s chess"), straight);
});

reading("search finds places, citations and figures, or says that it cannot", "bare#claims", async (page) => {
  const answers = {
    "pebbles:7": [THEOREM, ERRATUM], "pebbles.md:7b": [ERRATUM], [`\`${SEARCH}\``]: [SEARCH], "1,278": [SEARCH], misere: [THEOREM],
    "[it](a.html#pebbles::erratum::level_heaps_are_won)": [THEOREM], 127: [], "qqqq (": [],
  };
  for (const [query, answer] of Object.entries(answers)) {
    deepEqual(await search(page, query), answer, query);
    equal(await isInSight(page.locator("#nothing")), answer.length === 0, query);
  }
});

reading("a citation opens its claim, with its pictures", `hostile#${SEARCH}`, async (page, visit) => {
  ok(await isInSight(at(page, SEARCH)));
  const heights = await each(page, "#claims figure :is(svg, table)", (it) => it.getBoundingClientRect().height > 40);
  deepEqual(heights, [true, true, true]);
  match(await seen(page, "#claims figure:has(.grid)"), /theorem[^]*searched[^]*Bound: 16 sums/);
  await visit("pebbles%3A%3Aerratum%3A%3Alevel_heaps_are_won");
  deepEqual(await listed(page), [THEOREM]);
});

reading("an erratum has the sentence beside the truth", "hostile#errata", async (page) => {
  const [said, truth] = await each(page, ".contrast > div", (it) => ({ text: it.innerText, top: it.offsetTop }));
  match(said.text, /A move always takes four pebbles/);
  match(truth.text, /A move may take five pebbles/);
  equal(said.top, truth.top);
});

reading("an unknown anchor is reported", "hostile#pebbles::search::small_heaps", async (page, visit) => {
  deepEqual(await listed(page), [SEARCH]);
  for (const anchor of ["pebbles::search::small_heaps", "pebbles-99z", "%E0<b>", "pebbles-5a/nothing"]) {
    await visit(anchor);
    match(await seen(page, "#notice"), /called/);
    ok(await isInSight(page.locator("#notice")), anchor);
  }
  await visit("errata");
  ok(await page.isHidden("#notice"));
});

reading("a failed claim and a drifted sentence are plain to see", "broken", async (page, visit) => {
  match(await seen(page), /The suite failed\. 4 of its 5[^]*with uncommitted changes[^]*sentence 5a has changed[^]*Level heaps are lost/);
  await visit("pebbles-7a");
  match(await at(page, "pebbles-7a").innerText(), /test failed/);
  doesNotMatch(await seen(page, "#evidence"), /certified|passed/);
  await visit("pebbles-5a.1");
  match(await at(page, "pebbles-5a").innerText(), /1,279.*changed since it was checked/);
  match(await seen(page, "#evidence"), /no test has seen it/);
  equal(await page.locator("#evidence .claim").count(), 0);
});

reading("a page without the essay or a commit says so", "bare", async (page, visit) => {
  match(await seen(page), /no commit[^]*built without its text/);
  doesNotMatch(await page.content(), /first played/);
  await visit("pebbles-7b");
  match(await seen(page, "#notice"), /without that essay's text/);
  deepEqual(await listed(page), [ERRATUM]);
});

reading("everything fits a phone", "project", async (page, visit) => {
  const views = await each(page, ".view", (it) => it.id);
  for (const anchor of [...views, ...(await each(page, ".claim:has(figure)", (it) => it.id))]) {
    await visit(anchor);
    equal(await page.evaluate(() => document.documentElement.scrollWidth), 390, anchor);
  }
  await visit("counts");
  ok((await each(page, ".counts td, nav a", (it) => it.offsetWidth > 0 && it.getBoundingClientRect().right <= 390)).every(Boolean));
}, PHONE);

for (const colorScheme of ["light", "dark"]) {
  reading(`the ${colorScheme} theme is ${colorScheme}, and every mark is legible`, "bare", async (page) => {
    const luminance = (colour) =>
      colour.match(/\d+/g).slice(0, 3).reduce((sum, part, at) => sum + [0.2126, 0.7152, 0.0722][at] * (part / 255) ** 2.2, 0.05);
    const [paper] = (await each(page, "body", (it) => getComputedStyle(it).backgroundColor)).map(luminance);
    equal(paper < 0.2, colorScheme === "dark");
    for (const ink of (await each(page, "h1, .key dd, .key .number:not(.failed)", (it) => getComputedStyle(it).color)).map(luminance)) {
      ok(Math.max(ink / paper, paper / ink) >= 4.5);
    }
  }, { colorScheme });
}

reading("going up by keyboard, the focus is always in sight", "project", async (page, visit) => {
  for (const [anchor, links] of [["essay-findings", "#essay-findings .essay a:visible"], ["claims", "#claims .says a"]]) {
    await visit(anchor);
    await page.locator(links).last().focus();
    for (let step = 0; step < 25; step += 1) {
      await page.keyboard.press("Shift+Tab");
      ok(await isInSight(page.locator(":focus")), `${anchor}, step ${step}`);
    }
    equal(await page.locator(":focus").evaluate((it) => getComputedStyle(it).outlineStyle), "solid");
  }
});

reading("the keyboard keeps the place in the panel, on arrival and after Back", "project", async (page, visit) => {
  const isFocused = (locator) => locator.evaluate((it) => it === document.activeElement);
  const number = await lateNumber(page, visit);
  await number.press("Enter");
  const [before, address] = [await height(page), page.url()];
  await page.keyboard.press("Shift+Tab");
  deepEqual([await isFocused(number), await height(page)], [true, before]);
  await page.goto("about:blank");
  await page.goto(address);
  await page.waitForFunction(() => document.activeElement.id === "evidence", null, { timeout: 5000 });

  await visit("errata");
  const link = page.locator("#errata .says a").last();
  await link.press("Enter");
  await page.goBack();
  ok(await isFocused(link));
});

reading("a false sentence opens on its erratum", "project", async (page, visit) => {
  for (const id of await each(page, ".sentence.wrong[id], .sentence.wrong .number:not(.wrong)", (it) => it.id)) {
    await visit(id);
    ok(await isInSight(page.locator("#evidence .claim.wrong").first()), id);
  }
});

reading("the page says who labelled it, and its marks can be searched for", "project", async (page, visit) => {
  match(await seen(page, ".about"), /model-labelled/);
  await visit("claims");
  deepEqual(await search(page, "argued"), await each(page, "#claims .claim.argued", (it) => it.id));
});

reading("without scripts it is all there, and its links work", "hostile", async (page) => {
  match(await seen(page), /first played in 1901[^]*\[proved: level heaps are lost\][^]*The second player copies/);
  await page.locator(".essay a.wrong.number").click();
  ok(page.url().endsWith(`#${ERRATUM}`));
  await at(page, ERRATUM).locator(".place").click();
  ok(page.url().endsWith("#pebbles-7b"));
}, { javaScriptEnabled: false });
