// Form fields.

/**
 * @template T
 * @param {{legend: string, options: {label: string, value: T, picture?: import("preact").VNode}[], value: T, onChange: (value: T) => void}} props
 */
export function RadioGroup({ legend, options, value, onChange }) {
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div class="options">
        {options.map((option) => (
          <label key={option.label}>
            <input
              type="radio"
              name={legend}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.picture}
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** @param {{label: string, isOn: boolean, onChange: (isOn: boolean) => void}} props */
export function Switch({ label, isOn, onChange }) {
  return (
    <label class="switch">
      {label}
      <input
        type="checkbox"
        role="switch"
        checked={isOn}
        aria-checked={isOn}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
    </label>
  );
}
