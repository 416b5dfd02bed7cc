// Modal dialogs. They form a stack, since one may open another.
import { Fragment } from "preact";
import { useRef, useState } from "preact/hooks";
import { formatError } from "../platform/notices.js";
import { createStore } from "../platform/store.js";
import { Button } from "./button.jsx";
import { useElement, useStore } from "./hooks.js";

/** @import { ComponentChildren, VNode } from "preact" */

const dialogs = createStore(/** @type {VNode[]} */ ([]));

/** @param {VNode} dialog It replaces an open dialog of the same type. */
export function showDialog(dialog) {
  dialogs.set([...dialogs.get().filter(({ type }) => type !== dialog.type), dialog]);
}

/** Close the topmost dialog. */
export function closeDialog() {
  dialogs.set(dialogs.get().slice(0, -1));
}

export function closeAllDialogs() {
  dialogs.set([]);
}

export function DialogStack() {
  return useStore(dialogs).map((dialog, index) => <Fragment key={index}>{dialog}</Fragment>);
}

/** @param {{title: string, children: ComponentChildren}} props */
export function Dialog({ title, children }) {
  const isBackdropPressed = useRef(false);
  const ref = useElement((/** @type {HTMLDialogElement} */ dialog) => {
    dialog.showModal();
    return () => dialog.close(); // It returns the focus to the control that opened the dialog.
  }, []);

  /** @param {MouseEvent} event */
  function handleClick(event) {
    const target = /** @type {Element} */ (event.target);
    // The router closes dialogs too, but is not told of a link to the current URL.
    if (target.closest("a[href^='#']")) closeAllDialogs();
    // Closing on the press itself would leave its click to the page beneath.
    else if (target === ref.current && isBackdropPressed.current) closeDialog();
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a native dialog.
    <dialog
      ref={ref}
      aria-label={title}
      onClose={({ currentTarget }) => currentTarget.isConnected && closeDialog()}
      onPointerDown={({ target }) => {
        isBackdropPressed.current = target === ref.current;
      }}
      onClick={handleClick}
    >
      <div class="heading">
        <h2>{title}</h2>
        <Button label="Close" icon="close" variant="round" onClick={closeDialog} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls by keyboard. */}
      <section class="content" tabIndex={0} aria-label={title}>
        {children}
      </section>
    </dialog>
  );
}

/**
 * A line that reports the result of a dialog's last task.
 * @returns {[VNode, (task: () => Promise<string> | string) => Promise<void>]}
 */
export function useResultMessage() {
  const [{ text, isError }, setResult] = useState({ text: "", isError: false });
  /** @param {() => Promise<string> | string} task */
  async function runTask(task) {
    try {
      setResult({ text: await task(), isError: false });
    } catch (error) {
      setResult({ text: formatError(error), isError: true });
    }
  }
  const message = (
    <p class={isError ? "result-message bad" : "result-message"} role="alert">
      {text}
    </p>
  );
  return [message, runTask];
}
