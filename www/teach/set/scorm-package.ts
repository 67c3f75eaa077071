// A SCORM 1.2 package: the page, and the manifest that tells a course platform what it is.

import { strToU8, zipSync } from "fflate";

const MANIFEST = `<manifest identifier="gridplay" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="assignment">
    <organization identifier="assignment">
      <title/>
      <item identifier="tasks" identifierref="page" isvisible="true">
        <title/>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>`;

export function scormPackage(title: string, page: string): Uint8Array<ArrayBuffer> {
  // The browser writes the XML, so the title stays text.
  const manifest = new DOMParser().parseFromString(MANIFEST, "application/xml");
  for (const element of manifest.querySelectorAll("title")) element.textContent = title;
  const xml = `<?xml version="1.0" encoding="UTF-8"?>\n${new XMLSerializer().serializeToString(manifest)}\n`;
  return Uint8Array.from(zipSync({ "imsmanifest.xml": strToU8(xml), "index.html": strToU8(page) }));
}
