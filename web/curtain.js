// What covers the canvas: the progress bar, or why there is no game.
//
// It is written into index.html, so that it works when nothing else arrives. It sets only `textContent`.

const curtain = (() => {
  const element = (id) => document.getElementById(id);
  const bar = document.querySelector("progress");
  const spoken = navigator.languages.map((tag) => tag.split("-")[0]);
  const language = spoken.find((it) => Object.hasOwn(release.texts, it)) ?? "en";
  const text = (id) => release.texts[language][id] ?? release.texts.en[id];
  let hasFailed = false;

  function show(words, detail) {
    element("curtain").hidden = false;
    element("words").textContent = words;
    element("detail").textContent = detail;
  }

  // As an <img>, its paths would be drawn by the GPU. A software one takes seconds over them, and holds up the game.
  const logo = Object.assign(new Image(), { src: element("logo").dataset.file });
  logo.onload = () => element("logo").getContext("2d", { willReadFrequently: true })?.drawImage(logo, 0, 0);

  document.documentElement.lang = language;
  element("turn").textContent = text("turn");
  element("reload").textContent = text("reload");
  element("reload").onclick = () => location.reload();
  element("without-mods").textContent = text("without-mods");
  element("without-mods").onclick = () => (location.search = "?no-mods");
  show(text("downloading"), "");

  return {
    text,
    get hasFailed() {
      return hasFailed;
    },
    /** `share` is from 0 to 1. */
    progress(share) {
      bar.value = share;
      if (share >= 1 && !hasFailed) show(text("starting"), "");
    },
    raise() {
      element("curtain").hidden = !hasFailed;
    },
    report(line) {
      bar.hidden = true;
      show("", line);
    },
    /** One failure sets off others, and only the first says what happened. */
    fail(id, detail = "") {
      if (hasFailed) return;
      hasFailed = bar.hidden = true;
      show(text(id), String(detail));
      element("ways-out").hidden = false;
      element("without-mods").hidden = id !== "crashed";
      dispatchEvent(new Event("game-stopped"));
    },
  };
})();
