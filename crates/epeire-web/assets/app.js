// What plain links and forms cannot do. Every view works without it.

const TYPING_PAUSE = 150;
const POLL_INTERVAL = 700;

/**
 * The server has escaped all text in its fragments, and the page's policy would run no script of theirs.
 * @param {string} address
 * @param {RequestInit} [request]
 */
async function fragment(address, request) {
  return (await fetch(address, request)).text();
}

/**
 * @param {HTMLElement} place
 * @param {string} [message]
 */
function showOffline(place, message = "") {
  place.replaceChildren(Object.assign(document.createElement("p"), { className: "banner bad", textContent: message }));
}

/** Shows the effects of a form as it is typed in. One request is under way at a time. @param {HTMLFormElement} form */
function keepLive(form) {
  const place = /** @type {HTMLElement} */ (document.querySelector(form.dataset.live ?? ""));
  let [timer, isBusy, isBehind] = [0, false, false];
  async function refresh() {
    isBehind = isBusy;
    if (isBusy) return;
    isBusy = true;
    const body = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
    try {
      place.innerHTML = await fragment(`${form.action}&fragment=1`, { method: "POST", body });
    } catch {
      showOffline(place, form.dataset.offline);
    }
    isBusy = false;
    if (isBehind) void refresh();
  }
  form.addEventListener("input", () => {
    clearTimeout(timer);
    timer = window.setTimeout(refresh, TYPING_PAUSE);
  });
  // A browser that comes back to the page restores what was typed.
  addEventListener("pageshow", () => {
    if ([...form.querySelectorAll("textarea")].some((area) => area.value !== area.defaultValue)) void refresh();
  });
}

/** Numbers the lines of a text area, and selects one when a link names it. @param {HTMLTextAreaElement} area */
function numberLines(area) {
  const gutter = /** @type {HTMLElement} */ (area.previousElementSibling);
  const follow = () => (gutter.scrollTop = area.scrollTop);
  const count = () => {
    gutter.textContent = area.value.split("\n").map((_, at) => at + 1).join("\n") + "\n\n";
    follow();
  };
  area.addEventListener("input", count);
  area.addEventListener("scroll", follow);
  addEventListener("pageshow", count);
  count();
  document.addEventListener("click", (event) => {
    const line = event.target instanceof HTMLElement ? Number(event.target.dataset.line) : NaN;
    if (!line) return;
    event.preventDefault();
    const lines = area.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    area.focus();
    area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    area.scrollTop = (line - 3) * parseFloat(getComputedStyle(area).lineHeight);
  });
}

/** Follows a job, and reloads the page when it has ended. @param {HTMLElement} place */
async function poll(place) {
  try {
    const status = await fragment(place.dataset.poll ?? "");
    if (!status) return location.reload();
    place.innerHTML = status;
  } catch {
    return showOffline(place, place.dataset.offline);
  }
  setTimeout(poll, POLL_INTERVAL, place);
}

/** A browser hides a refusal that comes while it is still sending. @param {HTMLInputElement} input */
function checkSize(input) {
  const size = [...(input.files ?? [])].reduce((sum, file) => sum + file.size, 0);
  input.setCustomValidity(size > Number(input.dataset.limit) ? (input.dataset.tooLarge ?? "") : "");
  input.reportValidity();
}

for (const form of document.forms) {
  if (form.dataset.live) keepLive(form);
  const [button, sending] = [form.querySelector("button"), form.dataset.sending];
  if (button && sending) form.addEventListener("submit", () => (button.textContent = sending));
}
for (const input of document.querySelectorAll("input")) {
  if (input.dataset.limit) input.addEventListener("change", () => checkSize(input));
}
for (const area of document.querySelectorAll("textarea")) {
  if (area.parentElement?.matches(".code")) numberLines(area);
}
for (const place of document.querySelectorAll("div")) {
  if (place.dataset.poll) setTimeout(poll, POLL_INTERVAL / 2, place);
}
