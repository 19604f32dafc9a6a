// Appended to SimCord's app.js, whose `ui`, `state`, `actions` and so on are in scope here.
{
  document.title = "Tumbleword demo";
  // The message list is a tool for testers.
  if (ui.messagesToggle.getAttribute("aria-expanded") === "true") ui.messagesToggle.click();

  // The page drops a message sent while the last one is on its way, and a race is typed fast.
  const unsent = [];
  let commands = null;
  let commandsAsked = false;
  let lastTyped = "";
  function sendNext() {
    if (state.authorized && !commandsAsked) {
      commandsAsked = true;
      request("/api/commands").then(
        (catalog) => { commands = catalog.entries; }, () => { commandsAsked = false; });
    }
    syncActionContext();
    if (!unsent.length || !commands || actions.admissionBlocked()) return;
    const content = unsent.shift();
    const command = typedCommand(content);
    lastTyped = content;
    // With no draft version, the receipt leaves the word that is being typed alone.
    if (command) actions.dispatch("run_command", command);
    else actions.dispatch("send_message", { content }, { draftVersion: -1 });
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

  // Enter runs a command that needs nothing more. The picker would select it, and then add its
  // first option. The arrow keys still choose from either list.
  let arrowed = false;
  function isComplete(text) {
    const entry = commands?.find(({ invocation }) => text.trim() === `/${invocation}`);
    return commands ? entry?.options.every(({ required }) => !required) : text.startsWith("/");
  }
  document.addEventListener("keydown", (event) => {
    const enter = event.key === "Enter" && !event.shiftKey && !event.isComposing && !arrowed;
    arrowed = ["ArrowUp", "ArrowDown"].includes(event.key);
    const typed = event.target === ui.composer && isComplete(ui.composer.value);
    if (!enter || !(typed || event.target.matches(".command-chip"))) return;
    event.preventDefault();
    event.stopPropagation();
    ui.composerForm.requestSubmit();
  }, true);

  // The page stays at the newest message until the player scrolls up. SimCord lets go whenever a
  // message changes height, and after a change of player.
  let following = true;
  let scrolledAt = -Infinity;
  const gap = () => ui.timeline.scrollHeight - ui.timeline.scrollTop - ui.timeline.clientHeight;
  const byHand = () => { scrolledAt = performance.now(); };
  ui.timeline.addEventListener("wheel", byHand, { passive: true });
  ui.timeline.addEventListener("touchmove", byHand, { passive: true });
  ui.timeline.addEventListener("keydown", (event) => /^(Arrow|Page|Home)/.test(event.key) && byHand());
  let draggingBar = false;
  ui.timeline.addEventListener("pointerdown", (event) => { draggingBar = event.target === ui.timeline; });
  document.addEventListener("pointerup", () => { draggingBar = false; });
  const handScrolling = () => draggingBar || performance.now() - scrolledAt < 300;
  ui.timeline.addEventListener("scroll", () => {
    if (gap() <= 1 || handScrolling()) following = gap() <= 1;
  });
  ui.viewer.addEventListener("change", () => { following = true; });
  ui.historyOlder.addEventListener("click", () => { following = false; });
  function followChannel() {
    if (following && !handScrolling() && gap() > 1) ui.timeline.scrollTop = ui.timeline.scrollHeight;
  }

  // The status line would otherwise announce every success.
  function showTrouble() {
    const receipt = state.pendingAction ? null : state.lastAction;
    const lost = receipt && (receipt.settlement !== "settled" || receipt.acknowledgement === "unacknowledged");
    const offline = ["error", "uncertain"].includes(state.transport.state);
    ui.action.classList.toggle("trouble", Boolean(state.externalNotice || lost || offline));
  }

  let lastSeen = null;
  function followAnswer() {
    const receipt = state.lastAction;
    if (!receipt || state.pendingAction || receipt.requestId === lastSeen) return;
    lastSeen = receipt.requestId;
    const kinds = ["send_message", "run_command", "modal_submit", "click", "select"];
    if (!kinds.includes(state.lastActionKind)) return;
    following = true;
    const option = receipt.diagnostics?.[0]?.subject?.commandOption;
    // The command picker marks a bad option itself. A typed command comes back to be corrected.
    if (option && composer.input() === ui.composer && !ui.composer.value) {
      ui.composer.value = lastTyped;
      ui.composer.dispatchEvent(new Event("input"));
      state.externalNotice = `Check the option “${option}”.`;
      updateActionStatus();
    }
  }
  setInterval(() => { followAnswer(); followChannel(); showTrouble(); sendNext(); }, 25);

  // Discord takes a command typed or pasted whole, as in `/boggle start seconds:60`.
  function typedCommand(text) {
    const entry = commands.find(({ invocation }) => `${text} `.startsWith(`/${invocation} `));
    if (!entry) return null;
    const names = entry.options.map(({ name }) => name).join("|");
    const [bare, ...named] = text.slice(entry.invocation.length + 1).split(RegExp(` (${names}):`));
    if (bare.trim() && entry.options.length) named.unshift(entry.options[0].name, bare);
    const options = {};
    while (named.length) {
      const [name, typed] = named.splice(0, 2).map((part) => part.trim());
      const option = entry.options.find((candidate) => candidate.name === name);
      const choice = option?.choices?.find((c) => c.name.toLowerCase() === typed.toLowerCase());
      options[name] = option?.type === "boolean" ? /^true$/i.test(typed) : `${choice?.value ?? typed}`;
    }
    const { commandId, path, schemaFingerprint } = entry;
    return { command_id: commandId, path, schema_fingerprint: schemaFingerprint, options };
  }

  // As in Discord, typing goes to the composer even after a click somewhere else.
  document.addEventListener("keydown", (event) => {
    const elsewhere = !event.target.closest("input, textarea, #channel-composer");
    const typing = /^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
    if (elsewhere && typing && !state.modalHandle && !state.dropdown) composer.input().focus();
  }, true);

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
