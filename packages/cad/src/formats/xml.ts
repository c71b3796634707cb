/** Text as it may stand in an XML element or a double-quoted attribute. */
export function escapeXml(text: string): string {
  return text.replace(/\p{C}/gu, "_").replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
