import { useRef } from "preact/hooks";
import { Icon } from "./icon.jsx";

/**
 * @typedef {object} ButtonProps
 * @property {string} label
 * @property {import("../api.js").Icon | null} [icon]
 * @property {import("../api.js").ButtonStyle | "round"} [variant] "round" shows the icon alone.
 * @property {string} [href] Makes it a link.
 * @property {() => unknown} [onClick]
 * @property {boolean} [isEnabled] A disabled button keeps its focus.
 * @property {boolean} [isPressed]
 * @property {boolean} [autofocus]
 */

/** @param {ButtonProps} props */
export function Button(props) {
  const { label, icon, variant = "default", href, isEnabled = true } = props;
  const isRound = variant === "round";
  const attributes = { class: `button ${variant}`, title: isRound ? label : undefined };
  const content = (
    <>
      {icon && <Icon name={icon} />}
      <span class={isRound ? "visually-hidden" : undefined}>{label}</span>
    </>
  );
  return href ? (
    <a {...attributes} href={href}>
      {content}
    </a>
  ) : (
    <button
      {...attributes}
      type="button"
      aria-disabled={!isEnabled}
      aria-pressed={props.isPressed}
      autofocus={props.autofocus}
      onClick={() => isEnabled && props.onClick?.()}
    >
      {content}
    </button>
  );
}

/** @param {{label: string, onFile: (file: File) => unknown}} props */
export function FileButton({ label, onFile }) {
  const inputRef = useRef(/** @type {HTMLInputElement | null} */ (null));
  return (
    <>
      <Button label={label} icon="open" onClick={() => inputRef.current?.click()} />
      <input
        ref={inputRef}
        type="file"
        hidden
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) onFile(input.files[0]);
          input.value = "";
        }}
      />
    </>
  );
}
