import { Link } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { CODE_DIGITS } from '../../protocol/limits.ts';
import type { RoomClient } from '../../session/rooms/room.ts';
import { Button } from '../../stage/ui/button.tsx';
import { ShareDialog } from '../../stage/ui/share.tsx';
import { addressOf } from '../shell/routes.ts';
import { roomWords } from './words.ts';

/** In modules: the light margin that a camera needs round a QR code. */
const QUIET_ZONE = 3;

/** The code, to read aloud; and the link, to scan or send. */
export function Invitation({ room }: { readonly room: RoomClient }): JSX.Element {
  const own = roomWords();
  const [isSharing, setSharing] = useState(false);
  const code = room.code.value;
  const urls = room.networkUrls.value;
  const link = new URL(addressOf('room', '', { code }), urls?.[0] ?? location.href);
  const half = CODE_DIGITS / 2;
  return (
    <section class="card invitation" aria-label={own.invite}>
      <QrCode text={link.href} label={own.qr} />
      <div class="stack">
        <p>
          <span class="soft">{own.code}</span>
          <b class="room-code">{`${code.slice(0, half)} ${code.slice(half)}`}</b>
          <span class="soft">{`${link.host}${link.pathname}`.replace(/\/$/, '')}</span>
        </p>
        <Button icon={Link} label={own.link} onClick={() => setSharing(true)} />
      </div>
      {urls?.length === 0 && <p class="error">{own.onlyHere}</p>}
      {urls && urls.length > 1 && (
        <p class="soft">{own.otherAddresses(urls.slice(1).join(', '))}</p>
      )}
      {isSharing && (
        <ShareDialog title={own.invite} text={link.href} onClose={() => setSharing(false)} />
      )}
    </section>
  );
}

/** Dark on light in either theme, which is what every camera reads. */
function QrCode({ text, label }: { text: string; label: string }): JSX.Element {
  const { size, path } = useMemo(() => {
    const { data, size } = encode(text, { ecc: 'M', border: QUIET_ZONE });
    const squares = data.flatMap((row, y) =>
      row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
    );
    return { size, path: squares.join('') };
  }, [text]);
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={label}
      shape-rendering="crispEdges"
    >
      <path d={path} />
    </svg>
  );
}
