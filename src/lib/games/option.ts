/** One value of a setting, as a start view or the lobby offers it. */
export interface Option<Value extends string | number = string | number> {
  value: Value;
  label: string;
  /** What a screen reader says, where `label` is only a sign. */
  name?: string;
}
