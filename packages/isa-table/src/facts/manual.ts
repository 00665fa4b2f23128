/** Returns the URL of a section of the PTX manual, whose anchors replace punctuation with dashes. */
export function getManualUrl(anchor: string): string {
  return `https://docs.nvidia.com/cuda/parallel-thread-execution/#${anchor.replace(/[._:]+/g, '-')}`;
}
