/**
 * Where a service is, relative to the page; empty on a static host. Our server writes it into the
 * page, so that the app never has to ask a host that would answer with an error.
 */
export function addressOfService(name: 'scores' | 'rooms'): string {
  return document.querySelector<HTMLMetaElement>(`meta[name=recuadro-${name}]`)?.content ?? '';
}
