// Takes files that are dropped anywhere on the page, since the browser would leave the page to show them.

const isLitter = (name) => name.startsWith(".") || ["__MACOSX", "node_modules"].includes(name);

async function* filesUnder(entry) {
  if (isLitter(entry.name)) return;
  if (entry.isFile) {
    yield { name: entry.fullPath.slice(1), file: await new Promise((...settle) => entry.file(...settle)) };
    return;
  }
  const reader = entry.createReader();
  for (let batch; (batch = await new Promise((...settle) => reader.readEntries(...settle))).length;) {
    for (const inner of batch) yield* filesUnder(inner);
  }
}

/** Each file, with a name that has its folders in it. */
export const named = (files) =>
  [...files]
    .map((file) => ({ name: file.webkitRelativePath || file.name, file }))
    .filter(({ name }) => !name.split("/").some(isLitter));

/** It stops at one more than `most`, which is enough to refuse. */
async function gather({ items, files }, most) {
  const entries = [...items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
  if (!entries.some((entry) => entry.isDirectory)) return named(files);
  const found = [];
  for (const entry of entries) {
    for await (const each of filesUnder(entry)) {
      if (found.push(each) > most) return found;
    }
  }
  return found;
}

export function onDrop(most, take) {
  for (const type of ["dragover", "dragleave", "drop"]) {
    const listener = async (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      document.body.classList.toggle("is-dropping", type === "dragover");
      if (type === "drop") take(await gather(event.dataTransfer, most), event);
    };
    addEventListener(type, listener, { capture: true });
  }
}
