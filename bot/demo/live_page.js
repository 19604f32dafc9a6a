// Appended to SimCord's app.js, whose `ui`, `state`, `actions` and `composer` are in scope here.
{
  document.title = "Tumbleword demo";

  // The page drops a message sent while the last one is on its way, and a race is typed fast.
  const unsent = [];
  function sendNext() {
    syncActionContext();
    if (!unsent.length || actions.admissionBlocked()) return;
    // With no draft version, its receipt leaves the word that is being typed alone.
    actions.dispatch("send_message", { content: unsent.shift() }, { draftVersion: -1 });
  }
  document.addEventListener("submit", (event) => {
    const input = composer.input();
    const { editTargetId, replyToId } = composer.report();
    const plain = input.dataset.commandMode !== "true" && !editTargetId && !replyToId;
    if (event.target !== ui.composerForm || !plain || !input.value?.trim()) return;
    event.preventDefault();
    event.stopPropagation();
    unsent.push(input.value);
    input.value = "";
    input.dispatchEvent(new Event("input"));
    sendNext();
  }, true);
  setInterval(sendNext, 25);

  // Redrawing a message replaces its buttons, which would swallow a click that has begun.
  let released = Promise.resolve();
  let release = () => {};
  document.addEventListener("pointerdown", () => {
    release();
    released = new Promise((resolve) => { release = resolve; });
  }, true);
  for (const name of ["pointerup", "pointercancel", "contextmenu"]) {
    document.addEventListener(name, () => setTimeout(release), true);
  }
  ui.viewer.addEventListener("change", () => release()); // Its menu hides the pointerup.
  const readJson = Response.prototype.json;
  Response.prototype.json = async function () {
    const value = await readJson.call(this);
    await Promise.race([released, new Promise((resolve) => setTimeout(resolve, 2000))]);
    return value;
  };

  // Discord counts a relative time down by itself, with no edit from the bot.
  const relative = new Intl.RelativeTimeFormat("en-US");
  const units = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
  setInterval(() => {
    for (const time of document.querySelectorAll("time.discord-timestamp")) {
      if (!/^in | ago$|^now$/.test(time.textContent)) continue;
      const seconds = (new Date(time.dateTime) - Date.now()) / 1000;
      const [unit, length] = units.find(([, size]) => Math.abs(seconds) >= size) ?? units.at(-1);
      const text = relative.format(Math.round(seconds / length), unit);
      if (time.textContent !== text) time.textContent = text;
    }
  }, 100);
}
