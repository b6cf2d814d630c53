import assert from "node:assert/strict"
import { test } from "node:test"
import { save2048 } from "../../tools/games/2048/save.ts"
import { saveBlocks } from "../../tools/games/blocks/save.ts"
import { saveBreakout } from "../../tools/games/breakout/save.ts"
import { saveSliding } from "../../tools/games/sliding/save.ts"
import { keysOfMoves } from "../../tools/games/sokoban/keys.ts"
import { shippedPack } from "../../tools/games/sokoban/shipped.ts"
import { NIGHT } from "../../tools/harness/screen.ts"
import { chineseFor } from "../support/chinese.ts"
import { Player } from "../support/player.ts"

const firmware = await chineseFor()
const open = (id, ...records) => new Player(firmware, { records }).open(id)

/** The pixels of a rectangle of the canvas. */
const area = ({ screen }, left, top, width, height) =>
  Array.from({ length: width * height }, (_, i) => screen.at(left + (i % width), top + Math.floor(i / width)))

test("2048 is won in Chinese, whose summary puts the score first", () => {
  const player = open("2048", save2048([1024, 1024, ...Array(14).fill(0)], { score: 777 }))
  player.sees("777 分，最大 1024").choose("继续").sees("得分", "最佳", "撤销")
  player.play("left wait:1800").sees("合成 2048，获胜！").choose("继续挑战").sees("结束")
})

test("falling blocks cheers in Chinese, wipes the cheer whole, and counts up the game", () => {
  const rows = Array(8).fill("JJJJJJJJJ.")
  const player = open("blocks", saveBlocks({ rows, pieces: "IIOT" }, { score: 50 }))
  player.sees("下落方块", "等级 1，50 分").choose("继续").choose("选项").sees("长按延迟：160ms")
  player.play("b").choose("继续").wait(1500)
  player.play("a right*6 up wait:700 a right*6 up wait:700").sees("消四！", "连击 1", "暂存")
  player.play("up wait:400")
  const captions = [...area(player, 0, 30, 48, 20), ...area(player, 0, 96, 48, 24)]
  assert.deepEqual(new Set(captions), new Set([NIGHT]))
  player.play("up*14 wait:1500").sees("消除 8 行", "消四 2 次")
})

test("Breakout names its level in Chinese, and wipes that whole at the serve", () => {
  const position = { rows: ["cccccccccc"], level: 12, firstLevel: 3, lives: 1 }
  const player = open("breakout", saveBreakout(position)).sees("打砖块", "第 12 关，♥ 1")
  player.play("a resume wait:200").sees("第 12 关", "发球", "最佳").play("a wait:700")
  assert.ok(!area(player, 48, 70, 64, 30).includes(0xffffff))
  const falling = saveBreakout({ ...position, balls: [{ x: 10, y: 90, vx: 0, vy: 256 }] })
  open("breakout", falling).play("a resume wait:3000").sees("从第 3 关到第 12 关")
})

test("Sokoban is solved in Chinese, and its own packs have Chinese names", () => {
  const player = open("soko").sees("推箱子").choose("选择关卡").wait(1000).sees("经典", "草地", "程序生成")
  player.play("down a wait:200").sees("尚未过关").play("a wait:200").sees("步数", "推动", "标准", "第 1 关")
  for (const key of keysOfMoves(shippedPack("generated.xsb")[0].solution)) player.tap(key, 40, 60)
  player.wait(1200).sees("过关！★").choose("退出").wait(200).sees("已过 1 关，共 63 关", "草地第2关")
})

test("the sliding puzzle offers its hints in Chinese", () => {
  const player = open("sliding", saveSliding([0, 1, 2, 3, 4, 5, 6, 8, 7], { score: 40 }))
  player.sees("滑块拼图", "已拼好 7/8 块").choose("继续").sees("按住", "看原图")
  player.play("a wait:400").choose("使用提示").play("left wait:1200").sees("步数 41", "用过提示，不计排名")
})
