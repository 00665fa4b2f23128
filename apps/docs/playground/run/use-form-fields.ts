import type { Ref } from 'vue';

/** Returns an object for `v-model` bindings. Assigning a field replaces `form` with an updated copy. */
export function useFormFields<Form extends object>(form: Ref<Form>) {
  return new Proxy({} as { -readonly [Key in keyof Form]: Form[Key] }, {
    get: (_, key) => Reflect.get(form.value, key),
    set(_, key, value) {
      form.value = { ...form.value, [key]: value };
      return true;
    },
  });
}
