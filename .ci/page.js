// Run by .ci/page, which writes the pages. Each test does what a reader would, and checks what they see.
const { equal, deepEqual, match, doesNotMatch, ok } = require("node:assert/strict");
const { readFileSync } = require("node:fs");
const { after, before, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const PHONE = { viewport: { width: 390, height: 800 } };
const WITH_ESSAYS = { skip: !process.env.ESSAYS && "it needs the essays" };
const DEVICES = [["a desk", {}], ["a phone", PHONE]];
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
function reading(title, address, steps, { skip, ...options } = {}) {
  test(title, { skip }, async (t) => {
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
const isFocused = (locator) => locator.evaluate((it) => it === document.activeElement);
const each = (page, selector, read) => page.evaluate(`[...document.querySelectorAll(${JSON.stringify(selector)})].map(${read})`);
const listed = (page) => each(page, "#claims .claim:not([hidden])", (card) => card.id);
const search = async (page, query) => (await page.fill("[name=q]", query), listed(page));

// Whether its start is on the screen, with nothing in front of it.
const isInSight = (locator) =>
  locator.evaluate((it) => {
    const { left, top, height } = it.getClientRects()[0] ?? {};
    return Boolean(height) && it.contains(document.elementFromPoint(left + 4, top + Math.min(height / 2, 10)));
  });

// A tied number far down the project's last essay, scrolled to. A screenful of text follows it.
async function lateNumber(page, visit) {
  const numbers = await each(page, '.essay .sentence ~ .sentence .number[data-claims*="::"]', (it) => [it.id, it.closest(".view").id]);
  const own = numbers.filter(([, essay]) => essay === numbers.at(-1)[1]);
  const [id, essay] = own[Math.floor(own.length * 0.6)];
  await visit(essay);
  await at(page, id).evaluate((it) => it.scrollIntoView({ block: "end" }));
  await page.evaluate(() => scrollBy(0, 40));
  return at(page, id);
}

reading("the first screen gives the essays, the verdict and the commit", "hostile", async (page) => {
  match(await seen(page, ".verdict"), new RegExp(`All 5 claims passed.*commit ${process.env.COMMIT.slice(0, 10)} of [\\d-]+\\.$`));
  ok(await isInSight(page.getByRole("link", { name: "Taking <i>pebbles</i>" })));
  deepEqual([await page.title(), await seen(page, "h1")], ["Taking <i>pebbles</i>", "Taking <i>pebbles</i>"]);
});

for (const [device, options] of DEVICES) {
  reading(`the first screen counts the claims by kind and by essay, on ${device}`, "project", async (page) => {
    equal(await page.title(), "cgt-claims");
    const tests = await each(page, "#claims .claim", (it) => it.id);
    const essays = await each(page, ".shelf code", (it) => it.textContent);
    const count = (essay) => (kind) => tests.filter((it) => it.startsWith(essay) && it.includes(`::${kind}::`)).length;
    const rows = await each(page, ".shelf tbody tr", (row) => [...row.cells].slice(1, 5).map((it) => Number(it.textContent)));
    deepEqual(rows, ["", ...essays].map((essay) => ["theorem", "search", "witness", "erratum"].map(count(essay))));
    for (const link of await page.locator(".shelf td:not(.aside) a").all()) ok(await isInSight(link));
    await page.locator(".total .erratum a").click();
    deepEqual(await listed(page), tests.filter((it) => it.includes("::erratum::")));
  }, options);
}

reading("the first screen shows before the rest has arrived", "bare", async (page) => {
  const html = readFileSync(`${process.env.PAGES}/project.html`, "utf8");
  await page.goto("about:blank");
  await page.evaluate((start) => document.write(start), html.slice(0, 64_000));
  equal(await page.evaluate(() => document.readyState), "loading");
  ok((await isInSight(page.locator(".verdict"))) && (await isInSight(page.locator(".shelf th a").last())));
});

reading("each number says how it stands", "hostile#essay-pebbles", async (page) => {
  const marks = await each(page, ".essay .number", (it) => `${it.textContent} ${it.title.split(".")[0]}`);
  deepEqual(marks, ["1901 Wording", "1,278 Wording", "two Wording", "four Wrong"]);
  await page.getByRole("link", { name: "four", exact: true }).click();
  match(await seen(page, "#evidence"), /the test computes 5[^]*A move may take five pebbles[^]*A move always takes four/);
  await page.getByRole("link", { name: "1901" }).click();
  match(await seen(page, "#evidence"), /Not tested, as a date/);
  await at(page, "pebbles-5a").locator(".handle").click();
  match(await seen(page, "#evidence"), /Not tested[^]*count on stand-in input[^]*Only within max_heap = 4[^]*no independent confirmation/);
});

reading("no mark claims more than its tests show", "project", async (page) => {
  const marks = await each(page, '.essay .number[data-claims*="::"]', (it) => {
    const standings = it.dataset.claims.split(" ").map((test) => document.getElementById(test).querySelector(".standing b").textContent);
    return { classes: it.className, title: it.title, standings };
  });
  ok(marks.some(({ classes }) => /searched/.test(classes)) && marks.some(({ classes }) => /fitted/.test(classes)));
  for (const { classes, title, standings } of marks) {
    if (/proved/.test(classes)) ok(standings.every((it) => /^certified theorem/.test(it)), title);
    equal(/fitted/.test(classes), standings.some((it) => / input/.test(it)), title);
  }
});

reading("hostile text stays text, in formulas and links too", "hostile#essay-pebbles", async (page, visit) => {
  const essay = await seen(page, ".essay");
  for (const text of [HOSTILE, "<img src=x", "$\\operatorname{<img/src", "$\\nope{<b>x</b>}$", "<iframe"]) ok(essay.includes(text), text);
  doesNotMatch(essay, /private remark/);
  deepEqual(await each(page, ".essay td", (it) => it.textContent.trim()), ["Heap", "", "Small. Or large", "won"]);
  const formulas = await each(page, ".essay math", (it) => it.textContent.replace(/[\s\u2061]/g, ""));
  deepEqual(formulas, ["gh", "a<b", "<imgsrc=xonerror=hacked=true>", "mexS", "xy", "z"]);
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
  const [stroke] = await each(page, ".essay menclose > :last-child", (it) => [it.getBoundingClientRect().width, getComputedStyle(it).backgroundImage]);
  ok(stroke[0] > 5 && stroke[1] !== "none");
  match((await each(page, ".essay mtext span", (it) => getComputedStyle(it).fontFamily)).join(), /sans-serif/);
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
  const targets = await each(page, 'a[href^="#"]', (it) => it.hash.slice(1).split("?")[0].split("/"));
  deepEqual(targets.flat().filter((id) => !known.has(id)), []);
  doesNotMatch((await page.locator(".essay").allTextContents()).join(), /\$/);
});

for (const [device, options] of DEVICES) {
  reading(`evidence opens without losing the place, and can be sent, on ${device}`, "project", async (page, visit) => {
    const number = await lateNumber(page, visit);
    const before = await height(page);
    await number.click();
    if (options !== PHONE) equal(await height(page), before);
    ok((await isInSight(number)) && (await isInSight(page.locator("#evidence .note"))));
    const [evidence, address] = [await seen(page, "#evidence"), page.url()];
    await page.keyboard.press("Escape");
    ok((await page.isHidden("#evidence")) && (await isFocused(number)));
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
  ok(Math.abs((await height(page)) - before) <= 1);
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

reading("search finds a position however it is typed, and curly apostrophes", "project#claims", async (page) => {
  for (const [first, ...others] of [
    ["kayles(8) + nim(2)", "kayles(8)+nim(2)", "nim(2) + Kayles(8)", "NIM (2)+kayles( 8 )"],
    ["kayles(1,8)", "kayles(8,1)", "kayles(8, 1)", "kayles(8) + kayles(1)"],
    ["{1|0}", "{ 1 | 0 }"], ["tame_heaps:31", "Tame_Heaps:31"], ["Dawson's chess", "dawson’s chess"],
  ]) {
    const found = await search(page, first);
    ok(found.length > 0 && found.length < 100, first);
    for (const other of others) deepEqual(await search(page, other), found, other);
  }
});

reading("the best match comes first, and each says why it matched", "project#claims", async (page) => {
  const reasons = async (query) => (await search(page, query), each(page, "#claims .claim:not([hidden]) .why mark", (it) => it.textContent));
  const positions = (await reasons("kayles(8)")).map((it) => it === "kayles(8)");
  ok(positions[0] && positions.lastIndexOf(true) === positions.indexOf(false) - 1);
  deepEqual(await reasons("9"), (await listed(page)).map(() => "9"));
  match(await at(page, (await listed(page))[0]).locator(".why").innerText(), /^Figure: /);
  const [[test, says]] = (await each(page, "#claims .claim", (it) => [it.id, it.querySelector(".says").textContent])).sort().slice(-1);
  equal((await search(page, says))[0], test);
  ok((await search(page, "")).length > 100 && (await isInSight(page.locator("#list h3").first())));
});

reading("search finds places, citations and figures, or says that it cannot", "bare#claims", async (page) => {
  const answers = {
    "pebbles:7": [THEOREM, ERRATUM], "pebbles.md:7b": [ERRATUM], [`\`${SEARCH}\``]: [SEARCH], "1,278": [SEARCH], misere: [THEOREM],
    "[it](a.html#pebbles::erratum::level_heaps_are_won)": [THEOREM], 127: [], 7: [], "qqqq (": [], "qqqq \\ [ a(1, {+": [],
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
  match(await seen(page, "#claims figure:has(.grid)"), /theorem[^]*searched[^]*P:\slost[^]*Bound: 16 sums/);
  const ticks = await each(page, "#claims svg:has(polyline) text[text-anchor=end]", (it) => [it.textContent, it.y.baseVal[0].value]);
  deepEqual(ticks.map(([label]) => label), ["1", "10", "100", "1000", "10000"]);
  const [[six, most]] = await each(page, "#claims polyline", (it) => [...it.points].map(({ y }) => y));
  ok(ticks[0][1] > six && six > ticks[1][1] && ticks[3][1] > most && most > ticks[4][1]);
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
  match(await at(page, "pebbles-7a").innerText(), /not checked/);
  doesNotMatch(await seen(page, "#evidence"), /certified|passed/);
  await visit("pebbles-5a.1");
  match(await at(page, "pebbles-5a").innerText(), /1,279.*awaits review/);
  match(await seen(page, "#evidence"), /no test has seen it/);
  equal(await page.locator("#evidence .claim").count(), 0);
});

for (const [device, options] of DEVICES) {
  reading(`a red run tells moved figures from a false claim and from one that awaits review, on ${device}`, "moved", async (page, visit) => {
    match(await seen(page, ".verdict"), /The suite failed.*Awaits review: 2\. Figures moved: 1\. Now false: 1\./);
    ok(await isInSight(page.locator(".verdict .flag")));
    for (const [sentence, verdict] of [["5a", "figures moved"], ["7a", "now false"], ["5b", "awaits review"], ["3a", "awaits review"]]) {
      await visit(`pebbles-${sentence}`);
      deepEqual(await at(page, `pebbles-${sentence}`).locator(".flag").allInnerTexts(), [verdict]);
      ok((await seen(page, "#evidence")).includes(verdict), verdict);
    }
  }, options);
}

reading("a search shows its reach, and where it breaks", "project", async (page) => {
  await page.getByRole("link", { name: /Known to break/ }).click();
  const [test] = await listed(page);
  for (const text of await page.locator("#claims .claim:not([hidden])").allInnerTexts()) match(text, /Reach of .*false at /);
  await at(page, test).locator(".says a").click();
  match(await at(page, test).innerText(), /Where it breaks, along \w+\s+\S/);
});

reading("input that is pinned down leads to the claim that pins it", "project#claims", async (page) => {
  const [test] = await search(page, "input pinned down among");
  await at(page, test).locator(".says a").click();
  doesNotMatch(await at(page, test).innerText(), /no independent confirmation/);
  await page.getByRole("link", { name: "the only fit" }).click();
  equal((await listed(page)).length, 1);
});

reading("front matter shows its sentences and nothing else", "prefaced#essay-pebbles", async (page) => {
  match(await seen(page, ".essay"), /Pebbles\s+Some 77 heaps\. awaits review/);
  doesNotMatch(await seen(page, ".essay"), /private remark/);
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
  ok((await each(page, "nav a", (it) => it.offsetWidth > 0 && it.getBoundingClientRect().right <= 390)).every(Boolean));
}, PHONE);

for (const colorScheme of ["light", "dark"]) {
  reading(`the ${colorScheme} theme is ${colorScheme}, and every mark is legible`, "bare", async (page) => {
    const luminance = (colour) =>
      colour.match(/\d+/g).slice(0, 3).reduce((sum, part, at) => sum + [0.2126, 0.7152, 0.0722][at] * (part / 255) ** 2.2, 0.05);
    const [paper] = (await each(page, "body", (it) => getComputedStyle(it).backgroundColor)).map(luminance);
    equal(paper < 0.2, colorScheme === "dark");
    for (const ink of (await each(page, "h1, .key dd, .key .number:not(.moved, .failed, .refuted)", (it) => getComputedStyle(it).color)).map(luminance)) {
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

for (const [device, options] of DEVICES) {
  reading(`Tab leads from a number into its evidence and Escape leads back, on ${device}`, "project", async (page, visit) => {
    const number = await lateNumber(page, visit);
    await number.press("Enter");
    const address = page.url();
    await page.goto("about:blank");
    await page.goto(address);
    for (const back of ["Shift+Tab", "Escape"]) {
      await page.keyboard.press("Tab");
      equal(await page.locator("#evidence :focus").count(), 1);
      await page.keyboard.press(back);
      ok((await isFocused(number)) && (await isInSight(number)), back);
    }
  }, options);
}

reading("the panel of a narrow screen never covers the focus", "project#essay-findings", async (page) => {
  await page.locator("#essay-findings .essay .number").first().press("Enter");
  await page.locator("#essay-findings .essay .number").nth(1).focus();
  for (let step = 0; step < 40; step += 1) {
    await page.keyboard.press("Tab");
    ok((await page.isVisible("#evidence")) && (await isInSight(page.locator(":focus"))), `step ${step}`);
  }
}, PHONE);

reading("Back returns the focus to the link that was followed", "project", async (page, visit) => {
  await visit("errata");
  const link = page.locator("#errata .says a").last();
  await link.press("Enter");
  await page.goBack();
  ok(await isFocused(link));
});

reading("a false sentence opens on its erratum", "project", async (page, visit) => {
  for (const id of await each(page, ".sentence[id]:has(.flag.wrong), .sentence:has(.flag.wrong) .number:not(.wrong)", (it) => it.id)) {
    await visit(id);
    ok(await isInSight(page.locator("#evidence .claim.wrong").first()), id);
  }
});

reading("a false sentence is flagged wherever it is quoted, with the way to its erratum", "project", async (page) => {
  const quotations = await each(page, "blockquote:has(.place)", (it) => ({
    claim: it.closest(".claim")?.id ?? it.closest(".contrast").querySelector(".says a").hash.slice(1),
    sentence: it.querySelector(".place").hash,
    isFlagged: Boolean(it.querySelector(".flag.wrong")),
    leadsTo: it.querySelector("a.flag.wrong")?.hash.slice(1),
  }));
  const errata = await each(page, "#claims .claim.wrong", (it) => it.id);
  const against = ({ sentence }) => quotations.filter((it) => it.sentence === sentence && errata.includes(it.claim)).map((it) => it.claim);
  ok(quotations.some((it) => it.leadsTo));
  for (const it of quotations) {
    equal(it.isFlagged, against(it).length > 0, it.sentence);
    if (it.isFlagged) ok(against(it).includes(it.leadsTo ?? it.claim), it.sentence);
  }
}, WITH_ESSAYS);

reading("an erratum marks the number that it corrects, or else the words", "project", async (page) => {
  const sentences = await each(page, ".essay .sentence:has(.flag.wrong)", (it) => `${it.matches(".wrong")} ${it.querySelector(".flag.wrong").textContent}`);
  deepEqual([...new Set(sentences)].sort(), ["false wrong figure: see the erratum", "true false: see the erratum"]);
  equal(await page.locator(".essay .sentence:has(.flag.wrong):not(.wrong, :has(.number.wrong))").count(), 0);
  const marked = '#essay-tame_heaps .sentence:is([data-line="67"], [data-line="69"], [data-line="99"])';
  deepEqual(await each(page, `${marked}.wrong, ${marked} .number.wrong`, (it) => it.id), ["tame_heaps-69b.3", "tame_heaps-69c", "tame_heaps-99c"]);
}, WITH_ESSAYS);

reading("the periods in our findings are marked as proved", "project", async (page) => {
  const numbers = await each(page, "#essay-findings .sentence:is(#findings-20b, #findings-20c) .number", (it) => `${it.textContent} ${it.classList[1]}`);
  deepEqual(numbers, ["34 proved", "9 proved", "12 proved", "40 proved"]);
});

reading("a number picks out its own entry of a list", "project", async (page, visit) => {
  const numbers = await each(page, '#essay-findings .number[data-picks*="@"]', (it) => [it.id, it.textContent.replaceAll(",", "")]);
  const some = numbers.filter(([, text]) => /^\d+$/.test(text)).slice(0, 20);
  equal(some.length, 20);
  for (const [id, text] of some) {
    await visit(id);
    const picked = await each(page, "#evidence .picked", (it) => it.textContent);
    ok(picked.length > 0 && picked.every((it) => !it.startsWith("[") && it.match(/\d+/g).includes(text)), `${id}: ${picked}`);
  }
});

reading("a grid of outcomes has a key", "project#figures", async (page) => {
  const grids = await page.locator("#figures figure:has(.grid)").allInnerTexts();
  ok(grids.length > 0);
  for (const grid of grids) match(grid, /P:.*N:.*L:.*R:/);
});

reading("a claim's citation can be copied, from the list and from the panel", "hostile#claims", async (page, visit) => {
  const copied = async (card) => {
    await card.getByRole("button", { name: "Copy citation" }).click();
    await card.getByText("Copied").waitFor();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  equal(await copied(at(page, SEARCH)), SEARCH);
  await visit("pebbles-7b");
  equal(await copied(page.locator("#evidence")), ERRATUM);
}, { permissions: ["clipboard-read", "clipboard-write"] });

reading("each link of the contents goes to its heading", "project", async (page, visit) => {
  for (const essay of await each(page, ".reading", (it) => it.id)) {
    await visit(essay);
    for (const link of await at(page, essay).locator(".margin li > a:first-child").all()) {
      await link.dispatchEvent("click");
      const heading = page.locator(`h3:has([id="${(await link.getAttribute("href")).slice(1)}"])`);
      ok((await page.isHidden("#evidence")) && (await isInSight(heading)), await link.innerText());
    }
  }
});

reading("Back finds the sentence though the text has been set anew", "project", async (page, visit) => {
  for (const isOpen of [false, true]) {
    await page.setViewportSize({ width: 1280, height: 800 });
    const number = await lateNumber(page, visit);
    if (isOpen) await number.click();
    else await number.evaluate((it) => it.parentNode.scrollIntoView());
    await page.locator("nav a").first().dispatchEvent("click");
    await page.setViewportSize(PHONE.viewport);
    await page.goBack();
    ok(await isInSight(isOpen ? number : number.locator("..")));
  }
});

reading("the link to the claims keeps the filters, and an unknown filter is reported", "hostile#claims?q=heap&kind=Witness", async (page, visit) => {
  const found = await listed(page);
  equal(found.length, 2);
  await at(page, found[0]).locator(".says a").click();
  await page.getByRole("link", { name: "Claims", exact: true }).click();
  deepEqual([await listed(page), await page.isHidden("#notice")], [found, true]);
  await visit("claims?kind=lemma&essay=pebbles&colour=red");
  match(await seen(page, "#notice"), /^There is no filter “kind=lemma”.*“colour=red”[^=]*$/);
  equal((await listed(page)).length, 5);
});

reading("a notice leaves the search bar clear", "project#claims?kind=lemma", async (page) => {
  await page.evaluate(() => scrollTo(0, 2000));
  ok(await isInSight(page.locator("[name=q]")));
});

reading("the page says who labelled it, and its marks can be searched for", "project", async (page, visit) => {
  match(await seen(page, ".about"), /model-labelled/);
  await visit("claims");
  const argued = await each(page, "#claims .claim.argued", (it) => it.id);
  deepEqual((await search(page, "argued")).slice(0, argued.length).sort(), argued.sort());
});

reading("without scripts it is all there, and its links work", "hostile", async (page) => {
  match(await seen(page), /first played in 1901[^]*\[proved: level heaps are lost\][^]*The second player copies/);
  await page.locator(".essay a.wrong.number").click();
  ok(page.url().endsWith(`#${ERRATUM}`));
  await at(page, ERRATUM).locator(".place").click();
  ok(page.url().endsWith("#pebbles-7b"));
}, { javaScriptEnabled: false });
