import type { Child } from "hono/jsx";
import type { JSXElement } from "../formats/page.tsx";

export const ANSWERS_FORM = "answers";

interface PasteFormProps {
  id?: string;
  isHidden?: boolean;
  action: string;
  /** Whether Back brings back what was typed. Beside a verdict, that would be the next paste and not its own. */
  isRemembered?: boolean;
  children: Child;
}

export function PasteForm({ id, isHidden, action, isRemembered, children }: PasteFormProps): JSXElement {
  return (
    <form
      id={id}
      style={isHidden ? "display:none" : undefined}
      method="post"
      action={action}
      enctype="multipart/form-data"
      autocomplete={isRemembered ? "on" : "off"}
    >
      {children}
    </form>
  );
}

interface PasteBoxProps {
  action: string;
  text?: string;
  /** Whether a result stands before it, whose form of answers sends the text. */
  hasResult?: boolean;
  /** More fields to send with the text. */
  children?: Child;
}

/** The text and the file have a form each, so that neither is ever judged in place of the other. */
export function PasteBox({ action, text = "", hasResult, children }: PasteBoxProps): JSXElement {
  const form = hasResult ? ANSWERS_FORM : undefined;
  return (
    <section class="panel paste" aria-label="Check an output">
      <PasteForm action={action} isRemembered={text === ""}>
        {children}
        <div class="field wide">
          <label for="output">What your program printed</label>
          {/* The HTML parser drops a first line break, which would shift every line's number. */}
          <textarea
            id="output"
            name="output"
            form={form}
            rows={8}
            spellcheck={false}
            autocapitalize="off"
            aria-describedby="output-help"
          >
            {`\n${text}`}
          </textarea>
          <p class="help" id="output-help">
            Paste all of it, in its own words, or drop a file here. Nothing is stored.
          </p>
        </div>
        <button class="button" type="submit" form={form}>
          Check my output
        </button>
      </PasteForm>
      <PasteForm action={action}>
        <div class="field wide">
          <label for="output-file">Or a file</label>
          <input id="output-file" type="file" name="output" required />
          <p class="error" id="output-file-error" role="alert" />
        </div>
        <button class="button quiet without-script" type="submit">
          Check this file
        </button>
      </PasteForm>
    </section>
  );
}
