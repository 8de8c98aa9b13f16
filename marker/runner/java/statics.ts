/**
 * A run needs fresh static fields. New classes give them, but must be linked and compiled to machine code all over
 * again. It is far quicker to keep the classes, blank their fields and call their initialisers once more. That is the
 * same thing provided no initialiser can tell that it ran at the start, and not at its class's first use.
 */

import {
  type ClassFile,
  ENUM,
  entryOf,
  FINAL,
  INTERFACE,
  type Member,
  STATIC,
  SYNTHETIC,
} from "./class-file.ts";

/** Classes.java calls it by this name, which is as long as the real one. */
const CALLABLE_INITIALISER = "$clinit$";
const CODE_START = 8;

/** Instructions that only build a value, as [first opcode, last opcode, length]. */
const BUILDING: readonly (readonly [number, number, number])[] = [
  [0x01, 0x0f, 1], // constants
  [0x10, 0x10, 2], // bipush
  [0x11, 0x11, 3], // sipush
  [0x12, 0x12, 2], // ldc
  [0x13, 0x14, 3], // wide ldc
  [0x15, 0x19, 2], // loads of a parameter
  [0x1a, 0x2d, 1], // their short forms
  [0x4f, 0x59, 1], // array stores, pop and dup
  [0xb0, 0xb1, 1], // returns
  [0xbb, 0xbb, 3], // new
  [0xbc, 0xbc, 2], // newarray
  [0xbd, 0xbd, 3], // anewarray
  [0xc5, 0xc5, 4], // multianewarray
];
const [GET_STATIC, PUT_FIELD, INVOKE_INTERFACE] = [0xb2, 0xb5, 0xb9];
const HARMLESS =
  /^(?:chalkdice\/Dice\.(?:<init>|current)|java\/lang\/(?:System\.in|Enum\.<init>)|java\/(?:util|text|math)\/(?:\w*(?:List|Map|Set|Format|Decimal)|Scanner)\.(?:<init>|of)|java\/lang\/\w+\.valueOf)$/;
const UNCHANGING_TYPE = /^(?:\w|L(?:java\/lang\/String|java\/util\/Random|chalkdice\/Dice);)$/;

function initialiserOf({ methods }: ClassFile): Member | undefined {
  return methods.find(({ name }) => name === "<clinit>");
}

/** Whether a method only fills its class's fields with constants and with new, empty objects. */
function onlyBuilds(file: ClassFile, method: Member, mayCall: readonly Member[]): boolean {
  const attribute = method.attributes.get("Code");
  const code = attribute?.subarray(CODE_START, CODE_START + attribute.readUInt32BE(4)) ?? Buffer.of();
  for (let position = 0; position < code.length; ) {
    const opcode = code.readUInt8(position);
    if (opcode >= GET_STATIC && opcode < INVOKE_INTERFACE) {
      const reference = file.reference(code.readUInt16BE(position + 1));
      const own = opcode <= PUT_FIELD ? file.fields : mayCall;
      if (!HARMLESS.test(reference) && !own.some(({ name }) => reference === `${file.name}.${name}`))
        return false;
      position += 3;
      continue;
    }
    const length = BUILDING.find(([first, last]) => opcode >= first && opcode <= last)?.[2];
    if (!length) return false;
    position += length;
  }
  return true;
}

/** Whether the program cannot tell when, or how often, the class was initialised. */
function startsQuietly(file: ClassFile): boolean {
  const starters = file.flags & ENUM ? ["<clinit>", "<init>", "$values"] : ["<clinit>"];
  const methods = file.methods.filter(({ name }) => starters.includes(name));
  return methods.every((method) => onlyBuilds(file, method, methods));
}

/** The JVM lets no one initialise these twice. */
function isInitialisedOnce({ flags }: ClassFile): boolean {
  return (flags & (ENUM | INTERFACE | SYNTHETIC)) !== 0;
}

function holdsNoState(file: ClassFile): boolean {
  if (file.flags & INTERFACE) return !initialiserOf(file);
  const isUnchanging = ({ flags, type }: Member): boolean =>
    (flags & (SYNTHETIC | ENUM)) !== 0 || ((flags & FINAL) !== 0 && UNCHANGING_TYPE.test(type));
  return file.fields.every(isUnchanging) && (!(file.flags & ENUM) || startsQuietly(file));
}

/** The classes to reset before a run of this entry, in order, or null if it needs new ones. */
export function resettableFor(files: readonly ClassFile[], entry: string): string[] | null {
  const others = files.filter((file) => entryOf(file) !== entry || isInitialisedOnce(file));
  if (!others.every((file) => (isInitialisedOnce(file) ? holdsNoState(file) : startsQuietly(file))))
    return null;
  // The entry is the first class to be used, so its own initialiser may do anything.
  return [...others, ...files.filter((file) => !others.includes(file))]
    .filter((file) => !isInitialisedOnce(file))
    .map(entryOf);
}

/** The class, with an initialiser that can be called and static fields that it can set again. */
export function madeResettable(file: ClassFile): Buffer {
  const initialiser = initialiserOf(file);
  if (!initialiser || isInitialisedOnce(file)) return file.bytes;
  const bytes = Buffer.from(file.bytes);
  bytes.write(CALLABLE_INITIALISER, file.offsetOfText(bytes.readUInt16BE(initialiser.offset + 2)));
  for (const { flags, offset, attributes } of file.fields)
    if (flags & STATIC && !attributes.has("ConstantValue")) bytes.writeUInt16BE(flags & ~FINAL, offset);
  return bytes;
}
