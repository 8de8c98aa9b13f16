/** As much of the class file format (chapter 4 of the JVM specification) as the runner needs. */

export const PRIVATE = 0x2;
export const STATIC = 0x8;
export const FINAL = 0x10;
export const INTERFACE = 0x200;
export const ABSTRACT = 0x400;
export const SYNTHETIC = 0x1000;
export const ENUM = 0x4000;

export interface Member {
  flags: number;
  /** Where its flags are in the file. Its name's index follows them. */
  offset: number;
  name: string;
  type: string;
  attributes: Map<string, Buffer>;
}

export interface ClassFile {
  bytes: Buffer;
  name: string;
  flags: number;
  sourceName: string;
  fields: Member[];
  methods: Member[];
  /** Where a text constant's letters are in the file. */
  offsetOfText(index: number): number;
  /** The field or method that an instruction refers to, as in java/lang/System.in. */
  reference(index: number): string;
}

const TEXT_TAG = 1;
/** The size of every other kind of constant, by its tag, where that is not 4. One of size 8 takes two places. */
const CONSTANT_SIZES: Record<number, number> = { 5: 8, 6: 8, 7: 2, 8: 2, 15: 3, 16: 2, 19: 2, 20: 2 };

export function readClassFile(bytes: Buffer): ClassFile {
  let position = 8;
  const take = (length: number): Buffer => {
    position += length;
    return bytes.subarray(position - length, position);
  };
  const short = (): number => take(2).readUInt16BE();
  const listOf = <Item>(read: () => Item): Item[] => Array.from({ length: short() }, read);

  const constants = [0];
  for (const count = short(); constants.length < count; ) {
    const tag = take(1).readUInt8();
    constants.push(position);
    take(tag === TEXT_TAG ? short() : (CONSTANT_SIZES[tag] ?? 4));
    if (CONSTANT_SIZES[tag] === 8) constants.push(0);
  }
  const wordOf = (index: number, word: number = 0): number =>
    bytes.readUInt16BE((constants[index] ?? 0) + 2 * word);
  const offsetOfText = (index: number): number => (constants[index] ?? 0) + 2;
  const text = (index: number): string =>
    bytes.toString("utf8", offsetOfText(index), offsetOfText(index) + wordOf(index));
  const nameOf = (index: number): string => text(wordOf(index));
  const attributes = (): Map<string, Buffer> =>
    new Map(listOf(() => [text(short()), take(take(4).readUInt32BE())]));
  const member = (): Member => ({
    offset: position,
    flags: short(),
    name: text(short()),
    type: text(short()),
    attributes: attributes(),
  });

  const flags = short();
  const name = nameOf(short());
  // Past the superclass and the interfaces.
  short();
  listOf(short);
  const fields = listOf(member);
  const methods = listOf(member);
  const sourceName = text(attributes().get("SourceFile")?.readUInt16BE() ?? 0);
  const reference = (index: number): string => `${nameOf(wordOf(index))}.${nameOf(wordOf(index, 1))}`;
  return { bytes, name, flags, sourceName, fields, methods, offsetOfText, reference };
}

/** As Java names it, with dots. */
export function entryOf({ name }: ClassFile): string {
  return name.replaceAll("/", ".");
}
