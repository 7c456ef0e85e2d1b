import type { ComponentProps } from "preact";
import { Icon, type IconSource } from "./Icon";

type ButtonProps = ComponentProps<"button"> & {
  weight?: "normal" | "primary" | "quiet" | "link";
  icon?: IconSource;
  /** The accessible name and tooltip of an icon-only button. */
  label?: string;
};

/** For a link that looks like a button, use `<a class="button">`. */
export function Button({ weight = "normal", icon, label, children, ...buttonProps }: ButtonProps) {
  return (
    <button type="button" class={`button ${weight}`} aria-label={label} title={label} {...buttonProps}>
      {icon && <Icon icon={icon} />}
      {children}
    </button>
  );
}
