import { crc32, deflateRawSync } from 'node:zlib';
import type { Options } from '../../engine/contract/game.ts';
import { type Played, type Rank, rounded } from '../../tournament/ranking.ts';
import { labelOf, RANKING_WORDS, type RankingLanguage } from '../../tournament/words.ts';

export interface PageTerms {
  readonly game: string;
  readonly options: Options;
  /** The arcade's. */
  readonly url: string;
  readonly language: RankingLanguage;
}

const STYLE = `
body { max-width: 60rem; margin: auto; padding: 1rem; background: #faf4e8; color: #33291f;
  font: 1rem/1.5 system-ui, sans-serif }
table { width: 100%; border-collapse: collapse }
th, td { padding: 0.5rem; border-bottom: 1px solid #cdbfa5; text-align: right; vertical-align: top }
tr > :nth-child(2) { width: 50%; min-width: 5rem; text-align: left; overflow-wrap: anywhere }
summary { font-weight: bold; cursor: pointer }
ul { margin: 0; padding: 0; list-style: none }
li { padding: 0.3rem 0 }
@media (max-width: 40rem) { table { font-size: 0.75rem } th, td { padding: 0.4rem 0.2rem } }`;

/** One file, with no script. Each row unfolds its games, and each link holds a whole replay. */
export function resultsPage(ranking: readonly Rank[], terms: PageTerms): string {
  const words = RANKING_WORDS[terms.language];
  const title = `${words.tournament}: ${terms.game}`;
  const isMatch = ranking[0]!.games[0]!.rival !== undefined;
  const headings = [words.place, words.name, words.mean, words.interval, words.won, words.failed];
  return `<!doctype html>
<html lang="${terms.language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${STYLE}</style>
<main>
<h1>${title}</h1>
<p>${isMatch ? words.matchAbout : words.soloAbout}</p>
<p>${words.needsArcade} ${escaped(terms.url)}</p>
<table>
<tr>${headings.map((heading) => `<th scope="col">${heading}</th>`).join('')}</tr>
${ranking.map((row) => rowOf(row, terms)).join('\n')}
</table>
</main>
</html>
`;
}

function rowOf(row: Rank, terms: PageTerms): string {
  const shown = (value: number): string => rounded(value).toLocaleString(terms.language);
  const games = row.games.map((game) => itemOf(game, terms)).join('\n');
  const cells = [
    row.place,
    `<details><summary>${escaped(row.name)}</summary><ul>\n${games}</ul></details>`,
    shown(row.meanScore),
    row.interval?.map(shown).join('&nbsp;– ') ?? '',
    row.won,
    row.failed,
  ];
  return `<tr>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`;
}

function itemOf(game: Played, terms: PageTerms): string {
  const { language } = terms;
  const { failure, replay, score } = game;
  const link = `<a href="${escaped(linkTo(replay, terms))}">${escaped(labelOf(game, language))}</a>`;
  const line = failure?.line ? ` (${RANKING_WORDS[language].line} ${failure.line})` : '';
  const note = failure ? `. <span lang="en">${escaped(failure.message)}</span>${line}` : '';
  return `<li>${link}: ${score.toLocaleString(language)}${note}</li>`;
}

/** The address of docs/formats.md. The page packs with a library that Node does not need. */
function linkTo(replay: string, { url, game, options: { mode, build } }: PageTerms): string {
  const data = deflateRawSync(replay).toString('base64url');
  const packed = [1, data.length, crc32(data).toString(16).padStart(8, '0'), data].join('.');
  const query = new URLSearchParams({ ...(mode && { mode }), ...(build && { build }) });
  query.set('replay', packed);
  return `${url.split('#')[0]}#/${game}/watch?${query}`;
}

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
