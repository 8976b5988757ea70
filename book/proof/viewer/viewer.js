/* The pack holds `book` in the page. The preview sets `live`, and sends each part again when it changes.

   title     the book's
   pages     {id, label, width, height, side, guides, picture, thumbnail}. A picture is a `crop` of a `file`, or
             else a `url` that draws the page at any height
   puzzles   by number, the ids of the pages: {puzzle, hint, answer}
   proof     {tally, summary, findings}, or null until there is one
   and only in the preview: grids (a key for each puzzle), changed (ids), notices, mistakes ({place, message, hint}),
   status and proofing

   The address says what is in view: #150, #cover, #puzzle-37, #hint-37, #answer-37 or #finding-2, followed by /all
   while the contact sheet is open. Users' words are only ever set as text. */

const $ = id => document.getElementById(id);
const book = {title: "", pages: [], puzzles: {}, grids: [], proof: null, changed: [], notices: [], mistakes: []};
Object.assign(book, JSON.parse($("book").textContent));

const PADDING = 30, TAG_HEIGHT = 24, MOST_ZOOM = 8, ZOOM_STEP = 1.5, SWIPE = 50;
const phone = matchMedia("(max-width: 55rem)");
const view = {place: null, page: null, pages: [], finding: null, zoom: 1, guides: true, boxes: true, single: phone.matches};
const stage = $("stage");

function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children.filter(Boolean));
  return made;
}

const findings = () => (book.proof?.findings ?? []).map((finding, index) => ({...finding, number: index + 1}));
const pageWith = id => book.pages.find(page => page.id === id);
const isInView = id => view.pages.some(page => page.id === id);
const worstOf = some => ["error", "warning"].find(severity => some.some(one => one.severity === severity)) ?? "";
const tag = (finding, name = "span") => element(name, {className: `tag ${finding.severity}`}, `${finding.number}`);
const changedNote = () => element("span", {className: "changed-note"}, "changed");

function spreads() {
  const all = [];
  book.pages.forEach((page, index) => {
    if (page.side === "right" && book.pages[index - 1]?.side === "left") all.at(-1).push(page);
    else all.push([page]);
  });
  return all;
}

const openings = () => view.single ? book.pages.map(page => [page]) : spreads();
const nameOf = pages => pages[0].id === "cover" ? "Cover" : pages.map(page => page.id).join("–");

// Going somewhere

const target = () => location.hash.slice(1).replace(/\/all$/, "");

function idAt(place) {
  const [kind, number] = place.split("-");
  return kind === "finding" ? book.proof?.findings[number - 1]?.page : book.puzzles[number]?.[kind] ?? place;
}

function pageAt(place) {
  if (!place) return book.pages[0];
  const id = idAt(place);
  // A book may have become shorter, and an excerpt lacks pages.
  return pageWith(id) ?? book.pages.findLast(page => +page.id <= +id) ?? pageWith(view.page?.id) ?? book.pages[0];
}

function go(place, replace = false) {
  view.place = null;
  history[replace || location.hash === `#${place}` ? "replaceState" : "pushState"](null, "", `#${place}`);
  show();
}

function turn(by, replace) {
  const all = openings(), next = all[all.findIndex(pages => pages.includes(view.page)) + by];
  if (next) go(next[0].id, replace);
}

function openSheet() {
  history.pushState("sheet", "", `#${target()}/all`);
  show();
}

function closeSheet() {
  if (history.state === "sheet") history.back();
  else go(target(), true);
}

// Drawing

/** The picture appears only once it has arrived. Till then the paper is blank, or has this page as it last was. */
function showPicture(paper, picture, height, lazy = false) {
  const pixels = Math.ceil(height * devicePixelRatio / 300) * 300;
  const source = picture.file ?? `${picture.url}&height=${pixels}`;
  if (paper.dataset.source === source) return;
  Object.assign(paper.dataset, {source, note: "Drawing…"});
  const [left, top, width, down] = picture.crop ?? [0, 0, 1, 1];
  const image = element("img", {alt: "", loading: lazy ? "lazy" : "eager", src: source});
  image.style.cssText =
    `left: ${-100 * left / width}%; top: ${-100 * top / down}%; width: ${100 / width}%; height: ${100 / down}%`;
  const isWanted = () => paper.dataset.source === source;
  image.onload = () => isWanted() && paper.replaceChildren(image);
  image.onerror = () => {
    if (!isWanted()) return;
    paper.replaceChildren();
    Object.assign(paper.dataset, {source: "", note: book.live ? "Could not be drawn" : `${source} is missing`});
  };
  if (lazy) paper.replaceChildren(image);
}

const points = length => `calc(${length} * var(--pt))`;

/** Kept on the page, wherever the box lies. */
function boxed(className, box, page) {
  const [left, top, right, bottom] = box.map((edge, at) => Math.min(Math.max(edge, 0), at % 2 ? page.height : page.width));
  const made = element("div", {className});
  Object.assign(made.style, {
    left: points(Math.min(left, right)), width: points(Math.abs(right - left)),
    top: points(Math.min(top, bottom)), height: points(Math.abs(bottom - top)),
  });
  return made;
}

/** Tags stand beside the page, where they hide nothing. */
function marksOf(page, scale) {
  const marks = page.guides.map(guide => {
    const made = boxed(`guide ${guide.kind}`, guide.box, page);
    made.style.setProperty("--bleed", points(guide.box[1]));
    if (guide.label) made.append(element("span", {}, guide.label));
    return made;
  });
  const own = findings().filter(finding => finding.page === page.id);
  let free = 0;
  for (const finding of own.sort((one, other) => (one.box?.[1] ?? 0) - (other.box?.[1] ?? 0))) {
    const box = finding.box ?? [0, 0, page.width, page.height];
    const frame = boxed(`box ${finding.severity}`, box, page), link = tag(finding, "a");
    frame.classList.toggle("chosen", finding.number === view.finding?.number);
    const top = Math.max(free, Math.min(box[1], page.height) * scale - 5);
    frame.title = link.title = finding.message;
    link.href = `#finding-${finding.number}`;
    link.style.top = `${top}px`;
    free = top + TAG_HEIGHT;
    marks.push(frame, ...(top < page.height * scale ? [link] : []));
  }
  return [...marks, element("p", {className: "caption"}, page.label, book.changed.includes(page.id) && changedNote())];
}

function drawPages() {
  const [first] = view.pages;
  if (!first) return $("spread").replaceChildren();
  const lone = !view.single && view.pages.length === 1 && first.side !== "both";
  const width = view.pages.reduce((sum, page) => sum + page.width, lone ? first.width : 0);
  const height = Math.max(...view.pages.map(page => page.height));
  const room = [stage.offsetWidth, stage.offsetHeight].map(length => Math.max(length - 2 * PADDING - 1, 50));
  const scale = Math.min(room[0] / width, room[1] / height) * view.zoom;
  $("spread").style.setProperty("--pt", `${scale}px`);
  const shown = [...$("spread").children];
  const sheets = view.pages.map(page => {
    const sheet = shown.find(one => one.dataset.page === page.id)
      ?? element("div", {}, element("div", {className: "paper"}), element("div", {className: "marks"}));
    sheet.className = `page ${page.side}`;
    sheet.dataset.page = page.id;
    sheet.style.cssText = `width: ${points(page.width)}; height: ${points(page.height)}`;
    if (lone) sheet.style[page.side === "left" ? "marginRight" : "marginLeft"] = points(page.width);
    showPicture(sheet.firstChild, page.picture, page.height * scale);
    sheet.lastChild.replaceChildren(...marksOf(page, scale));
    return sheet;
  });
  if (sheets.length !== shown.length || sheets.some((sheet, at) => sheet !== shown[at])) $("spread").replaceChildren(...sheets);
  stage.classList.toggle("zoomed", view.zoom > 1);
  $("zoom-fit").textContent = view.zoom > 1 ? `${Math.round(100 * view.zoom)}%` : "Fit";
  $("zoom-out").disabled = view.zoom <= 1;
  $("zoom-in").disabled = view.zoom >= MOST_ZOOM;
}

/** What lies at that place on the screen stays there. Without one, the page that was asked for comes to the middle. */
function zoomTo(zoom, at) {
  const frame = stage.getBoundingClientRect(), before = $("spread").getBoundingClientRect();
  const x = at?.clientX ?? frame.left + frame.width / 2, y = at?.clientY ?? frame.top + frame.height / 2;
  const old = view.zoom;
  view.zoom = zoom < 1.01 ? 1 : Math.min(zoom, MOST_ZOOM);
  drawPages();
  const after = $("spread").getBoundingClientRect(), grown = view.zoom / old;
  stage.scrollBy(
    after.left + PADDING + (x - before.left - PADDING) * grown - x,
    after.top + PADDING + (y - before.top - PADDING) * grown - y,
  );
  if (at) return;
  if (old === 1) askedPage()?.scrollIntoView({block: "center", inline: "center"});
  showChosenBox();
}

const askedPage = () => $("spread").children[view.pages.indexOf(view.page)];
const showChosenBox = () => document.querySelector(".box.chosen")?.scrollIntoView({block: "center", inline: "center"});

/** A link for each spread, marked with its worst finding. */
function spreadLinks(childrenOf) {
  const found = findings(), changed = new Set(book.changed);
  return spreads().map(pages => {
    const className = worstOf(found.filter(finding => pages.some(page => page.id === finding.page)));
    const isChanged = pages.some(page => changed.has(page.id));
    const link = element("a", {className, href: `#${pages[0].id}`, title: nameOf(pages)}, ...childrenOf(pages, isChanged));
    link.classList.toggle("changed", isChanged);
    link.dataset.pages = pages.map(page => page.id).join(" ");
    return link;
  });
}

/** Thumbnails that are still to come would hold up the pages. */
function emptySheet() {
  for (const image of $("thumbnails").querySelectorAll("img")) image.removeAttribute("src");
  $("thumbnails").replaceChildren();
}

function drawSheet() {
  emptySheet();
  $("thumbnails").replaceChildren(...spreadLinks((pages, isChanged) => {
    const papers = pages.map(page => {
      const paper = element("div", {className: `paper ${page.side}`});
      paper.style.aspectRatio = page.width / page.height;
      showPicture(paper, page.thumbnail ?? page.picture, 150, true);
      return paper;
    });
    return [element("div", {}, ...papers), nameOf(pages), isChanged && changedNote()];
  }));
}

function drawPanel() {
  const {proof} = book, found = findings(), isStuck = book.mistakes.length > 0;
  const standing = isStuck ? "Not built" : !proof && (book.proofing ? "Proofreading…" : "Not proofread");
  $("kind").textContent = book.live ? "Preview" : "Proof";
  $("title").textContent = book.title;
  document.title = `${book.title} · ${$("kind").textContent}`;
  $("verdict").textContent = standing || proof.tally;
  $("open-panel").textContent = standing || `${found.length || "No"} finding${found.length === 1 ? "" : "s"}`;
  $("verdict").className = isStuck ? "error" : proof ? worstOf(found) || "sound" : "";
  $("open-panel").className = `phone ${$("verdict").className}`;
  $("summary").textContent = proof?.summary ?? "";
  $("nothing").hidden = Boolean(standing) || found.length > 0;
  $("sending").hidden = Boolean(book.live);
  $("notices").replaceChildren(...book.notices.map(notice => element("li", {}, notice)));
  $("findings").replaceChildren(...found.map(finding => {
    const parts = [tag(finding), element("small", {}, finding.about), element("span", {}, finding.message)];
    const href = `#finding-${finding.number}`;
    const body = pageWith(finding.page) ? element("a", {href}, ...parts) : element("div", {}, ...parts);
    const item = element("li", {className: `${finding.severity} ${finding.cause ? "follows" : ""}`}, body);
    item.dataset.pages = finding.page;
    return item;
  }));
  drawChanges();
  $("strip").replaceChildren(...spreadLinks(() => []).map(link => Object.assign(link, {tabIndex: -1})));
}

function drawChanges() {
  const runs = [];
  for (const id of book.changed) {
    if (+id === +runs.at(-1)?.at(-1) + 1) runs.at(-1)[1] = id;
    else runs.push([id]);
  }
  const links = runs.flatMap(run => [" ", element("a", {href: `#${run[0]}`}, run.join("–"))]);
  $("changes").hidden = !runs.length;
  $("changes").replaceChildren(element("b", {}, "Last changed:"), ...links);
}

function drawStatus() {
  $("status").hidden = !book.status;
  $("status").textContent = book.status;
  const count = book.mistakes.length, [summary, list] = $("mistakes").children;
  $("mistakes").hidden = !count;
  $("mistakes").open ||= !count;
  summary.textContent = `${count === 1 ? "A mistake" : `${count} mistakes`} to put right.`
    + (book.pages.length ? " These are the last good pages." : "");
  list.replaceChildren(...book.mistakes.map(({place, message, hint}) => element("li", {},
    place && element("code", {}, place), element("span", {}, message), hint && element("small", {}, `Hint: ${hint}`),
  )));
}

/** The number stays while that puzzle, its hint or its answer is on this page, or else on the one that faces it. */
function drawPuzzleForm() {
  const input = $("puzzle-number"), all = Object.entries(book.puzzles);
  const numbersOn = page => all.filter(([, places]) => Object.values(places).includes(page?.id)).map(([number]) => number);
  const here = [view.page, ...view.pages].map(numbersOn).find(numbers => numbers.length) ?? [];
  const asked = target().match(/^(?:puzzle|hint|answer)-(\d+)$/)?.[1];
  if (document.activeElement !== input) {
    input.value = asked ?? (here.includes(input.value) ? input.value : here[0] ?? (input.value || (all[0]?.[0] ?? "")));
    input.setCustomValidity("");
  }
  $("puzzle-form").hidden = !all.length;
  for (const button of $("puzzle-form").querySelectorAll("button")) {
    button.hidden = !all.some(([, places]) => places[button.value]);
  }
}

/** Under the pages: the chosen finding, or that the address names nothing. A consequence gives its cause instead. */
function drawRemark() {
  const {finding} = view, cause = findings()[finding?.cause - 1], place = target();
  const isAbsent = place && view.page && !finding && !pageWith(idAt(place)) && !(book.proofing && place.startsWith("finding"));
  $("finding").hidden = !finding && !isAbsent;
  $("finding").className = finding?.severity ?? "warning";
  const words = cause ? `This only follows from finding ${cause.number}, so mend that: ${cause.message}` : finding?.message;
  if (finding) $("finding").replaceChildren(element("b", {}, `${finding.number}. `), words);
  else $("finding").textContent = `There is no ${+place ? "page " : ""}${place.replace("-", " ")}.`;
}

function show() {
  const all = openings(), wasOpen = $("sheet").open, hasMoved = view.place !== target();
  view.place = target();
  if (hasMoved && /^(puzzle|hint|answer)-/.test(view.place)) view.zoom = 1;  // it may be anywhere on its page
  view.page = pageAt(target());
  view.pages = all.find(pages => pages.includes(view.page)) ?? [];
  view.finding = findings().find(finding => target() === `finding-${finding.number}`);
  drawRemark();
  for (const name of ["guides", "boxes", "single"]) {
    $(name).setAttribute("aria-pressed", view[name]);
    document.body.classList.toggle(`no-${name}`, !view[name]);
  }
  $("previous").disabled = !all.length || view.pages === all[0];
  $("next").disabled = !all.length || view.pages === all.at(-1);
  if (document.activeElement !== $("page-number")) {
    $("page-number").value = +view.page?.id || "";
    $("page-number").setCustomValidity("");
  }
  drawPuzzleForm();
  drawPages();
  if (hasMoved) {
    askedPage()?.scrollIntoView({block: "start", inline: askedPage().offsetWidth > stage.offsetWidth ? "start" : "center"});
    showChosenBox();
  }
  if (!location.hash.endsWith("/all")) {
    $("sheet").close();
    emptySheet();
  } else if (!wasOpen) {
    drawSheet();
    $("sheet").showModal();
  }
  if ($("sheet").open !== $("sheet").contains($("status"))) $($("sheet").open ? "sheet" : "desk").append($("mistakes"), $("status"));
  for (const one of document.querySelectorAll("[data-pages]")) {
    one.classList.toggle("in-view", one.dataset.pages.split(" ").some(isInView));
  }
  if ($("sheet").open && !wasOpen) {
    const here = $("thumbnails").querySelector(".in-view");
    here?.focus({preventScroll: true});
    here?.scrollIntoView({block: "center"});
  }
}

// Controls

function toggle(name) {
  view[name] = !view[name];
  show();
}

/** `find` gives the place for what was typed, or nothing. */
function goByForm(form, find, complain) {
  const input = form.querySelector("input");
  form.noValidate = true;
  input.onfocus = () => input.select();
  input.oninput = () => input.setCustomValidity("");
  form.onsubmit = event => {
    event.preventDefault();
    const typed = input.value.trim().toLowerCase().replace(/^0+/, ""), kind = event.submitter?.value;
    const place = find(typed, kind);
    input.setCustomValidity(place ? "" : typed ? complain(typed, kind) : "Type a number.");
    if (!input.reportValidity()) return;
    stage.focus();
    go(place);
  };
}

goByForm($("page-form"), id => pageWith(id)?.id, id => `There is no page ${id}.`);
goByForm(
  $("puzzle-form"),
  (number, kind) => book.puzzles[number]?.[kind] && `${kind}-${number}`,
  (number, kind) => `There is no ${kind} ${number}.`,
);

const showPanel = open => document.body.classList.toggle("panel-open", open);
const actions = {
  "previous": event => turn(-1, event.repeat), "next": event => turn(1, event.repeat),
  "first": () => go(book.pages[0].id), "last": () => go(book.pages.at(-1).id),
  "zoom-in": () => zoomTo(view.zoom * ZOOM_STEP), "zoom-out": () => zoomTo(view.zoom / ZOOM_STEP), "zoom-fit": () => zoomTo(1),
  "guides": () => toggle("guides"), "boxes": () => toggle("boxes"), "single": () => toggle("single"),
  "open-sheet": openSheet, "close-sheet": closeSheet,
  "open-panel": () => showPanel(true), "close-panel": () => showPanel(false),
};
const keys = {
  "ArrowLeft": "previous", "ArrowRight": "next", "Home": "first", "End": "last", "+": "zoom-in", "=": "zoom-in",
  "-": "zoom-out", "0": "zoom-fit", "g": "guides", "b": "boxes", "s": "single", "c": "open-sheet", "Escape": "close-panel",
};
const pans = {"ArrowLeft": [-0.2, 0], "ArrowRight": [0.2, 0], "ArrowUp": [0, -0.2], "ArrowDown": [0, 0.2], " ": [0, 0.8]};

function pan({key, shiftKey}) {
  stage.focus();  // or Space would also press the last button
  stage.scrollBy(pans[key][0] * stage.offsetWidth, pans[key][1] * stage.offsetHeight * (shiftKey && key === " " ? -1 : 1));
}

for (const [id, action] of Object.entries(actions)) $(id)?.addEventListener("click", action);

addEventListener("keydown", event => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.target.matches("input") || !book.pages.length) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const action = $("sheet").open ? ["Escape", "c"].includes(key) && closeSheet
    : view.zoom > 1 && pans[key] ? pan : actions[keys[key]];
  if (action) {
    event.preventDefault();
    action(event);
  }
});
$("sheet").addEventListener("close", () => location.hash.endsWith("/all") && !$("sheet").open && closeSheet());

addEventListener("click", event => {
  const link = event.target.closest("a[href^='#']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  showPanel(false);
  view.boxes ||= link.hash.startsWith("#finding");
  go(link.hash.slice(1), $("sheet").open);
});

stage.addEventListener("dblclick", event => zoomTo(view.zoom > 1 ? 1 : ZOOM_STEP ** 2, event));
stage.addEventListener("wheel", event => {
  if (!event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  zoomTo(view.zoom * 1.01 ** -Math.min(Math.max(event.deltaY, -25), 25), event);
}, {passive: false});

let pressedAt = 0;
stage.addEventListener("pointerdown", event => pressedAt = event.clientX);
stage.addEventListener("pointermove", event => {
  if (event.pointerType === "mouse" && event.buttons === 1) stage.scrollBy(-event.movementX, -event.movementY);
});
stage.addEventListener("pointerup", event => {
  const moved = event.clientX - pressedAt, isZoomed = view.zoom > 1 || visualViewport.scale > 1;
  if (event.pointerType === "touch" && !isZoomed && Math.abs(moved) > SWIPE) turn(-Math.sign(moved));
});

addEventListener("popstate", show);
new ResizeObserver(drawPages).observe($("desk"));

/** Where the view belongs after an edit: with the same puzzle, or else on the same page. */
function placeAfter({grids = book.grids, puzzles = book.puzzles, proof = book.proof}) {
  const number = $("puzzle-number").value, now = grids.indexOf(book.grids[number - 1]) + 1;
  const kind = Object.keys(book.puzzles[number] ?? {}).find(kind => isInView(book.puzzles[number][kind]));
  if (view.finding && proof) return target();
  if (!now || !puzzles[now][kind]) return view.finding ? view.page.id : target();
  if (target() === `${kind}-${number}`) return `${kind}-${now}`;
  $("puzzle-number").value = now;
  return puzzles[now][kind] === book.puzzles[number][kind] ? view.page.id : puzzles[now][kind];
}

function update(parts) {
  if (view.page && "pages" in parts) {
    view.place = placeAfter(parts);
    history.replaceState(history.state, "", `#${view.place}${$("sheet").open ? "/all" : ""}`);
  }
  Object.assign(book, parts);
  drawStatus();
  if (Object.keys(parts).every(name => name === "status")) return;
  drawPanel();
  if ($("sheet").open) drawSheet();
  show();
}

update(book);
if (book.live) {
  // A browser allows six connections to a server, so one tab listens and tells the others. A new one asks for all.
  const tabs = new BroadcastChannel("news");
  tabs.onmessage = event => event.data && update(event.data);
  tabs.postMessage(null);
  navigator.locks.request("news", () => new Promise(() => {
    const news = new EventSource("news"), tell = parts => (update(parts), tabs.postMessage(parts));
    tabs.onmessage = () => tabs.postMessage(book);
    news.onmessage = event => tell(JSON.parse(event.data));
    news.onerror = () => tell({status: `The preview has stopped. Start it with --port ${location.port}, and this page will follow.`});
  }));
}
