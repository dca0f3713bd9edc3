import { expect, it } from "vitest";
import { tokenise } from "../../src/compiler/link/tokenise.ts";
import { spell, WORDS } from "../../src/compiler/tokens.ts";
import { itOnEspruino } from "../support/espruino.ts";
import { board, runOnEspruino, runPlain } from "./programs.ts";

const NO_MAP = JSON.stringify({ version: 3, sources: [], names: [], mappings: "" });
const tokensOf = (code) => tokenise({ code, map: NO_MAP }, "probe", [], new Map()).code;

const PROGRAM = [
  `var a=0,o={200:"x",default:10,if:127};let b=128;const c=32767,d=32768;`,
  `function f(n){switch(n){case 10:return"if\\n";default:return typeof this}}`,
  `report(a==0,a===0,a!=0,a!==0,a<=1,b<<2,b<<=1,a>=1,b>>1,b>>>2,b>>=1,b>>>=1,a+=d,a-=c,a++,a--,a- --b,a+ ++b);`,
  `report(b*=13,b/=13,b%=50,b&=255,a&&b,b|=2573,a||b,b^=1,1.25,(x=>x)(1),o.default,o.if,o[200],f(10),"");`,
  `do{if(a>3)break;else continue}while(++a);for(var k in o)report(k.length);`,
  `try{throw new Error("${"long ".repeat(60)}")}catch(e){report(e.message,e instanceof Error)}finally{report(true,false,null)}`,
  `report(delete o.if,void 0===undefined,/a if==10/.test("a if==10"),"\\xFFsco".charCodeAt(0));`,
].join("");

it("uses every word in the sample", () => {
  expect(WORDS.filter((word) => !PROGRAM.includes(word))).toEqual([]);
});

it("shortens code, and spells it out as it was", () => {
  expect(tokensOf("throw a===100")).toBe("\xb0a\x8b\xd4\x64");
  expect(spell(tokensOf(PROGRAM))).toBe(PROGRAM);
});

it("leaves a string as text unless it is ASCII", () => {
  for (const text of [`"\\xe9"`, `"\\u2190"`]) expect(tokensOf(text)).toBe(text);
});

itOnEspruino("means to Espruino what the text means to Node", () => {
  const files = new Map([[".bootcde", Buffer.from(tokensOf(PROGRAM), "latin1")]]);
  const expected = runPlain({ "boot.ts": `export default function () { ${PROGRAM} }` });
  expect(runOnEspruino({ board, files, sourceMaps: new Map() })).toEqual(expected);
});
