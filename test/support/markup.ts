const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'" };
const decode = (text) => text.replace(/&(amp|lt|gt|quot|#39);/g, (_, name) => ENTITIES[name]);

/** The elements that match, as the runtime's own HTML parser sees them: their attributes, and `text`. */
export async function select(markup, selector) {
  const found = [];
  const handlers = {
    element(element) {
      found.push({
        ...Object.fromEntries([...element.attributes].map(([name, value]) => [name, decode(value)])),
        text: "",
      });
    },
    text({ text }) {
      found.at(-1).text += text;
    },
  };
  await new HTMLRewriter().on(selector, handlers).transform(new Response(markup)).text();
  return found.map((element) => ({ ...element, text: decode(element.text) }));
}

export async function textsOf(markup, selector) {
  return (await select(markup, selector)).map(({ text }) => text);
}
