// Makes index.html installable, and able to open offline, where its site has the files for that.

/**
 * The page can't look for the files, since a host without them would log an error. So it is told:
 * by `gridplay serve` in the one header that a page can read, or by an attribute on a static site.
 */
function hasFiles(): boolean {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return (
    visit?.serverTiming?.some(({ name }) => name === "gridplay-installable") ||
    document.documentElement.hasAttribute("data-installable")
  );
}

export function offerInstallation(): void {
  // At `/games`, without the last slash, the files would be sought in another site's folder.
  const isInFolder = /^https?:.*\/(index\.html)?$/.test(location.origin + location.pathname);
  if (!isInFolder || !hasFiles()) return;
  addLink({ rel: "manifest", href: "gridplay.webmanifest", crossOrigin: "use-credentials" });
  addLink({ rel: "apple-touch-icon", href: "apple-touch-icon.png" });
  // There is none without HTTPS, and a browser that stores nothing refuses. The game plays on.
  navigator.serviceWorker?.register("gridplay-offline.js").catch(() => {});
}

function addLink(properties: Partial<HTMLLinkElement>): void {
  document.head.append(Object.assign(document.createElement("link"), properties));
}
