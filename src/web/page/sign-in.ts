import type { Key } from '../../text/languages.js';

// A link's fragment holds a secret. It is exchanged for a session, which this browser keeps, and then taken out of the address.

/** `place` is what the fragment is to begin with from now on. */
export type SignIn = { readonly token: string; readonly place: string } | { readonly why: Key };

export async function signIn(): Promise<SignIn> {
  const fragment = location.hash.slice(1);
  // From Discord it is a pass's key, and at first its secret. With no Discord it is the key, or later a path.
  const [pass = ''] = fragment.split('.');
  const place = /^[\da-f]{16}$/.test(pass) ? pass : '';
  const kept = localStorage.getItem(`session:${place}`);
  if (kept && (fragment === place || fragment.startsWith('/'))) return { token: kept, place };
  const response = await fetch('session', {
    method: 'POST',
    headers: { authorization: `Bearer ${encodeURIComponent(fragment)}` },
  });
  if (response.status !== 200 && response.status !== 401) return { why: 'web.refused.message' };
  const { token = kept, why } = (await response.json()) as { token?: string; why: Key };
  if (!token) return { why };
  localStorage.setItem(`session:${place}`, token);
  history.replaceState(null, '', `#${place}`);
  return { token, place };
}
