import { expect, test } from "vitest";
import { writeCsv } from "../../src/formats/csv.ts";
import { get, getResult, getText } from "../support/requests.ts";

test.each([
  ["dice.csv?seed=42&times=2", ["roll,die1,die2,sum", "1,6,7,13", "2,2,1,3"]],
  ["dice.csv?sides=6&times=0", ["roll,die1,sum"]],
  [
    "rock-paper-scissors.csv?seed=42&plan=rock:300&win=-1&tie=0",
    ["move,from,to,wins,ties,losses,total", "rock,1,300,99,92,109,-99"],
  ],
  [
    "pig.csv?rolls=2,3,4,4,4,4",
    ["roll1,roll2,roll3,roll4,roll5,roll6,score,outcome,games,win,short,bust", "2,3,4,4,4,4,21,win,1,1,0,0"],
  ],
  [
    "pig/game.csv?players=hold-5,you&rolls=2,3,1",
    ["turn,player,rolls,points,score", "1,1,2 3,5,5", "2,2,1,0,0"],
  ],
  ["bacon.csv?price=1380&weight=3.24", ["order,pricePerPound,pounds,total", "1,1380.00,3.24,4471.20"]],
  [
    "coins.csv?amount=3.45",
    [
      "coin,cents,ordinal,count",
      "dollar,100,5,3",
      "half dollar,50,4,0",
      "quarter,25,3,1",
      "dime,10,2,2",
      "nickel,5,1,0",
      "penny,1,0,0",
    ],
  ],
  ["coins/check.csv?amount=1&coins=1,0,0,0,0,0", ["name,verdict,p,low,high,hint", "coins,ok,,,,"]],
  ["yahtzee/check.csv?min=1", ["name,verdict,p,low,high,hint", "min,ok,1,1,10,"]],
])("%s", async (url, lines) => {
  expect(await getText(`/v1/${url}`)).toBe(`${lines.join("\r\n")}\r\n`);
});

test("the Yahtzee table is the histogram beside its theory", async () => {
  const lines = (await getText("/v1/yahtzee.csv?seed=42")).trimEnd().split("\r\n");
  const { histogram } = await getResult("/v1/yahtzee?seed=42");
  expect(lines).toHaveLength(14);
  expect([lines[0], lines[1], lines[13]]).toEqual([
    "from,to,count,expected",
    `1,500,${histogram[0].count},320.196`,
    `6001,,${histogram[12].count},9.741`,
  ]);
});

test("the advice table is one row", async () => {
  expect(await getText("/v1/pig/advice.csv")).toMatch(
    /^score,opponent,turn,action,winProbability,ifRoll,ifHold\r\n0,0,0,roll,(0\.5305\d+),\1,\r\n$/,
  );
});

test("text that a spreadsheet would run is neutralised, and numbers are not", () => {
  expect(writeCsv([["=1+1", "+1", "-1", "@A1", " =1", "\t1", -1, 'a,"b"\n', null]])).toBe(
    `'=1+1,'+1,'-1,'@A1,' =1,'\t1,-1,"a,""b""\n",\r\n`,
  );
});

test("an error is plain text", async () => {
  const response = await get("/v1/dice.csv?=cmd()=1");
  expect([response.status, response.headers.get("Content-Type")]).toEqual([400, "text/plain; charset=utf-8"]);
  expect(await response.text()).toMatch(/^400 Bad Request\nThe parameter "" is unknown/);
});
