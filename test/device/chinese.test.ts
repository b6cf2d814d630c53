import assert from "node:assert/strict"
import { test } from "node:test"
import { SAVE_2048, save2048 } from "../../tools/games/2048/save.ts"
import { saveSliding } from "../../tools/games/sliding/save.ts"
import { LEADERBOARD } from "../../tools/saves/layouts.ts"
import { decode } from "../../tools/saves/record.ts"
import { chineseFor } from "../support/chinese.ts"
import { firmwareFor, Player } from "../support/player.ts"

const [chinese, english] = [await chineseFor(), await firmwareFor()]
const records = [
  save2048([2, 4, 8, 16, ...Array(12).fill(0)], { score: 777 }),
  saveSliding([0, 1, 2, 3, 4, 5, 6, 8, 7], { score: 40 }),
]

test("the shell speaks Chinese from the welcome to the leaderboard", () => {
  const player = new Player(chinese, { records }).sees("按任意键开始")
  player.open("sliding").sees("继续", "新游戏", "排行榜", "存档：", "最佳：-")
  player.choose("帮助").sees("玩法说明", "返回").play("b").choose("继续")
  player.play("pause wait:500").sees("暂停").choose("重新开始").sees("放弃当前进度？").choose("不，保留进度")
  player.choose("继续").play("left wait:1200").sees("挑战成功！").play("a").sees("请输入你的名字")
  player.play("up a").sees("BAA", "41", "步数", "名字", "用时")
})

test("the settings and the self-test speak Chinese, with their values filled in", () => {
  const player = new Player(chinese).open("settings").sees("亮度：4/4", "音效：", "关于")
  player.choose("亮度").sees("亮度：1/4").choose("清除全部数据").choose("是，全部清除").wait(3000)
  player.sees("存档和排行榜已全部清除。").play("b").choose("硬件自检").wait(1500)
  player.sees("整屏刷新", "毫秒", "颜色顺序", "保存并退出")
})

test("either language carries on from the other's saves and scores", () => {
  const stored = firmware => {
    const player = new Player(firmware, { records }).open("sliding").play("a wait:200 left wait:1200 a up a")
    return player.powerCycle().open("2048").play("a wait:200 down pause wait:500").records
  }
  const [fromChinese, fromEnglish] = [stored(chinese), stored(english)]
  // Drawing takes a different time, so a clock may be a step apart.
  const withoutClocks = saved =>
    JSON.stringify(
      [[...saved.keys()], decode(SAVE_2048, saved.get("2048")), decode(LEADERBOARD, saved.get("sliding0"))],
      (key, value) => (key === "clock" ? undefined : value),
    )
  assert.equal(withoutClocks(fromChinese), withoutClocks(fromEnglish))
  for (const [firmware, saved] of [
    [english, fromChinese],
    [chinese, fromEnglish],
  ]) {
    const player = new Player(firmware, { records: [...saved] })
    assert.deepEqual(player.records, saved)
    player.open("2048").play("a wait:200").sees("777")
    player.powerCycle().open("sliding").play("down a wait:200").sees("BAA", "41")
  }
})

test("Chinese leaves 80 KB for content, takes the same content, and costs little code", () => {
  assert.ok(chinese.sizes.imageLeft >= 80 * 1024, `${chinese.sizes.imageLeft} bytes are left`)
  assert.deepEqual(chinese.items, english.items)
  assert.ok(chinese.sizes.codeUsed - english.sizes.codeUsed < 250)
})
