// What the page says when a file cannot be saved, or has been changed somewhere else.

import { make, offerDownload, one, quoted, redraw, say, sentence } from "./dom.js";

export function showTrouble({ unsaved, isServerGone, folder, historyTrouble }) {
  const failed = unsaved.find((each) => each.failure);
  let words = historyTrouble && sentence(historyTrouble);
  if (isServerGone) {
    const standing = unsaved.length ? "Your text is kept in this page" : "All that you wrote is saved";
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
  const what = base
    ? `You and another program have both changed ${howMany} of ${manuscript.name}. All other changes are kept.`
    : `${manuscript.name} was ${
      saved.revision ? "changed" : "removed"
    } somewhere else while you were changing it.`;
  say(one("#conflict p"), `${what} Nothing is saved until you choose.`);
  one("#keep-both").hidden = !base;
  for (const side of ["mine", "theirs"]) {
    const marked = ([line, differs]) => make(differs ? "mark" : "span", {}, `${line.trimEnd()}\n`);
    const passages = () => overlaps.flatMap((each, place) => [place ? "…\n" : "", ...each[side].map(marked)]);
    redraw(one(`#conflict pre.${side}`), overlaps, passages);
  }
}

export function showOlderCopy(manuscript) {
  one("#older").hidden = !manuscript;
  if (!manuscript) return;
  const { isTaken } = manuscript.olderCopy;
  const fate = isTaken
    ? "It lacks words that you typed here."
    : "The words that you had just typed are kept.";
  say(one("#older p"), `Another program saved what seems an older copy of ${manuscript.name}. ${fate}`);
  one("#reconsider").textContent = isTaken ? "Put them back" : "Use that copy";
}
