import { Eye, Flag, Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { cleanName } from '../../engine/names.ts';
import { Button } from '../../stage/ui/button.tsx';
import { dictionary, number } from '../../stage/words.ts';
import { words } from '../shell/words.ts';
import './score-table.css';

const own = dictionary({
  en: {
    place: 'Place',
    name: 'Name',
    watch: 'Watch',
    race: 'Race',
    rename: 'Change name',
    empty: 'No scores yet.',
  },
  es: {
    place: 'Puesto',
    name: 'Nombre',
    watch: 'Ver',
    race: 'Correr contra',
    rename: 'Cambiar el nombre',
    empty: 'Todavía no hay puntuaciones.',
  },
  ca: {
    place: 'Lloc',
    name: 'Nom',
    watch: 'Mira',
    race: 'Corre contra',
    rename: 'Canvia el nom',
    empty: 'Encara no hi ha puntuacions.',
  },
});

interface Row {
  readonly id: string | number;
  readonly name?: string;
  readonly score: number;
}

interface ScoreTableProps<T extends Row> {
  readonly label: string;
  readonly rows: readonly T[];
  /** The row that stands out. */
  readonly mine?: string;
  readonly onWatch?: (row: T) => void;
  readonly onRace?: (row: T) => void;
  /** Offered on the row that stands out, or on all if none does. */
  readonly onRename?: (row: T) => void;
}

export function ScoreTable<T extends Row>(props: ScoreTableProps<T>): JSX.Element {
  const { label, rows, mine, onWatch, onRace, onRename } = props;
  if (rows.length === 0) return <p class="soft">{own().empty}</p>;
  const actions = [
    { icon: Eye, name: own().watch, onPress: onWatch },
    { icon: Flag, name: own().race, onPress: onRace },
  ].filter(({ onPress }) => onPress);
  const headings = [own().place, own().name, words().score, ...actions.map(({ name }) => name)];
  return (
    <table class="scores" aria-label={label}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col">
              <span class="unseen">{heading}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={row.id} aria-current={row.id === mine}>
            <td>
              <span class="place">{index + 1}</span>
            </td>
            <td>
              <Name row={row} onRename={(mine ?? row.id) === row.id ? onRename : undefined} />
            </td>
            <td>{number(row.score)}</td>
            {actions.map(({ icon, name, onPress }) => (
              <td key={name}>
                <Button
                  kind="icon"
                  icon={icon}
                  label={`${name} ${index + 1}`}
                  onClick={() => onPress!(row)}
                />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Name<T extends Row>({
  row,
  onRename,
}: {
  row: T;
  onRename?: (row: T) => void;
}): JSX.Element {
  const name = cleanName(row.name ?? '');
  if (!onRename) return <bdi>{name}</bdi>;
  const label = `${own().rename}: ${name}`;
  return (
    <button
      type="button"
      class="rename"
      aria-label={label}
      title={own().rename}
      onClick={() => onRename(row)}
    >
      <bdi>{name}</bdi>
      <Pencil aria-hidden size={16} strokeWidth={2.5} />
    </button>
  );
}
