import { closeSync, fstatSync, mkdirSync, openSync, rmSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { openSealed } from '@gatebench/base';
import type { ListingMemory } from './listing.js';
import { RECORD } from './manifest.js';
import { firstFrom } from './sorted.js';

const FORMAT = 2;
const NAME = 'stat-cache';
/** Size, mtime, ctime and inode. */
const FIELDS = 4;
const STAT_BYTES = FIELDS * Float64Array.BYTES_PER_ELEMENT;
/** The number of slots, and the digest of the listing. Then come the stats, the records, who was listed, and the paths. */
const HEADER = 4 + 32;
/** The coarsest file-system clock in use (FAT), allowed for when we cannot read the right clock. */
const COARSE_TICK_MS = 2000;

/** Opening a file takes about as long as saving this many bytes of the cache. */
const BYTES_FOR_AN_OPEN = 16_384;

function layoutFor(count: number) {
  const recordsAt = HEADER + count * STAT_BYTES;
  const listedAt = recordsAt + count * RECORD;
  return { recordsAt, listedAt, pathsAt: listedAt + count };
}

/** Copies these slots, side by side. They come in long unbroken runs, and one copy for each run is much cheaper. */
export function gather(source: Buffer, slots: ArrayLike<number>, slotBytes: number, target: Buffer): void {
  for (let from = 0, to = 1; from < slots.length; to++) {
    const first = slots[from] as number;
    if (slots[to] === first + to - from) continue;
    source.copy(target, from * slotBytes, first * slotBytes, (first + to - from) * slotBytes);
    from = to;
  }
}

/**
 * Each file's record, with the stat data that it was made from, in a slot of two flat arrays.
 * A slot whose size is NaN matches no stat, so its file is always read.
 */
export class StatCache implements ListingMemory {
  paths: string[] = [];
  records = Buffer.alloc(0);
  /** Shared, so that a second thread can read it. */
  stats: Float64Array = new Float64Array(0);
  /** This many slots came from the file, sorted by path. Indexing them would cost more than searching does. */
  private saved = 0;
  private savedNames = '';
  private listing: Buffer = Buffer.alloc(HEADER - 4);
  /** For each slot, 1 if that listing had its path. */
  private listed = Buffer.alloc(0);
  private lastAsked = -1;
  private readonly added = new Map<string, number>();
  private readonly folder: string | undefined;
  /** What the next run must do again if this one does not save, in bytes. */
  private debt = 0;

  constructor(folder: string | undefined, { rehash = false }) {
    this.folder = folder;
    const saved = folder === undefined || rehash ? undefined : openSealed(folder, FORMAT).readBytes(NAME);
    const count = saved && saved.length > HEADER ? saved.readUInt32LE(0) : 0;
    const { recordsAt, listedAt, pathsAt } = layoutFor(count);
    if (!saved || count === 0 || pathsAt > saved.length) return;
    const names = saved.toString('utf8', pathsAt);
    const paths = names.split('\0');
    if (paths.length !== count) return;
    this.grow(count + 256);
    saved.copy(this.listing, 0, 4, HEADER);
    saved.copy(new Uint8Array(this.stats.buffer), 0, HEADER, recordsAt);
    saved.copy(this.records, 0, recordsAt, listedAt);
    saved.copy(this.listed, 0, listedAt, pathsAt);
    this.paths = paths;
    this.saved = count;
    this.savedNames = names;
  }

  private grow(capacity: number): void {
    const stats = new Float64Array(new SharedArrayBuffer(capacity * STAT_BYTES)).fill(Number.NaN);
    stats.set(this.stats);
    this.stats = stats;
    this.records = Buffer.concat([this.records], capacity * RECORD);
    this.listed = Buffer.concat([this.listed], capacity);
  }

  listedAs(digest: Buffer): string[] | undefined {
    if (!digest.equals(this.listing)) return undefined;
    const { listed } = this;
    const paths = this.paths.filter((_, slot) => listed[slot] === 1);
    return this.added.size === 0 ? paths : paths.sort();
  }

  noteListing(digest: Buffer, sorted: readonly string[]): void {
    if (this.folder === undefined) return;
    this.listed.fill(0);
    for (const path of sorted) {
      const slot = this.slotOf(path);
      this.listed[slot] = 1;
    }
    this.listing = digest;
    this.debt = Infinity;
  }

  /** Whether the slot may vouch for its file. */
  has(slot: number): boolean {
    return !Number.isNaN(this.stats[slot * FIELDS]);
  }

  slotOf(path: string): number {
    // Paths are asked for in order, so it is nearly always the next one.
    const slot = this.paths[this.lastAsked + 1] === path ? this.lastAsked + 1 : this.search(path);
    this.lastAsked = slot;
    return slot;
  }

  private search(path: string): number {
    const place = firstFrom(this.paths, path, this.saved);
    let slot = this.paths[place] === path ? place : this.added.get(path);
    if (slot === undefined) {
      slot = this.paths.push(path) - 1;
      this.added.set(path, slot);
      if (slot * FIELDS >= this.stats.length) this.grow(2 * slot + 256);
    }
    return slot;
  }

  matches(slot: number, stat: Stats): boolean {
    const at = slot * FIELDS;
    const { stats } = this;
    return (
      stats[at] === stat.size &&
      stats[at + 1] === stat.mtimeMs &&
      stats[at + 2] === stat.ctimeMs &&
      stats[at + 3] === stat.ino
    );
  }

  forget(slot: number): void {
    if (this.has(slot)) this.debt += BYTES_FOR_AN_OPEN;
    this.stats[slot * FIELDS] = Number.NaN;
  }

  /**
   * Call before reading any file. A second write in the same clock tick leaves the timestamps as they
   * were, so the function that this returns remembers only files last touched before that tick.
   */
  beginReading(): (slot: number, stat: Stats) => void {
    const { device, now } = this.readClock();
    return (slot, stat) => {
      const cutoff = stat.dev === device ? now : now - COARSE_TICK_MS;
      if (stat.ctimeMs >= cutoff || stat.mtimeMs >= cutoff) return;
      this.stats.set([stat.size, stat.mtimeMs, stat.ctimeMs, stat.ino], slot * FIELDS);
      this.debt += BYTES_FOR_AN_OPEN + stat.size;
    };
  }

  /** The file system's own idea of the time, which need not be ours. */
  private readClock(): { device?: number; now: number } {
    try {
      if (this.folder === undefined) return { now: Date.now() };
      mkdirSync(this.folder, { recursive: true });
      const probe = join(this.folder, `clock.${process.pid}.tmp`);
      const fd = openSync(probe, 'w');
      const { dev, mtimeMs } = fstatSync(fd);
      closeSync(fd);
      rmSync(probe);
      return { device: dev, now: mtimeMs };
    } catch {
      return { now: Date.now() };
    }
  }

  /** In the order of their paths. */
  private keptSlots(): number[] {
    const { paths, listed } = this;
    const kept: number[] = [];
    for (let slot = 0; slot < paths.length; slot++) if (listed[slot] || this.has(slot)) kept.push(slot);
    if (this.added.size > 0) kept.sort((a, b) => ((paths[a] as string) < (paths[b] as string) ? -1 : 1));
    return kept;
  }

  /** A large cache is not written for the sake of a few small files. Their old stat data matches nothing. */
  save(): void {
    if (this.debt <= layoutFor(this.saved).pathsAt || this.folder === undefined) return;
    this.debt = 0;
    const { paths, listed } = this;
    const kept = this.keptSlots();
    const isAsSaved = this.added.size === 0 && kept.length === paths.length;
    const names = isAsSaved ? this.savedNames : kept.map((slot) => paths[slot]).join('\0');
    const { recordsAt, listedAt, pathsAt } = layoutFor(kept.length);
    const packed = Buffer.alloc(pathsAt + Buffer.byteLength(names));
    this.listing.copy(packed, packed.writeUInt32LE(kept.length));
    gather(Buffer.from(this.stats.buffer), kept, STAT_BYTES, packed.subarray(HEADER));
    gather(this.records, kept, RECORD, packed.subarray(recordsAt));
    gather(listed, kept, 1, packed.subarray(listedAt));
    packed.write(names, pathsAt);
    openSealed(this.folder, FORMAT).writeBytes(NAME, packed);
  }
}
