// The build defines these.

declare const RULES: {
  // By variant.
  levels: Record<string, Record<"beginner" | "intermediate" | "expert", string>>;
  presets: string[];
  dailySizes: { early: string; from: string; week: string[] };
  maxSide: number;
  cellUnits: number;
  defaults: import("./engine/app.js").Choices;
  forDetailed: string[];
  cellSizes: number[];
  holdTimes: number[];
  databases: Record<string, [version: number, stores: string[]]>;
  race: { version: string } & Record<"tryAt" | "tryBytes" | "wholeWay" | "hasLater" | "isUtf16" | "won" | "longestMs", number>;
};

declare const RUNTIME: {
  folder: string;
  library: string;
  later: string;
  bytes: number;
  lockInfo: import("pyodide").Lockfile["info"];
};

declare const LANGUAGE_FILES: Record<import("./i18n/languages.js").Language, string>;

declare const SITE_FILES: { url: string; revision: string | null; integrity: string }[];

declare const WORKSHOP_FILES: typeof SITE_FILES;

declare const WORKSHOP: Record<"styles" | "frame" | "worker" | "python" | "library" | "standardLibrary" | "wheel", string> & {
  rivals: import("./engine/app.js").SiteFacts["rivals"];
};

declare const WORKER_FILE: string;

// The build turns a screen's markup into a string.
declare module "*.html" {
  const markup: string;
  export default markup;
}
