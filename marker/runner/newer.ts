import type { Language } from "./program.ts";

/** The Java or Python that is here. Python's version is the number after "3.". */
export interface Installed {
  language: Language;
  command: string;
  /** The paths that it needs to run. */
  readable: string[];
  version: number;
}

/** What a version brought: syntax, as it looks in a source, and library, as it looks in an older version's error. */
interface Release {
  version: number;
  syntax?: RegExp;
  library?: RegExp;
}

function javaNames(names: string): RegExp {
  return new RegExp(
    `(?:symbol: (?:method|class|variable|static)|no suitable method found for) (?:${names.replaceAll(" ", "|")})\\b`,
  );
}

/** Only a name that the library lacks counts. A student's own `total` or `cache` is missing on any version. */
const PYTHON_LACKS =
  /(?:(?:module '[\w.]+'|'(?:str|bytes|int|Counter|Random|\w*Error|Exception)' object) has no attribute|import name|module named|keyword argument)/;

function pythonNames(names: string, errors: RegExp = /$^/): RegExp {
  return new RegExp(`${PYTHON_LACKS.source} '(?:${names.replaceAll(" ", "|")})'|${errors.source}`);
}

const RELEASES: Record<Language, readonly Release[]> = {
  java: [
    { version: 12, library: javaNames("indent transform teeing getCompactNumberInstance") },
    {
      version: 14,
      syntax: /\b(?:case\b[^:;\n]*|default\s*)->|\bcase [^:;\n]+,[^:;\n]+:|(?:[=(]|return)\s*switch\b/,
    },
    {
      version: 15,
      syntax: /"""\s*\n/,
      library: javaNames("formatted stripIndent translateEscapes absExact"),
    },
    {
      version: 16,
      syntax: /\brecord\s+\w+\s*[(<]|\binstanceof\s+(?:final\s+)?[\w.<>?[\]]+\s+\w/,
      library:
        /Illegal static declaration|must not be local|static declarations not allowed|symbol: method (?:toList|mapMulti)\(/,
    },
    {
      version: 17,
      syntax: /\bsealed\s+(?:abstract\s+)?(?:class|interface)\b/,
      library:
        /java\.util\.random|RandomGenerator|HexFormat|\bnext(?:Int|Long|Double|Float|Gaussian|Exponential)\b.*(?:Random|int,int)/,
    },
    {
      version: 19,
      library:
        /AutoCloseable|symbol: method (?:ceilDiv|ceilMod|newHashMap|newHashSet|threadId|of\(String)|variable TAU/,
    },
    {
      version: 21,
      syntax: /\bcase\s+(?:null\b|[A-Z][\w.]*(?:\s+\w|\())/,
      library: javaNames(
        "(?:get|add|remove)(?:First|Last) (?:first|last)Entry reversed clamp repeat Sequenced\\w+ \\w*Virtual\\w*",
      ),
    },
    { version: 22, syntax: /[\s(,]_\s*(?:[=:,)]|->)/ },
    { version: 24, library: javaNames("gather Gatherers") },
    {
      version: 25,
      syntax:
        /\bimport\s+module\s|^(?:(?!\bclass\b).)*\bvoid main\(|^(?=.*\bvoid main\(\))(?!.*String\[\] \w+\))/s,
      library: /symbol: (?:variable|class) IO\b|must be first statement|symbol: method powExact/,
    },
  ],
  python: [
    {
      version: 9,
      library: pythonNames(
        "removeprefix removesuffix lcm nextafter randbytes cache Annotated counts zoneinfo graphlib",
        /'(?:type|ABCMeta)' object is not subscriptable|for \|=?: 'dict'/,
      ),
    },
    {
      version: 10,
      syntax: /^\s*match\b.*:\s*(?:#.*)?$|^\s*with\s*\(/m,
      library: pythonNames(
        "pairwise bit_count total slots kw_only KW_ONLY TypeAlias TypeGuard ParamSpec correlation covariance linear_regression",
        /for \|: '(?:type|types\.\w+|\w+Meta)'|(?:zip|bisect\w*)\(\).*keyword|'staticmethod' object is not callable/,
      ),
    },
    {
      version: 11,
      syntax: /\bexcept\s*\*/,
      library: pythonNames(
        "StrEnum ReprEnum verify Self Never assert_never LiteralString NotRequired Required Unpack UTC cbrt exp2 chdir add_note TaskGroup tomllib",
        /name 'ExceptionGroup'/,
      ),
    },
    {
      version: 12,
      syntax:
        /^\s*(?:type \w+(?:\[.*\])?\s*=|(?:def|class) \w+\[)|\b[rR]?[fF][rR]?(["'])(?:(?!\1).)*\{[^}\n]*(?:\1[^}\n]*\1|\\|$)/m,
      library: pythonNames("batched binomialvariate sumprod override is_integer", /to Fraction\.__format__/),
    },
    {
      version: 13,
      library: pythonNames(
        "fma kde ReadOnly TypeIs deprecated",
        /import name 'replace'|'copy' has no attribute 'replace'|replace\(\) takes no keyword/,
      ),
    },
    {
      version: 14,
      syntax: /\bt["'].*\{|\bexcept [\w.]+, *[A-Z]/,
      library: pythonNames("Placeholder heap\\w+_max annotationlib"),
    },
    { version: 15, syntax: /^lazy (?:import|from) |[[({]\*+\w+ for /m, library: /name 'frozendict'/ },
  ],
};

/** Says so if a later version might take what gave this error here. `source` is the text that did not parse, if any. */
export function needsNewer({ language, version }: Installed, error: string, source: string): string | null {
  const later = RELEASES[language].findLast(
    (release) => release.version > version && (release.syntax?.test(source) || release.library?.test(error)),
  );
  if (!later) return null;
  const name = language === "java" ? "Java " : "Python 3.";
  return `It may need ${name}${later.version} or later, and this is ${name}${version}.`;
}
