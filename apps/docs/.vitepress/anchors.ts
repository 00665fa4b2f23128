import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { SiteConfig } from 'vitepress';

/** Throws if a link's fragment matches no element. VitePress checks only that the page exists. */
export function checkAnchors({ outDir, pages, site }: SiteConfig): void {
  const builtPages = pages.map((page) => {
    const file = page.replace(/\.md$/, '.html');
    return { page, path: site.base + file, html: readFileSync(join(outDir, file), 'utf8') };
  });
  const anchors = new Set(
    builtPages.flatMap(({ path, html }) =>
      findAttributeValues(html, 'id').map((id) => `${path}#${id}`),
    ),
  );
  const deadLinks = builtPages.flatMap(({ page, path, html }) =>
    findAttributeValues(html, 'href')
      .filter((href) => {
        const { protocol, pathname, hash } = new URL(href, `file://${path}`);
        const anchor = decodeURIComponent(pathname.replace(/\/$/, '/index.html') + hash);
        return protocol === 'file:' && hash !== '' && !anchors.has(anchor);
      })
      .map((href) => `${page}: ${href}`),
  );
  if (deadLinks.length > 0) throw new Error(`Dead links:\n${[...new Set(deadLinks)].join('\n')}`);
}

function findAttributeValues(html: string, attributeName: string): string[] {
  const pattern = new RegExp(`<\\w[^<>]* ${attributeName}="([^"]*)"`, 'g');
  return Array.from(html.matchAll(pattern), (match) => match[1]!);
}
