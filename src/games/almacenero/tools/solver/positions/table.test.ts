import { expect, test } from 'vitest';
import { Budget } from '../budget.ts';
import { Heap } from './storage.ts';
import { NONE, Table } from './table.ts';
import { ROOMY, STILL } from '../testing.ts';

const budget = () => new Budget(ROOMY, STILL);

test('a table tells every key from every other, among enough for hashes to collide', () => {
  const table = new Table(2, 2, budget());
  const rowOf = (n: number) => Int32Array.of(n % 613, Math.imul(n, 0x1234_5677));
  const numbers = Array.from({ length: 200_000 }, (_, n) => n);
  const known = numbers.filter((n) => table.find(rowOf(n)) !== NONE || table.add(rowOf(n)) !== n);
  expect(known).toEqual([]);
  expect(numbers.filter((n) => table.find(rowOf(n)) !== n)).toEqual([]);
});

test('rows may share a key, and one is within another if it has no other bit', () => {
  const table = new Table(2, 1, budget());
  table.add(Int32Array.of(7, 0b011));
  table.add(Int32Array.of(7, 0b100));
  const row = Int32Array.of(7, 0b110);
  expect([table.find(row), table.findOlder(row, 1), table.findOlder(row, 0)]).toEqual([1, 0, NONE]);
  expect([table.isWithin(0, row), table.isWithin(1, row)]).toEqual([false, true]);
  table.clear();
  expect(table.find(row)).toBe(NONE);
});

test('a heap gives its values by rising key', () => {
  const heap = new Heap(budget());
  const keys = Array.from({ length: 500 }, (_, i) => (i * 7919) % 101);
  keys.forEach((key, index) => heap.push(key, index));
  expect(keys.map(() => keys[heap.pop()])).toEqual(keys.toSorted((a, b) => a - b));
});
