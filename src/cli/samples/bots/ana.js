export default function decide(observation, legalActions, { memory, random }) {
  memory.turns = (memory.turns ?? 0) + 1;
  const action = legalActions[Math.floor(random() * legalActions.length)];
  return { action, ticks: 5 + (memory.turns % 7) + Math.floor(Math.random() * 5) };
}
