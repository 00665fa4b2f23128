/** A module and its imports, bundled into the text of one classic script. */
declare module '*?script-text' {
  const script: string;
  export default script;
}
