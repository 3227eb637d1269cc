// What the page says when a file cannot be saved, or has been changed somewhere else.

import { make, offerDownload, one, quoted, redraw, say, sentence } from "./dom.js";

export function showTrouble({ unsaved, isAllSaved, isServerGone, folder, historyTrouble }) {
  const failed = unsaved.find((each) => each.failure);
  let words = historyTrouble && sentence(historyTrouble);
  if (isServerGone) {
    const standing = isAllSaved ? "All that you wrote is saved" : "Your text is kept in this page";
    const restart = `Type \`printgen edit ${quoted(folder)}\`, and this page will carry on.`;
    words = `printgen has stopped, or is not answering. ${standing}. ${restart}`;
  } else if (failed) {
    const kept = "Your text is kept in this page, and will be saved as soon as it can be.";
    words = `${failed.name} could not be saved: ${failed.failure}. ${kept}`;
  }
  say(one("#trouble"), words, one("#trouble p"));
  const stuck = isServerGone || failed ? unsaved : [];
  const download = (each) => offerDownload(each.name, new Blob([each.state.doc.toString()]));
  redraw(
    one("#trouble span"),
    stuck.map((each) => each.name),
    () => stuck.map((each) => make("button", { onclick: () => download(each) }, `Download ${each.name}`)),
  );
}

export function showDispute(manuscript) {
  one("#conflict").hidden = !manuscript;
  if (!manuscript) return;
  const { saved, base, overlaps } = manuscript.dispute;
  const howMany = overlaps.length > 1 ? `${overlaps.length} passages` : "one passage";
  const isMerged = base !== undefined;
  const happened = saved.revision ? "changed" : "removed";
  const what = isMerged
    ? `You and another program have both changed ${howMany} of ${manuscript.name}. All other changes are kept.`
    : `${manuscript.name} was ${happened} somewhere else while you were changing it.`;
  say(one("#conflict p"), `${what} Nothing is saved until you choose.`);
  one("#keep-both").hidden = !isMerged;
  for (const side of ["mine", "theirs"]) {
    const marked = (each) => [each.before, make(isMerged ? "mark" : "span", {}, each[side]), each.after];
    const passages = () => overlaps.flatMap((each, place) => [place ? "\n…\n" : "", ...marked(each)]);
    redraw(one(`#conflict pre.${side}`), overlaps, passages);
  }
}

export function showOlderCopy(manuscript) {
  one("#older").hidden = !manuscript;
  if (!manuscript) return;
  const lacked = `Another program saved ${manuscript.name} without some of what you typed here.`;
  say(one("#older p"), `${lacked} Your words are kept, and so are its changes.`);
}
