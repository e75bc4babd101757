// What a module may take from the scripts in this folder that are not modules. They share one scope.

declare module "older-scripts" {
  type Frame = import("#protocol").Frame;
  type TableData = import("#protocol").TableData;

  export type Child = Node | string | false | null | undefined;
  export type Attributes = Record<string, string | number | boolean | null | undefined>;

  // dom.js
  export function element<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    attributes?: Attributes,
    ...children: (Child | Child[])[]
  ): HTMLElementTagNameMap[Tag];
  export function button(action: string, label: Child | Child[], attributes?: Attributes): HTMLButtonElement;
  export function drawing(symbol: string): SVGElement;
  export function cardsIn(names: string | null | undefined): string[];
  export function ifAllowed<T>(attempt: () => T): T | null;

  // phrases.js
  export const PACK_KEY: string;
  export class Phrases {
    constructor(data: TableData);
    data: TableData;
    pack: string;
    say(phrase: number | null | undefined, tapped?: string): (Node | string)[];
    card(name: string): HTMLElement;
    seat(seat: number): HTMLElement;
    digits(number: number): string;
    label(name: string, facts?: Record<string, number | string | Node>): (Node | string)[];
    text(name: string, facts?: Record<string, number | string>): string;
  }

  // table.js and meter.js
  export const stillness: MediaQueryList;
  export class Table {
    constructor(felt: HTMLElement, data: TableData, phrases: Phrases);
    data: TableData;
    phrases: Phrases;
    draw(deal: object, frame: Frame, view: { legal?: boolean; tapped?: string }): void;
  }
  export function drawStatus(strip: HTMLElement, deal: object, frame: Frame, phrases: Phrases): void;
  export function drawMeter(meter: HTMLElement, frame: Frame, phrases: Phrases): void;

  // player.js and input.js
  export class Player {
    constructor(root: Element);
    root: Element;
    cursor: { frame: Frame; find(test: (frame: Frame) => boolean): boolean; move(direction: number): void };
    quiz: object;
    analysis: boolean;
    linkTo(frame: Frame): string;
    draw(): void;
  }
  export function follow(player: Player, hash: string): boolean;
  export function listen(player: Player, signal?: AbortSignal): void;
}
