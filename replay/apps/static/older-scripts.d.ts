// What a module may take from the scripts in this folder that are not modules.

declare module "older-scripts" {
  /** As the JSON report has it. */
  export type Problem = { severity: string; line: number; file: string; message: string; help: string[] };

  // editor-sheet.js
  export class Sheet {
    constructor(root: HTMLElement);
    box: HTMLTextAreaElement;
    text: string;
    readonly caretLine: number;
    redraw(): void;
    mark(problems: Problem[]): void;
    select(problem: Problem): void;
  }

  // editor-preview.js
  export class Preview {
    show(walkthroughs: import("#protocol").WalkthroughData[], state: { isNewText: boolean }): void;
    followLine(line: number): void;
  }
}
